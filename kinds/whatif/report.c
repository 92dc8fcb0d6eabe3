#include "kinds/whatif/report.h"

#include "analytics/figure.h"
#include "analytics/json_member.h"
#include "analytics/report_engines.h"
#include "base/text.h"
#include "store/db_json.h"

static const ReportColumn QUESTION[] = {{"source_run_id", "Run", SHOW_COUNT},
                                        {"source_game_number", "Game", SHOW_COUNT},
                                        {"ply", "After ply", SHOW_COUNT},
                                        {"color", "To move", SHOW_WORDS},
                                        {"played", "Played", SHOW_TEXT},
                                        {"player", "Played out by", SHOW_TEXT},
                                        {0}};
static const ReportColumn MOVES[] = {
    {"rank", "Rank", SHOW_COUNT},     {"move", "Move", SHOW_TEXT},
    {"score", "Score", SHOW_SHARE},   {"score95", "+/-", SHOW_SHARE},
    {"wins", "Won", SHOW_COUNT},      {"draws", "Drawn", SHOW_COUNT},
    {"losses", "Lost", SHOW_COUNT},   {"distinct_games", "Distinct", SHOW_COUNT},
    {"remark", "Remark", SHOW_WORDS}, {0}};

static const char FIGURES[] =
    "SELECT source_run_id, source_game_number, ply, position, color, played, "
    "(SELECT name FROM arbiter_data.players WHERE run_id = $1 AND number = 0) AS player, "
    "(SELECT job -> 'variety' FROM arbiter_data.runs WHERE id = $1) AS variety, "
    "(SELECT json_agg(m ORDER BY rank, cell) FROM ("
    "SELECT rank, cell, move, played, games, distinct_games, wins, draws, losses, score, score95, "
    "score_low, score_high, mean_plies, termination, "
    "nullif(concat_ws(', ', CASE WHEN played THEN 'played' END, termination), '') AS remark "
    "FROM arbiter.whatif_moves WHERE run_id = $1) AS m) AS moves "
    "FROM arbiter_data.whatifs WHERE run_id = $1";

static json_t *load_figures(Db *db, int64_t run_id, Error *err) {
    json_t *figures = db_query_object(db, FIGURES, PARAMS(P_INT(run_id)), err);
    if (!json_is_null(figures)) return figures;
    error_failed(err, "run %lld has lost its what-if's totals", (long long)run_id);
    return NULL;
}

bool whatif_score(Db *db, int64_t run_id, Buffer *out, Error *err) {
    json_t *figures = load_figures(db, run_id, err);
    if (!figures) return false;
    const json_t *first = json_array_get(json_object_get(figures, "moves"), 0);
    if (json_integer_at(first, "games")) {
        buffer_add_format(out, "%s ", json_text_or_null(first, "move"));
        figure_add_share(out, json_number_at(first, "score"));
        buffer_add_text(out, " +/- ");
        figure_add_share(out, json_number_at(first, "score95"));
    }
    json_decref(figures);
    return true;
}

/* Of two or more moves that all have games. */
static void note_lead(Report *report, const json_t *moves) {
    const json_t *first = json_array_get(moves, 0);
    size_t rivals = 0, others = json_array_size(moves) - 1;
    for (size_t i = 1; i <= others; i++)
        rivals += json_number_at(json_array_get(moves, i), "score_high") >=
                  json_number_at(first, "score_low");
    if (json_text_or_null(first, "termination") && json_integer_at(first, "wins"))
        report_add_note(report, "%s wins at once.", json_text_or_null(first, "move"));
    else if (json_number_at(first, "score") == json_number_at(json_array_get(moves, 1), "score"))
        report_add_note(report, "Two or more moves share the best score.");
    else if (!rivals)
        report_add_note(report, "%s leads by more than the margins.",
                        json_text_or_null(first, "move"));
    else
        report_add_note(report, "%s leads, but is within the margins of %zu other move%s.",
                        json_text_or_null(first, "move"), rivals, text_plural((int64_t)rivals));
}

static void add_notes(Report *report, const json_t *moves, const char *color) {
    size_t count = json_array_size(moves), repetitive = 0, begun = 0;
    for (size_t i = 0; i < count; i++) {
        const json_t *move = json_array_get(moves, i);
        int64_t games = json_integer_at(move, "games");
        begun += games > 0;
        repetitive += !json_text_or_null(move, "termination") &&
                      2 * json_integer_at(move, "distinct_games") < games;
    }
    if (count > 1 && begun == count) note_lead(report, moves);
    report_add_note(report, "Scores are %s's. The 95%% margins count only distinct play-outs.",
                    color);
    if (repetitive)
        report_add_note(report,
                        "After %zu move%s most play-outs repeat: play is forced, or needs more "
                        "`variety`.",
                        repetitive, text_plural((int64_t)repetitive));
}

bool whatif_report(Db *db, int64_t run_id, Report *report, Error *err) {
    json_t *figures = load_figures(db, run_id, err);
    if (!figures) return false;
    json_object_set_new(report->document, "whatif", figures);
    report->repeats_on_purpose = true;
    report_add_section(report, "What if", QUESTION, figures);
    report_add_note(report, "%s", json_text_or_null(figures, "position"));
    const json_t *moves = json_object_get(figures, "moves");
    report_add_section(report, "Alternatives", MOVES, moves);
    add_notes(report, moves, json_text_or_null(figures, "color"));
    if (json_is_string(json_object_get(figures, "variety")))
        report_add_note(report,
                        "With no variety, play-outs may share most moves: trust the margins less.");
    return report_add_engines(db, run_id, report, err);
}
