#include "kinds/play/play.h"

#include "analytics/report.h"
#include "kinds/tournament/report.h"
#include "store/db_json.h"
#include "store/imports.h"

static const ReportColumn RECORDS[] = {{"player", "Player", SHOW_TEXT},
                                       {"opponent", "Against", SHOW_TEXT},
                                       {"games", "Games", SHOW_COUNT},
                                       {"wins", "Won", SHOW_COUNT},
                                       {"losses", "Lost", SHOW_COUNT},
                                       {"draws", "Drawn", SHOW_COUNT},
                                       {"score", "Score", SHOW_SHARE},
                                       {"unaided_wins", "Won unaided", SHOW_COUNT},
                                       {0}};

/* The place of a bot among the game's levels; anyone else comes after them. */
static const char SELECT_RECORDS[] =
    "SELECT player, opponent, opponent_sort, games, wins, losses, draws, "
    "(wins + draws / 2.0) / games AS score, unaided_wins "
    "FROM arbiter.play_records JOIN arbiter_data.players AS p USING (run_id) "
    "JOIN arbiter_data.play_players USING (run_id, number) "
    "WHERE run_id = $1 AND p.name = opponent "
    "ORDER BY player, array_position(string_to_array($2, ' '), settings ->> 'bot'), "
    "opponent_sort, opponent";

static json_t *load_records(Db *db, int64_t run_id, const Rules *rules, Error *err) {
    Buffer levels = {0};
    for (const Bot *bot = rules->bots; bot->name; bot++)
        buffer_add_format(&levels, "%s ", bot->name);
    json_t *records = db_query_objects(db, SELECT_RECORDS,
                                       PARAMS(P_INT(run_id), P_TEXT(buffer_text(&levels))), err);
    buffer_free(&levels);

    return records;
}

static bool report_play(Db *db, int64_t run_id, Report *report, Error *err) {
    json_t *records = load_records(db, run_id, report->rules, err);
    if (!records) return false;
    json_object_set_new(report->document, PLAY_KIND, json_pack("{so}", "records", records));
    report->repeats_on_purpose = true;
    if (json_array_size(records)) {
        report_add_section(report, "Record", RECORDS, records);
        report_add_note(report, "Unaided: without an undo or a hint.");
    }
    return tournament_report(db, run_id, report, err);
}

static bool score_play(Db *db, int64_t run_id, Buffer *out, Error *err) {
    Rows *rows = db_query(db,
                          "SELECT sum(wins), sum(losses), sum(draws) FROM arbiter.play_records "
                          "WHERE run_id = $1 AND opponent_sort <> 'person'",
                          PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    if (!rows_is_null(rows, 0, 0))
        buffer_add_format(out, "%s won, %s lost, %s drawn", rows_text(rows, 0, 0),
                          rows_text(rows, 0, 1), rows_text(rows, 0, 2));
    rows_free(rows);
    return true;
}

static const ExportTag TAGS[] = {{"Undos", "undos"}, {"Hints", "hints"}, {"Drill", "drill"}, {0}};

static const ExportExtras EXPORTS = {
    "SELECT undos, hints, drill FROM arbiter_data.play_games AS p "
    "WHERE (p.run_id, p.game_number) = (games.run_id, games.game_number)",
    TAGS};

const Kind PLAY = {.name = PLAY_KIND,
                   .score = score_play,
                   .report = report_play,
                   .is_rated = true,
                   .exports = &EXPORTS};
