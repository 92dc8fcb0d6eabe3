#include "cli/commands.h"

#include "analytics/report_elo.h"
#include "analytics/report_sprt.h"
#include "analytics/report_text.h"
#include "base/memory.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>

#define COUNT_MAX INT64_C(1000000000000)

static const ReportColumn COLUMNS[] = {
    {"games", "Games", SHOW_COUNT}, {"score", "Score", SHOW_SHARE}, {"elo", "Elo", SHOW_ELO},
    {"nelo", "nElo", SHOW_ELO},     {"los", "LOS", SHOW_SHARE},     {0}};

/* Brackets and spaces are allowed, so that counts can be pasted from a report or from SQL. */
static bool parse_counts(const char *text, Sample *sample) {
    text += strspn(text, " [{");
    for (int i = 0; i < sample->cells; i++) {
        if (i && *text++ != ',') return false;
        text += strspn(text, " ");
        if (*text < '0' || *text > '9') return false;
        char *end = NULL;
        sample->counts[i] = strtoll(text, &end, 10);
        if (sample->counts[i] > COUNT_MAX) return false;
        text = end + strspn(end, " ");
    }
    return !text[strspn(text, " ]}")];
}

static bool read_sample(const Arguments *arguments, Sample *sample, Error *err) {
    bool paired = arguments_has(arguments, "pentanomial");
    if (paired == arguments_has(arguments, "trinomial"))
        return error_input(err, "stats needs either --pentanomial A,B,C,D,E or --trinomial L,D,W");
    const char *option = paired ? "pentanomial" : "trinomial";
    const char *text = arguments_value(arguments, option);
    *sample = (Sample){.cells = paired ? PENTANOMIAL : TRINOMIAL};
    return parse_counts(text, sample) ||
           error_input(err,
                       "--%s is \"%.80s\"; give %d counts from 0 to %" PRId64
                       ", worst result first, with commas between",
                       option, text, sample->cells, COUNT_MAX);
}

static bool read_real(const Arguments *arguments, const char *option, double *value, Error *err) {
    const char *text = arguments_value(arguments, option);
    return !text || text_to_real(text, value) ||
           error_input(err, "--%s is \"%.40s\"; use a number, such as 0.5", option, text);
}

static bool read_test(const Arguments *arguments, Sprt *test, Error *err) {
    *test = SPRT_DEFAULTS;
    const char *name = arguments_value(arguments, "model");
    int model = name ? text_index(name, SPRT_MODEL_NAMES) : (int)test->model;
    if (model < 0)
        return error_input(err, "--model is \"%.40s\"; use normalized or logistic", name);
    test->model = (SprtModel)model;
    if (!read_real(arguments, "elo0", &test->elo0, err) ||
        !read_real(arguments, "elo1", &test->elo1, err) ||
        !read_real(arguments, "alpha", &test->alpha, err) ||
        !read_real(arguments, "beta", &test->beta, err))
        return false;
    int bounds = arguments_has(arguments, "elo0") + arguments_has(arguments, "elo1");
    if (bounds == 2) return sprt_check(test, err);
    bool wants_test =
        bounds || arguments_has(arguments, "alpha") || arguments_has(arguments, "beta");
    return !wants_test || error_input(err, "an SPRT needs both bounds, like --elo0 0 --elo1 5");
}

static json_t *describe_sample(const Sample *sample) {
    int64_t count = 0;
    double points = 0;
    for (int i = 0; i < sample->cells; i++) {
        count += sample->counts[i];
        points += (double)sample->counts[i] * sample_score(sample, i);
    }
    json_t *document = json_pack("{sI so}", "games", (json_int_t)count * sample_unit_games(sample),
                                 "score", json_ratio(points, count));
    report_elo_describe(document, sample);
    json_object_set_new(document, "llr", json_null());
    return document;
}

static bool stats(const Arguments *arguments, Error *err) {
    Sample sample;
    Sprt test;
    if (!read_sample(arguments, &sample, err) || !read_test(arguments, &test, err)) return false;
    Report *report = memory_new(1, sizeof *report);
    report->document = describe_sample(&sample);
    report_add_section(report, "Estimate", COLUMNS, report->document);
    if (arguments_has(arguments, "elo0")) {
        double llr = sprt_llr(&test, &sample);
        SprtDecision decision = sprt_decide(&test, llr);
        report_sprt_describe(report->document, &test, llr, decision);
        report_sprt_add_section(report, report->document, &test, decision);
    }
    Buffer text = {0};
    if (arguments_has(arguments, "json"))
        json_add_document(&text, report->document);
    else
        report_add_sections(&text, report);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    report_free(report);
    return true;
}

const Command COMMAND_STATS = {
    .name = "stats",
    .summary = "Work out Elo, LOS and an SPRT's LLR from counts of results",
    .details = "Counts run from the first player's worst result to its best. No database is used.",
    .example = "arbiter stats --pentanomial 365,16618,36229,16974,390 --elo0 0 --elo1 2\n"
               "arbiter stats --trinomial 96,111,136 --json",
    .options =
        (const Option[]){
            {"pentanomial", "A,B,C,D,E", "pairs worth 0, 0.5, 1, 1.5 and 2 points", 0},
            {"trinomial", "L,D,W", "games lost, drawn and won", 0},
            {"elo0", "X", "an SPRT's H0: the lead is X", 0},
            {"elo1", "Y", "its H1: the lead is Y", 0},
            {"model", "M", "normalized (X and Y are nElo; the default) or logistic", 0},
            {"alpha", "P", "the chance of accepting H1 wrongly; default: 0.05", 0},
            {"beta", "P", "the chance of accepting H0 wrongly; default: 0.05", 0},
            OPTION_JSON,
            {0}},
    .run = stats,
};
