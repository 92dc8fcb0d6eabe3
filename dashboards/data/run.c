#include "dashboards/data/documents.h"

#include "dashboards/data/board.h"
#include "dashboards/data/game_rows.h"
#include "dashboards/data/parts.h"
#include "dashboards/data/words.h"
#include "store/db_json.h"
#include "store/game_totals.h"

enum { RECENT_GAMES = 5, FAULTS_SHOWN = 20, PLAYERS_LISTED = 1000, BARS_MAX = 40 };

/* The least of 1, 2, 5, 10, 20... that needs no more bars than there may be. */
static int64_t bar_width(int64_t shortest, int64_t longest) {
    int64_t width = 1;
    for (int step = 0; longest / width - shortest / width >= BARS_MAX; step++)
        width = step % 3 == 1 ? width / 2 * 5 : width * 2;
    return width;
}

static json_t *describe_histogram(const Subject *subject, Error *err) {
    GameTotals totals;
    if (!game_totals_load(subject->db, subject->run.id, &totals, err)) return NULL;
    json_t *bars = json_array();
    json_int_t shortest = totals.shortest.plies, longest = totals.longest.plies;
    json_int_t width = bar_width(shortest, longest);
    for (json_int_t from = shortest / width * width; from <= longest; from += width) {
        json_int_t to = from + width - 1, games = 0;
        for (json_int_t plies = from; plies <= to && plies <= longest; plies++)
            games += totals.games_of_length[plies];
        json_t *label =
            width > 1 ? json_sprintf("%lld-%lld", from, to) : json_sprintf("%lld", from);
        json_array_append_new(bars, json_pack("{sI sI sI so}", "from", from, "to", to, "games",
                                              games, "label", label));
    }
    game_totals_clear(&totals);
    return bars;
}

static json_t *describe_lengths(const Subject *subject, const GameCensus *census, Error *err) {
    if (!census->games) return json_null();
    json_t *lengths = json_pack(
        "{sf so sf so sI so sI so sI sI}", "mean", census->mean_plies, "mean_text",
        json_sprintf("%.1f", census->mean_plies), "median", census->median_plies, "median_text",
        json_sprintf("%.1f", census->median_plies), "shortest", (json_int_t)census->shortest_plies,
        "shortest_text", words_count(census->shortest_plies), "longest",
        (json_int_t)census->longest_plies, "longest_text", words_count(census->longest_plies),
        "shortest_game", (json_int_t)census->shortest_game, "longest_game",
        (json_int_t)census->longest_game);
    return data_finish(lengths, data_put(lengths, "histogram", describe_histogram(subject, err)));
}

static json_t *list_recent(const Subject *subject, Error *err) {
    return game_rows_select(subject, "ORDER BY game_number DESC LIMIT $2",
                            PARAMS(P_INT(subject->run.id), P_INT(RECENT_GAMES)), false, err);
}

static json_t *describe_faults(const Subject *subject, Error *err) {
    json_t *faults = json_object();
    return data_finish(
        faults,
        data_put(faults, "total",
                 subject_count(
                     subject, "SELECT count(*) FROM arbiter_data.faults WHERE run_id = $1", err)) &&
            data_put(faults, "latest",
                     db_query_objects(subject->db,
                                      "SELECT game_number, player, worker, kind, detail, scored "
                                      "FROM arbiter_data.faults WHERE run_id = $1 "
                                      "ORDER BY game_number DESC, number DESC LIMIT $2",
                                      PARAMS(P_INT(subject->run.id), P_INT(FAULTS_SHOWN)), err)));
}

static json_t *describe_filters(const Subject *subject, const GameCensus *census, Error *err) {
    Rows *rows =
        db_query(subject->db,
                 "SELECT name FROM arbiter_data.players WHERE run_id = $1 ORDER BY number LIMIT $2",
                 PARAMS(P_INT(subject->run.id), P_INT(PLAYERS_LISTED)), err);
    if (!rows) return NULL;
    json_t *players = json_array(), *terminations = json_array();
    for (int row = 0; row < rows_count(rows); row++)
        json_array_append_new(players, json_string(rows_text(rows, row, 0)));
    rows_free(rows);
    for (int termination = 0; termination < TERMINATION_COUNT; termination++) {
        int64_t games = 0;
        for (int i = 0; i < RESULT_COUNT; i++) games += census->endings[termination][i];
        if (games) json_array_append_new(terminations, json_string(TERMINATION_NAMES[termination]));
    }
    return json_pack("{so so sb}", "players", players, "terminations", terminations, "deviated",
                     subject->kind->deviations != NULL);
}

static json_t *describe(const Subject *subject, const Report *report, Error *err) {
    json_t *document =
        json_pack("{so sO so so}", "look", data_look(subject->rules), "report", report->document,
                  "sections", part_sections(report), "headline", part_headline(report));
    bool is_complete =
        data_put(document, "run", part_run(subject->db, &subject->run, err)) &&
        data_put(document, "pace", part_pace(subject, err)) &&
        data_put(document, "lengths", describe_lengths(subject, &report->census, err)) &&
        data_put(document, "recent", list_recent(subject, err)) &&
        data_put(document, "games_in_play", part_games_in_play(subject, err)) &&
        data_put(document, "workers", part_run_workers(subject, err)) &&
        data_put(document, "faults", describe_faults(subject, err)) &&
        data_put(document, "filters", describe_filters(subject, &report->census, err)) &&
        data_put(document, "findings", part_finding_count(subject, err));
    return data_finish(document, is_complete);
}

json_t *data_run(Db *db, int64_t run_id, const json_t *query, Error *err) {
    Subject subject;
    if (!query_check(query, QUERY_NONE, err) || !subject_open(db, run_id, &subject, err))
        return NULL;
    Report *report = report_read_live(db, run_id, subject.kind, err);
    json_t *document = report ? describe(&subject, report, err) : NULL;
    report_free(report);
    return subject_close(&subject, document, err);
}
