#include "kinds/sweep/report.h"

#include "analytics/json_member.h"
#include "analytics/report_engines.h"
#include "base/text.h"
#include "kinds/sweep/advice.h"
#include "kinds/sweep/figures.h"

// clang-format off
#define POINT_COLUMNS {"workers", "Workers", SHOW_COUNT}, {"setting", "Setting", SHOW_TEXT}
// clang-format on

static const ReportColumn SPEEDS[] = {POINT_COLUMNS,
                                      {"slots", "Slots", SHOW_COUNT},
                                      {"repeats", "Repeats", SHOW_COUNT},
                                      {"wall_s", "Wall s", SHOW_MEASURE},
                                      {"games_per_s", "Games/s", SHOW_MEASURE},
                                      {"spread", "Spread", SHOW_SHARE},
                                      {"speedup", "Speed-up", SHOW_MEASURE},
                                      {"efficiency", "Efficiency", SHOW_SHARE},
                                      {0}};
static const ReportColumn COSTS[] = {POINT_COLUMNS,
                                     {"cpu_percent", "CPU %", SHOW_MEASURE},
                                     {"peak_rss_mb", "Peak MB", SHOW_MEASURE},
                                     {"game_ms_p50", "Game ms", SHOW_MEASURE},
                                     {"game_ms_p99", "p99", SHOW_MEASURE},
                                     {"broker_ms_p50", "Broker ms", SHOW_MEASURE},
                                     {"broker_ms_p99", "p99", SHOW_MEASURE},
                                     {"time_losses", "Time losses", SHOW_COUNT},
                                     {0}};
static const ReportColumn RECOMMENDATIONS[] = {POINT_COLUMNS,
                                               {"concurrency", "Concurrency", SHOW_COUNT},
                                               {"games_per_s", "Games/s", SHOW_MEASURE},
                                               {"best_setting", "Best", SHOW_TEXT},
                                               {"best_games_per_s", "Its games/s", SHOW_MEASURE},
                                               {"noise", "Noise", SHOW_MEASURE},
                                               {0}};

static void add_speeds(Report *report, const json_t *figures) {
    const json_t *points = json_object_get(figures, "points");
    report_add_section(report, "Speed", SPEEDS, points);
    report_add_note(
        report, "Spread is the repeats' standard deviation. Speed-up is over the first row, and");
    report_add_note(report, "efficiency is speed-up for each slot.");
    if (json_true_at(figures, "same_games"))
        report_add_note(report, "Every point played the same games, move for move.");
    if (json_is_false(json_object_get(figures, "repeatable")))
        report_add_note(report,
                        "The players are not repeatable, so the points share only their openings.");
    long long replays = 0;
    for (size_t i = 0; i < json_array_size(points); i++)
        replays += json_integer_at(json_array_get(points, i), "replays");
    if (replays)
        report_add_note(report, "%lld disturbed attempt%s thrown away and played again.", replays,
                        replays == 1 ? " was" : "s were");
}

static void add_recommendations(Report *report, const json_t *figures) {
    const json_t *list = json_object_get(figures, "recommendations");
    report_add_section(report, "Recommended concurrency", RECOMMENDATIONS, list);
    report_add_note(
        report, "The lowest within noise of the best, of those that lost no game on time. Noise");
    report_add_note(report,
                    "is two standard errors, and at least %g%% of the best (%g%% with one repeat).",
                    100 * SWEEP_NOISE_LEAST, 100 * SWEEP_NOISE_UNMEASURED);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        long long workers = json_integer_at(entry, "workers");
        if (json_is_null(json_object_get(entry, "setting")))
            report_add_note(report,
                            "None for %lld worker%s: every concurrency lost games on time. Try a "
                            "lower one, a longer clock or a timemargin.",
                            workers, text_plural(workers));
    }
    const json_t *warnings = json_object_get(figures, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        report_add_note(report, "Warning: %s.",
                        json_text_or_null(json_array_get(warnings, i), "message"));
}

bool sweep_report(Db *db, int64_t run_id, Report *report, Error *err) {
    json_t *figures = sweep_figures(db, run_id, err);
    if (!figures) return false;
    json_object_set_new(report->document, "sweep", figures);
    report->repeats_on_purpose = true;
    add_speeds(report, figures);
    report_add_section(report, "Load and delays", COSTS, json_object_get(figures, "points"));
    report_add_note(report,
                    "A busy core is 100%%. Times are medians, each with its 99th percentile.");
    report_add_chart(report, "Games a second", json_object_get(figures, "chart"));
    report_add_note(report, "# reaches the slowest repeat, and - the fastest.");
    add_recommendations(report, figures);
    return report_add_engines(db, run_id, report, err);
}
