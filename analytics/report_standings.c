#include "analytics/report_standings.h"

#include "analytics/pairings.h"
#include "analytics/report_crosstable.h"
#include "analytics/report_elo.h"
#include "base/memory.h"

// clang-format off
#define RESULT_COLUMNS \
    {"wins", "Wins", SHOW_COUNT}, {"draws", "Draws", SHOW_COUNT}, {"losses", "Losses", SHOW_COUNT}
#define STANDING_COLUMNS \
    {"player", "Player", SHOW_TEXT}, {"games", "Games", SHOW_COUNT}, RESULT_COLUMNS, \
    {"score", "Score", SHOW_SHARE}
#define DISC_COLUMNS \
    {"disc_difference", "Disc difference", SHOW_LEAD}, {"disc_games", "Played out", SHOW_COUNT}
// clang-format on

#define DISC_FIGURES "disc_games, disc_difference, disc_difference95"

/* Two players' ratings are each half of the difference, which the head-to-head gives whole. */
const ReportColumn REPORT_UNRATED_STANDINGS[] = {STANDING_COLUMNS, {0}};
static const ReportColumn STANDINGS[] = {
    STANDING_COLUMNS, {"elo", "Elo", SHOW_ELO}, DISC_COLUMNS, {0}};

static const ReportColumn MATCH[] = {{"first", "Player", SHOW_TEXT},
                                     {"second", "Against", SHOW_TEXT},
                                     {"pentanomial", "Pentanomial", SHOW_COUNTS},
                                     {"elo", "Elo", SHOW_ELO},
                                     {"nelo", "nElo", SHOW_ELO},
                                     {"los", "LOS", SHOW_SHARE},
                                     DISC_COLUMNS,
                                     {0}};
static const ReportColumn PAIRINGS[] = {{"first", "Player", SHOW_TEXT},
                                        {"second", "Against", SHOW_TEXT},
                                        RESULT_COLUMNS,
                                        {"pentanomial", "Pentanomial", SHOW_COUNTS},
                                        {"elo", "Elo", SHOW_ELO},
                                        {"los", "LOS", SHOW_SHARE},
                                        DISC_COLUMNS,
                                        {0}};

/* From DISC_FIGURES, the first of which is at `column`. */
static void set_discs(json_t *object, const Rows *rows, int row, int column) {
    json_object_set_new(object, "disc_games", json_integer(rows_integer(rows, row, column)));
    for (int i = column + 1; i < rows_column_count(rows); i++)
        json_object_set_new(object, rows_column_name(rows, i),
                            json_figure(rows_real(rows, row, i)));
}

static bool list_standings(Db *db, int64_t run_id, bool has_discs, json_t *standings, Error *err) {
    enum { DISCS = 8 };
    Rows *rows =
        db_query(db,
                 "SELECT player, games, wins, draws, losses, points, elo, elo95, " DISC_FIGURES
                 " FROM arbiter.standings WHERE run_id = $1 "
                 "ORDER BY round(elo::numeric, 4) DESC NULLS LAST, points DESC, player",
                 PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    for (int row = 0; row < rows_count(rows); row++) {
        json_t *standing = json_pack("{ss}", "player", rows_text(rows, row, 0));
        for (int column = 1; column < DISCS; column++)
            json_object_set_new(standing, rows_column_name(rows, column),
                                column < 5 ? json_integer(rows_integer(rows, row, column))
                                           : json_figure(rows_real(rows, row, column)));
        json_object_set_new(standing, "score",
                            json_ratio(rows_real(rows, row, 5), rows_integer(rows, row, 1)));
        if (has_discs) set_discs(standing, rows, row, DISCS);
        json_array_append_new(standings, standing);
    }
    rows_free(rows);
    return true;
}

static json_t *describe_pairing(const HeadToHead *results, const Rows *players) {
    json_t *pentanomial = results->paired ? json_array() : json_null();
    for (int i = 0; results->paired && i < PENTANOMIAL; i++)
        json_array_append_new(pentanomial, json_integer(results->pentanomial[i]));
    json_t *row = json_pack("{ss ss sI sI sI so}", "first", rows_text(players, results->first, 0),
                            "second", rows_text(players, results->second, 0), "wins",
                            (json_int_t)results->wins, "draws", (json_int_t)results->draws,
                            "losses", (json_int_t)results->losses, "pentanomial", pentanomial);
    Sample sample = head_to_head_sample(results);
    report_elo_describe(row, &sample);
    return row;
}

static bool list_pairings(Db *db, int64_t run_id, json_t *list, Error *err) {
    Rows *players =
        db_query(db, "SELECT name FROM arbiter_data.players WHERE run_id = $1 ORDER BY number",
                 PARAMS(P_INT(run_id)), err);
    Pairings pairings = {0};
    bool loaded = players && pairings_load(db, run_id, &pairings, err);
    for (size_t i = 0; i < pairings.count; i++)
        json_array_append_new(list, describe_pairing(&pairings.cells[i], players));
    free(pairings.cells);
    rows_free(players);
    return loaded;
}

static bool add_pairing_discs(Db *db, int64_t run_id, json_t *list, Error *err) {
    Rows *rows =
        db_query(db, "SELECT cell - 1, " DISC_FIGURES " FROM arbiter.pairings WHERE run_id = $1",
                 PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    for (int row = 0; row < rows_count(rows); row++)
        set_discs(json_array_get(list, (size_t)rows_integer(rows, row, 0)), rows, row, 1);
    rows_free(rows);
    return true;
}

static bool list_both(Db *db, int64_t run_id, bool has_discs, Report *report, Error *err) {
    json_t *pairings = json_object_get(report->document, "pairings");
    return list_standings(db, run_id, has_discs, json_object_get(report->document, "standings"),
                          err) &&
           list_pairings(db, run_id, pairings, err) &&
           (!has_discs || add_pairing_discs(db, run_id, pairings, err));
}

bool report_list_standings(Db *db, int64_t run_id, Report *report, Error *err) {
    return list_both(db, run_id, false, report, err);
}

bool report_add_standings(Db *db, int64_t run_id, Report *report, Error *err) {
    bool has_discs = report->rules->disc_lead;
    if (!list_both(db, run_id, has_discs, report, err)) return false;
    json_t *standings = json_object_get(report->document, "standings");
    json_t *pairings = json_object_get(report->document, "pairings");
    bool is_match = json_array_size(pairings) == 1;
    report_add_section(report, "Standings", is_match ? REPORT_UNRATED_STANDINGS : STANDINGS,
                       standings);
    report_add_crosstable(report);
    report_add_section(report, "Head to head", is_match ? MATCH : PAIRINGS,
                       is_match ? json_array_get(pairings, 0) : pairings);
    if (has_discs)
        report_add_note(report, "The disc difference is the mean of the games played out, with the "
                                "empty squares to the winner.");
    return true;
}
