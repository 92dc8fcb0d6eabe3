#include "kinds/simulation/verdict.h"

#include "analytics/figure.h"
#include "analytics/json_member.h"
#include "analytics/proportion.h"
#include "kinds/simulation/simulation.h"

#include <math.h>

/* How often a sound run is said to disagree, however many rates it has. */
#define FALSE_ALARM 0.001

/* With more probabilities than this, only one that disagrees gets its own sentence. */
enum { RATES_TOLD_MAX = 12 };

static bool is_testable(const json_t *row) {
    return json_is_number(json_object_get(row, "probability")) &&
           json_integer_at(row, "decisions") > 0;
}

static bool disagrees(const json_t *row) { return json_is_false(json_object_get(row, "agrees")); }

static bool misses_probability(const json_t *row) {
    double probability = json_number_at(row, "probability");
    return is_testable(row) && (probability < json_number_at(row, "rate_low") ||
                                probability > json_number_at(row, "rate_high"));
}

/* With one cell, a mode's test is that cell's over again. */
static bool is_further_test(const json_t *mode) {
    return is_testable(mode) && json_integer_at(mode, "cells") > 1;
}

static size_t count_rows(const json_t *rows, bool (*counts)(const json_t *)) {
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) count += counts(json_array_get(rows, i));
    return count;
}

static void set_rate(json_t *row) {
    int64_t deviations = json_integer_at(row, "deviations"),
            decisions = json_integer_at(row, "decisions");
    ProportionInterval interval = proportion_wilson(deviations, decisions);
    json_object_set_new(row, "rate", json_ratio((double)deviations, decisions));
    json_object_set_new(row, "rate_low", json_figure(interval.low));
    json_object_set_new(row, "rate_high", json_figure(interval.high));
}

/* Bonferroni's bound, which holds even though a mode's test shares its games with its cells'. */
static void test_rates(json_t *rows, size_t test_count) {
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        double p = is_testable(row) ? proportion_p_value(json_integer_at(row, "deviations"),
                                                         json_integer_at(row, "decisions"),
                                                         json_number_at(row, "probability"))
                                    : NAN;
        json_object_set_new(row, "p_value", json_figure(p));
        json_object_set_new(row, "agrees",
                            isnan(p) ? json_null()
                                     : json_boolean(p * (double)test_count >= FALSE_ALARM));
    }
}

void verdict_judge(json_t *figures) {
    json_t *modes = json_object_get(figures, "modes"), *cells = json_object_get(figures, "cells");
    int64_t broken = 0;
    for (size_t i = 0; i < json_array_size(modes); i++) {
        set_rate(json_array_get(modes, i));
        broken += json_integer_at(json_array_get(modes, i), "games_broken");
    }
    size_t test_count = count_rows(cells, is_testable) + count_rows(modes, is_further_test);
    test_rates(modes, test_count);
    test_rates(cells, test_count);
    bool agree = !count_rows(modes, disagrees) && !count_rows(cells, disagrees);
    json_object_set_new(figures, "rates_agree", test_count ? json_boolean(agree) : json_null());
    json_object_set_new(figures, "rules_kept",
                        json_array_size(modes) ? json_boolean(!broken) : json_null());
}

static void note_rate(Report *report, const json_t *mode) {
    Buffer line = {0};
    buffer_add_text(&line, "The measured rate, ");
    figure_add_share(&line, json_number_at(mode, "rate"));
    report_add_note(report, "%s, %s with the configured %g%%%s.", buffer_text(&line),
                    disagrees(mode) ? "DISAGREES" : "agrees",
                    100 * json_number_at(mode, "probability"),
                    !disagrees(mode) && misses_probability(mode)
                        ? ": chance can put it that far outside the interval"
                        : "");
    buffer_free(&line);
}

static void note_cells(Report *report, const json_t *cells) {
    size_t tested = count_rows(cells, is_testable), failed = count_rows(cells, disagrees);
    size_t missed = count_rows(cells, misses_probability);
    if (tested < 2) return;
    if (failed) {
        report_add_note(report, "The rate DISAGREES in %zu of the %zu hybrid cells, beyond chance.",
                        failed, tested);
        return;
    }
    report_add_note(report,
                    "The rate agrees in each of the %zu hybrid cells, allowing for their number.",
                    tested);
    if (missed)
        report_add_note(report,
                        "In %zu of them p is outside the interval, as chance has it for 1 in 20.",
                        missed);
}

static void note_rule(Report *report, const json_t *modes, OpponentMode mode) {
    static const char *const RULES_KEPT[MODE_COUNT] = {
        [MODE_NEVER_DEVIATE] = "the opponent played a response wherever there was one",
        [MODE_HYBRID] = "each decision was a response or a counted deviation",
        [MODE_SPECIFIC_DEFENSE] = "the opponent followed the defense wherever it had a move"};
    long long games = 0, broken = 0;
    for (size_t i = 0; i < json_array_size(modes); i++) {
        const json_t *row = json_array_get(modes, i);
        if (strcmp(json_text_or_null(row, "mode"), MODE_NAMES[mode]) != 0) continue;
        games += json_integer_at(row, "games");
        broken += json_integer_at(row, "games_broken");
    }
    if (broken)
        report_add_note(report, "%s BROKE its rule in %lld of %lld games.", MODE_NAMES[mode],
                        broken, games);
    else if (games)
        report_add_note(report, "%s kept its rule: %s.", MODE_NAMES[mode], RULES_KEPT[mode]);
}

void verdict_add_notes(Report *report, const json_t *figures) {
    const json_t *modes = json_object_get(figures, "modes");
    bool tells_all = count_rows(modes, is_testable) <= RATES_TOLD_MAX;
    for (size_t i = 0; i < json_array_size(modes); i++) {
        const json_t *mode = json_array_get(modes, i);
        if (tells_all ? is_testable(mode) : disagrees(mode)) note_rate(report, mode);
    }
    note_cells(report, json_object_get(figures, "cells"));
    for (OpponentMode mode = 0; mode < MODE_COUNT; mode++) note_rule(report, modes, mode);
}
