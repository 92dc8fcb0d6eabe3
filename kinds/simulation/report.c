#include "kinds/simulation/report.h"

#include "analytics/figure.h"
#include "analytics/json_member.h"
#include "analytics/report_engines.h"
#include "analytics/report_standings.h"
#include "kinds/simulation/kept_figures.h"
#include "kinds/simulation/verdict.h"

enum { COMMONEST_SHOWN = 10 };

// clang-format off
#define TREE {"tree", "Tree", SHOW_TEXT}
#define MODE {"mode", "Mode", SHOW_TEXT}
#define PROBABILITY {"probability", "p", SHOW_NUMBER}
#define GAMES {"games", "Games", SHOW_COUNT}
#define DISTINCT {"distinct_games", "Distinct", SHOW_COUNT}
#define SCORE {"games_finished", "Finished", SHOW_COUNT}, {"learner_score", "Score", SHOW_SHARE}
#define RATE \
    {"decisions", "Decisions", SHOW_COUNT}, {"deviations", "Deviations", SHOW_COUNT}, \
    {"rate", "Rate", SHOW_SHARE}, {"rate_low", "Low", SHOW_SHARE}, {"rate_high", "High", SHOW_SHARE}
#define RESULT \
    {"mean_exit_ply", "Book plies", SHOW_DECIMAL}, SCORE, \
    {"mean_exit_score", "Exit cp", SHOW_DECIMAL}, {"mean_final_score", "Final cp", SHOW_DECIMAL}, \
    {"exit_discs", "Exit discs", SHOW_DECIMAL}, {"final_discs", "Final discs", SHOW_DECIMAL}

static const ReportColumn MODES[] = {
    MODE, PROBABILITY, GAMES, RATE, {"deviated_share", "Games deviated", SHOW_SHARE}, {0}};
static const ReportColumn BROKEN[] = {
    {"game_number", "Game", SHOW_COUNT}, TREE, MODE, {"broken_ply", "Ply", SHOW_COUNT},
    {"broken_rule", "What happened", SHOW_TEXT}, {0}};
static const ReportColumn RATES[] = {
    TREE, PROBABILITY, GAMES, DISTINCT, RATE, {"agrees", "Agrees", SHOW_YES_NO}, {0}};
static const ReportColumn FIRSTS[] = {
    TREE, PROBABILITY, {"games_deviated", "Games", SHOW_COUNT},
    {"deviated_share", "Share", SHOW_SHARE}, {"mean_deviation_ply", "Mean ply", SHOW_DECIMAL},
    {"games_left_book", "Left book", SHOW_COUNT}, {"games_transposed", "Transposed", SHOW_COUNT},
    {"finished_deviated", "Finished with", SHOW_COUNT}, {"score_deviated", "Score with", SHOW_SHARE},
    {"finished_undeviated", "Finished without", SHOW_COUNT},
    {"score_undeviated", "Score without", SHOW_SHARE},
    {0}};
static const ReportColumn PLIES[] = {
    {"ply", "Ply", SHOW_COUNT}, GAMES, {"share", "Share", SHOW_SHARE},
    {"share_so_far", "So far", SHOW_SHARE}, {0}};
static const ReportColumn MOVES[] = {
    TREE, GAMES, {"move", "Move", SHOW_TEXT}, {"left_book", "Left book", SHOW_YES_NO},
    {"variation", "After", SHOW_TEXT}, {0}};
static const ReportColumn STRUCTURES[] = {
    {"structure", "Structure", SHOW_TEXT}, GAMES, {"share", "Share", SHOW_SHARE}, SCORE, {0}};
static const ReportColumn TRANSPOSITIONS[] = {
    TREE, {"transposes_to", "Into", SHOW_TEXT}, GAMES,
    {"games_left_book", "Left book", SHOW_COUNT}, {0}};
static const ReportColumn RESULTS[] = {
    TREE, MODE, PROBABILITY, {"exits_by_tree", "Line ended", SHOW_COUNT},
    {"exits_by_opponent", "Opp. left", SHOW_COUNT},
    {"exits_by_learner", "Learner left", SHOW_COUNT}, RESULT, {0}};
static const ReportColumn DEFENSES[] = {
    TREE, {"defense", "Defense", SHOW_TEXT}, GAMES, DISTINCT,
    {"exits_by_tree", "To its end", SHOW_COUNT}, RESULT, {0}};
static const ReportColumn COVERAGE[] = {
    TREE, {"defense", "Defense", SHOW_TEXT}, {"positions", "Positions", SHOW_COUNT},
    {"visited", "Visited", SHOW_COUNT}, {"share", "Share", SHOW_SHARE}, {0}};
static const ReportColumn EXITS[] = {
    TREE, GAMES, {"book_exit_by", "Left by", SHOW_TEXT}, {"variation", "After", SHOW_TEXT}, {0}};
// clang-format on

static bool is_any(const json_t *row) { return row != NULL; }
static bool is_hybrid(const json_t *row) {
    return json_is_number(json_object_get(row, "probability"));
}
static bool has_deviated(const json_t *row) { return json_integer_at(row, "games_deviated") > 0; }
static bool is_defense(const json_t *row) {
    return json_is_string(json_object_get(row, "defense"));
}
static bool is_main_tree(const json_t *row) { return !is_defense(row); }
/* A defense has few lines, so a few games visit it whole. */
static bool is_telling_coverage(const json_t *row) {
    return is_main_tree(row) || json_number_at(row, "share") < 1;
}

/* Each is shown if it has a row. */
static const struct {
    const char *title;
    const ReportColumn *columns;
    const char *list;
    bool (*shows)(const json_t *row);
    size_t limit; /* 0 for none. */
    const char *note;
} TABLES[] = {
    {"Broken rules", BROKEN, "broken", is_any, COMMONEST_SHOWN,
     "All of them: `broken_rule` in the view `simulation_games`."},
    {"Deviation rates", RATES, "cells", is_hybrid, 0, NULL},
    {"First deviations", FIRSTS, "cells", has_deviated, 0,
     "The scores are the learner's, in games with a deviation and without one."},
    {"The ply of the first deviation", PLIES, "first_plies", is_any, 0, NULL},
    {"Commonest first deviations", MOVES, "moves", is_any, COMMONEST_SHOWN, NULL},
    {"Structures after the first deviation", STRUCTURES, "structures", is_any, 0, NULL},
    {"Commonest transpositions", TRANSPOSITIONS, "transpositions", is_any, COMMONEST_SHOWN, NULL},
    {"The end of the book, and the learner's results", RESULTS, "cells", is_main_tree, 0, NULL},
    {"The learner against each defense", DEFENSES, "cells", is_defense, 0, NULL},
    {"Coverage", COVERAGE, "coverage", is_telling_coverage, 0,
     "A defense is listed only if some of it went unvisited."},
    {"Commonest exits from the main trees", EXITS, "exits", is_any, COMMONEST_SHOWN,
     "The moves are from the tree's root."},
};

static void show_as_discs(json_t *row, const char *key, const char *discs_key) {
    const json_t *hundredths = json_object_get(row, key);
    if (json_is_number(hundredths))
        json_object_set_new(row, discs_key, json_real(json_number_value(hundredths) / 100));
    json_object_del(row, key);
}

/* The counts behind the scores are worth their columns only when some games have no result. */
static json_t *row_to_show(const Report *report, json_t *row, bool are_all_finished) {
    json_t *shown = json_copy(row);
    if (report->rules->count_discs) {
        show_as_discs(shown, "mean_exit_score", "exit_discs");
        show_as_discs(shown, "mean_final_score", "final_discs");
    }
    const char *variation = json_text_or_null(row, "variation");
    if (variation && !*variation) json_object_set_new(shown, "variation", json_string("the start"));
    if (are_all_finished) {
        json_object_del(shown, "games_finished");
        json_object_del(shown, "finished_deviated");
        json_object_del(shown, "finished_undeviated");
    }
    return shown;
}

static int64_t count_finished(const json_t *figures) {
    const json_t *modes = json_object_get(figures, "modes");
    int64_t count = 0;
    for (size_t i = 0; i < json_array_size(modes); i++)
        count += json_integer_at(json_array_get(modes, i), "games_finished");
    return count;
}

static void note_unfinished(Report *report, int64_t finished) {
    Buffer share = {0};
    figure_add_count(&share, finished);
    buffer_add_text(&share, " of the ");
    figure_add_count(&share, report->census.games);
    report_add_note(report,
                    "%s games finished. Scores count only those, so they favour quick wins.",
                    buffer_text(&share));
    report_add_note(report, "An `analyst` scores the last position of the others, as Final %s.",
                    report->rules->count_discs ? "discs" : "cp");
    buffer_free(&share);
}

static void note_lag(Report *report, int64_t games_read) {
    Buffer count = {0};
    figure_add_count(&count, games_read);
    report_add_note(report,
                    "Rates and scores are up to date; the other figures are of %s games. "
                    "`arbiter report %lld` reads them all.",
                    buffer_text(&count), (long long)report->run.id);
    buffer_free(&count);
}

static void add_tables(Report *report, const json_t *figures, bool are_all_finished) {
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        const json_t *rows = json_object_get(figures, TABLES[i].list);
        json_t *shown = json_array();
        for (size_t row = 0; row < json_array_size(rows); row++) {
            if (TABLES[i].limit && json_array_size(shown) == TABLES[i].limit) break;
            if (TABLES[i].shows(json_array_get(rows, row)))
                json_array_append_new(
                    shown, row_to_show(report, json_array_get(rows, row), are_all_finished));
        }
        if (json_array_size(shown)) {
            report_add_excerpt(report, TABLES[i].title, TABLES[i].columns, shown);
            if (TABLES[i].note) report_add_note(report, "%s", TABLES[i].note);
        }
        json_decref(shown);
    }
}

bool simulation_report(Db *db, int64_t run_id, Report *report, Error *err) {
    int64_t games_read = 0;
    json_t *figures = kept_figures_load(db, report, &games_read, err);
    if (!figures) return false;
    json_object_set_new(report->document, "simulation", figures);
    verdict_judge(figures);
    report_add_section(report, "Modes", MODES, json_object_get(figures, "modes"));
    report_add_note(report, "Low and High bound the rate's 95%% interval.");
    verdict_add_notes(report, figures);
    if (games_read < report->census.games) note_lag(report, games_read);
    if (game_census_repeats_too_much(&report->census))
        report_add_note(report, "Many games repeat. That does not weaken the rates, but the "
                                "learner's scores rest on the distinct games alone.");
    int64_t finished = count_finished(figures);
    if (finished < report->census.games) note_unfinished(report, finished);
    add_tables(report, figures, finished == report->census.games);
    if (!report_list_standings(db, run_id, report, err)) return false;
    const json_t *standings = json_object_get(report->document, "standings");
    if (json_integer_at(json_array_get(standings, 0), "games"))
        report_add_section(report, "Standings", REPORT_UNRATED_STANDINGS, standings);
    return report_add_engines(db, run_id, report, err);
}
