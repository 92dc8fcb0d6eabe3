#include "analytics/report_sprt.h"

#include "analytics/sprt_totals.h"

static const ReportColumn COLUMNS[] = {
    {"model", "Model", SHOW_TEXT}, {"elo0", "H0", SHOW_NUMBER},
    {"elo1", "H1", SHOW_NUMBER},   {"alpha", "Alpha", SHOW_NUMBER},
    {"beta", "Beta", SHOW_NUMBER}, {"games", "Games", SHOW_COUNT},
    {"llr", "LLR", SHOW_LLR},      {"lower", "Lower", SHOW_LLR},
    {"upper", "Upper", SHOW_LLR},  {0}};

void report_sprt_describe(json_t *row, const Sprt *test, double llr, SprtDecision decision) {
    json_t *figures =
        json_pack("{ss sf sf sf sf so sf sf ss?}", "model", SPRT_MODEL_NAMES[test->model], "elo0",
                  test->elo0, "elo1", test->elo1, "alpha", test->alpha, "beta", test->beta, "llr",
                  json_figure(llr), "lower", sprt_lower(test), "upper", sprt_upper(test),
                  "decision", SPRT_DECISION_NAMES[decision]);
    json_object_update(row, figures);
    json_decref(figures);
}

void report_sprt_add_section(Report *report, const json_t *row, const Sprt *test,
                             SprtDecision decision) {
    report_add_section(report, "SPRT", COLUMNS, row);
    if (decision == SPRT_UNDECIDED) {
        report_add_note(report, "Undecided: the LLR is between its bounds.");
        return;
    }
    bool passed = decision == SPRT_H1;
    report_add_note(report, "%s accepted: the results fit a lead of %g %s better than one of %g.",
                    SPRT_DECISION_NAMES[decision], passed ? test->elo1 : test->elo0,
                    test->model == SPRT_NORMALIZED ? "nElo" : "Elo",
                    passed ? test->elo0 : test->elo1);
}

bool report_add_sprt(Db *db, int64_t run_id, Report *report, Error *err) {
    SprtTotals totals;
    if (!sprt_totals_load(db, run_id, &totals, err)) return false;
    if (!totals.exists) return true;
    json_t *row = json_object();
    json_object_set_new(report->document, "sprt", row);
    report_sprt_describe(row, &totals.test, totals.llr, totals.decision);
    json_object_set_new(row, "pairs",
                        totals.results.paired ? json_integer(totals.games / 2) : json_null());
    json_object_set_new(row, "games", json_integer(totals.games));
    report_sprt_add_section(report, row, &totals.test, totals.decision);
    if (game_census_repeats_too_much(&report->census))
        report_add_note(report,
                        "%lld of the games repeat an earlier one, so alpha and beta do not hold; "
                        "use more openings.",
                        (long long)report->census.duplicates);
    if (totals.decision == SPRT_UNDECIDED && report->run.state == RUN_FINISHED)
        report_add_note(report,
                        "The run reached its ceiling first, so neither H0 nor H1 is accepted.\n"
                        "`arbiter extend %lld --games N` goes on with the same test.",
                        (long long)run_id);
    return true;
}
