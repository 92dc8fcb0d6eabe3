#include "dashboards/data/openings.h"

#include "analytics/game_groups.h"
#include "analytics/json_figure.h"
#include "analytics/json_member.h"
#include "dashboards/data/scores.h"
#include "dashboards/data/subject.h"
#include "store/db_json.h"
#include "store/sql_array.h"

#include <math.h>

typedef enum { BY_GAMES, BY_WHITE, BY_BLACK, BY_FIRST, BY_SECOND } Order;
static const char *const ORDER_NAMES[] = {"games", "white", "black", "first", "second", NULL};

/* The standard score of a lead among the decided games, so that 30-10 outranks 2-0. */
static double sureness(const GameGroup *group, int lead) {
    return lead ? lead / sqrt(group->results[RESULT_WHITE] + group->results[RESULT_BLACK]) : 0;
}

static double for_white(const GameGroup *group) {
    return sureness(group, group->results[RESULT_WHITE] - group->results[RESULT_BLACK]);
}
static double for_black(const GameGroup *group) { return -for_white(group); }
static double for_earlier(const GameGroup *group) { return sureness(group, group->earlier_lead); }
static double for_later(const GameGroup *group) { return -for_earlier(group); }

/* 1 if the first player of a match is the earlier in the run's list, -1 if the later; 0 if the run
 * is no match. */
static bool add_players(const Subject *subject, json_t *document, int *side, Error *err) {
    Rows *rows = db_query(
        subject->db,
        "SELECT a.name, b.name, sign(second - first) FROM arbiter_data.pairings AS p "
        "JOIN arbiter_data.players AS a ON (a.run_id, a.number) = (p.run_id, first) "
        "JOIN arbiter_data.players AS b ON (b.run_id, b.number) = (p.run_id, second) "
        "WHERE p.run_id = $1 AND cell = 1 AND wins + draws + losses = $2 "
        "AND NOT EXISTS (SELECT FROM arbiter_data.pairings WHERE run_id = $1 AND cell = 2)",
        PARAMS(P_INT(subject->run.id), P_INT(json_integer_at(document, "games_finished"))), err);
    if (!rows) return false;
    *side = rows_count(rows) ? (int)rows_integer(rows, 0, 2) : 0;
    json_object_set_new(document, "first",
                        *side ? json_string(rows_text(rows, 0, 0)) : json_null());
    json_object_set_new(document, "second",
                        *side ? json_string(rows_text(rows, 0, 1)) : json_null());
    rows_free(rows);
    return true;
}

static GroupRank *rank_of(Order order, int side) {
    if (order == BY_GAMES) return game_group_size;
    if (order == BY_WHITE) return for_white;
    if (order == BY_BLACK) return for_black;
    return (order == BY_FIRST) == (side > 0) ? for_earlier : for_later;
}

static json_t *describe(const Subject *subject, const GameGroup **best, size_t count, int side,
                        Error *err) {
    Buffer numbers = {0};
    for (size_t i = 0; i < count; i++) sql_array_add(&numbers, best[i]->first_game);
    json_t *list = db_query_objects(
        subject->db,
        "SELECT opening_name, eco, "
        "CASE WHEN book_plies = 0 THEN start_position ELSE left(moves, opening_length) END "
        "AS opening, start_position, left(moves, opening_length) AS moves, game_number "
        "FROM unnest($2::integer[]) AS wanted LEFT JOIN LATERAL (SELECT * FROM arbiter_data.games "
        "WHERE run_id = $1 AND game_number = wanted LIMIT 1) AS game ON true",
        PARAMS(P_INT(subject->run.id), P_TEXT(sql_array_text(&numbers))), err);
    buffer_free(&numbers);
    for (size_t i = 0; list && i < count; i++) {
        json_t *row = data_add_scores(json_array_get(list, i), best[i]->results);
        int64_t finished = best[i]->games - best[i]->results[RESULT_UNFINISHED];
        double points = (double)(finished + (int64_t)side * best[i]->earlier_lead) / 2;
        json_object_set_new(row, "first_score", json_ratio(points, side ? finished : 0));
    }
    return list;
}

static bool fill(const Subject *subject, const GameGroups *groups, Order order, size_t limit,
                 json_t *document, Error *err) {
    int64_t finished = 0;
    for (size_t i = 0; i < groups->count; i++)
        finished += groups->groups[i].games - groups->groups[i].results[RESULT_UNFINISHED];
    json_object_set_new(document, "games_finished", json_integer(finished));
    json_object_set_new(document, "count", json_integer((json_int_t)groups->count));
    int side = 0;
    if (!add_players(subject, document, &side, err)) return false;
    if (order >= BY_FIRST && !side)
        return error_input(err,
                           "order is \"%s\", but run %lld is not a match of two players; "
                           "use games, white or black",
                           ORDER_NAMES[order], (long long)subject->run.id);
    const GameGroup *best[OPENINGS_SHOWN_MAX];
    size_t count = game_groups_best(groups, rank_of(order, side), best, limit);
    json_t *list = describe(subject, best, count, side, err);
    return list && json_object_set_new(document, "openings", list) == 0;
}

json_t *data_openings(Db *db, int64_t run_id, const json_t *query, Error *err) {
    int order = BY_GAMES;
    int64_t limit = OPENINGS_SHOWN;
    Subject subject;
    if (!query_check(query, (const char *const[]){"order", "limit", NULL}, err) ||
        !query_choice(query, "order", ORDER_NAMES, &order, err) ||
        !query_integer(query, "limit", 1, OPENINGS_SHOWN_MAX, &limit, err) ||
        !subject_open(db, run_id, &subject, err))
        return NULL;
    json_t *document = json_pack("{sI ss}", "games", (json_int_t)subject.run.games_stored, "order",
                                 ORDER_NAMES[order]);
    GameGroups groups = {0};
    bool filled = game_groups_load(db, run_id, MARK_OPENING, &groups, err) &&
                  fill(&subject, &groups, (Order)order, (size_t)limit, document, err);
    game_groups_clear(&groups);
    return subject_close(&subject, data_finish(document, filled), err);
}
