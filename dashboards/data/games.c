#include "dashboards/data/documents.h"

#include "analytics/json_member.h"
#include "base/range_set.h"
#include "dashboards/data/board.h"
#include "dashboards/data/game_rows.h"
#include "dashboards/data/line_walk.h"

/* No filter has an index, so a request searches a stretch of numbers, a step at a time. */
enum { GAMES_SHOWN = 50, GAMES_SHOWN_MAX = 500, SEARCH_MAX = 200000, SEARCH_STEP = 20000 };
enum { ANY = -1, RESULT_WIN = RESULT_COUNT, RESULT_LOSS };

typedef struct {
    const char *player, *opening;
    int color, result, termination, deviated;
    int64_t cell, min_plies, max_plies;
    int is_descending, with_boards;
    int64_t after, limit;
} Search;

static bool read_search(const json_t *query, Search *search, Error *err) {
    static const char *const NAMES[] = {
        "player",    "color",    "result", "termination", "opening", "cell",   "min_plies",
        "max_plies", "deviated", "order",  "after",       "limit",   "boards", NULL};
    static const char *const RESULTS[] = {"unfinished", "white", "black", "draw",
                                          "win",        "loss",  NULL};
    static const char *const TRUTHS[] = {"false", "true", NULL};
    static const char *const ORDERS[] = {"asc", "desc", NULL};
    *search = (Search){.player = query_text(query, "player"),
                       .opening = query_text(query, "opening"),
                       .color = ANY,
                       .result = ANY,
                       .termination = ANY,
                       .deviated = ANY,
                       .cell = ANY,
                       .max_plies = INT32_MAX,
                       .after = ANY,
                       .limit = GAMES_SHOWN};
    return query_check(query, NAMES, err) &&
           query_choice(query, "color", COLOR_NAMES, &search->color, err) &&
           query_choice(query, "result", RESULTS, &search->result, err) &&
           query_choice(query, "termination", TERMINATION_NAMES, &search->termination, err) &&
           query_choice(query, "deviated", TRUTHS, &search->deviated, err) &&
           query_choice(query, "order", ORDERS, &search->is_descending, err) &&
           query_choice(query, "boards", TRUTHS, &search->with_boards, err) &&
           query_integer(query, "cell", 0, INT32_MAX, &search->cell, err) &&
           query_integer(query, "min_plies", 0, INT32_MAX, &search->min_plies, err) &&
           query_integer(query, "max_plies", 0, INT32_MAX, &search->max_plies, err) &&
           query_integer(query, "after", 0, INT32_MAX, &search->after, err) &&
           query_integer(query, "limit", 1, GAMES_SHOWN_MAX, &search->limit, err) &&
           (search->player || search->color == ANY || error_input(err, "color needs a player")) &&
           (search->player || search->result < RESULT_WIN ||
            error_input(err, "result=%s needs a player", RESULTS[search->result]));
}

static void add_side(Buffer *sql, const Search *search, Color color) {
    buffer_add_format(sql, " OR %s = $5", COLOR_NAMES[color]);
    if (search->result < RESULT_WIN) return;
    Color winner = search->result == RESULT_WIN ? color : color_other(color);
    buffer_add_format(sql, " AND result = '%s'", RESULT_NAMES[result_won_by(winner)]);
}

/* The request's own text is only ever a parameter: $5 is the player, and $6 the opening. */
static void add_conditions(Buffer *sql, const Search *search, const Kind *kind) {
    buffer_add_text(sql, "AND game_number BETWEEN $2 AND $3 AND ($6::text IS NULL OR "
                         "$6 IN (opening, opening_name, eco)) AND ($5::text IS NULL");
    for (Color color = COLOR_WHITE; color < COLOR_COUNT; color++)
        if (search->color != (int)color_other(color)) add_side(sql, search, color);
    buffer_add_format(sql, ") AND plies BETWEEN %lld AND %lld", (long long)search->min_plies,
                      (long long)search->max_plies);
    if (search->result != ANY && search->result < RESULT_WIN)
        buffer_add_format(sql, " AND result = '%s'", RESULT_NAMES[search->result]);
    if (search->termination != ANY)
        buffer_add_format(sql, " AND termination = '%s'", TERMINATION_NAMES[search->termination]);
    if (search->cell != ANY) buffer_add_format(sql, " AND cell = %lld", (long long)search->cell);
    /* IS keeps the subquery from becoming a join, which stale statistics could make quadratic. */
    if (search->deviated != ANY && kind->deviations)
        buffer_add_format(
            sql,
            " AND (game_number IN (SELECT game_number FROM (%s) AS d WHERE run_id = $1 "
            "AND game_number BETWEEN $2 AND $3)) IS %s",
            kind->deviations, search->deviated ? "TRUE" : "FALSE");
    else if (search->deviated == true)
        buffer_add_text(sql, " AND false");
    buffer_add_format(sql, " ORDER BY game_number %s LIMIT $4",
                      search->is_descending ? "DESC" : "");
}

/* The numbers that follow `after` in the search's order; none if `first` is past `last`. */
static bool find_span(const Subject *subject, const Search *search, Range *span, Error *err) {
    span->first = 1;
    if (!db_query_integer(subject->db,
                          "SELECT (SELECT game_number FROM arbiter_data.games WHERE run_id = $1 "
                          "ORDER BY game_number DESC LIMIT 1)",
                          PARAMS(P_INT(subject->run.id)), &span->last, err))
        return false;
    if (search->after == ANY) return true;
    if (!search->is_descending)
        span->first = search->after + 1;
    else if (search->after <= span->last)
        span->last = search->after - 1;
    return true;
}

static Range take_step(Range *span, bool is_descending) {
    Range step = *span;
    if (step.last - step.first >= SEARCH_STEP) {
        if (is_descending)
            step.first = step.last - SEARCH_STEP + 1;
        else
            step.last = step.first + SEARCH_STEP - 1;
    }
    if (is_descending)
        span->last = step.first - 1;
    else
        span->first = step.last + 1;
    return step;
}

/* Adds one game more than the limit, if it finds it, and leaves in `span` what is unsearched. */
static bool find_games(const Subject *subject, const Search *search, Range *span, json_t *games,
                       Error *err) {
    Buffer conditions = {0};
    add_conditions(&conditions, search, subject->kind);
    bool found = true;
    for (int steps = 0; found && steps < SEARCH_MAX / SEARCH_STEP; steps++) {
        int64_t wanted = search->limit + 1 - (int64_t)json_array_size(games);
        if (!wanted || span->first > span->last) break;
        Range step = take_step(span, search->is_descending);
        json_t *more =
            game_rows_select(subject, buffer_text(&conditions),
                             PARAMS(P_INT(subject->run.id), P_INT(step.first), P_INT(step.last),
                                    P_INT(wanted), P_TEXT(search->player), P_TEXT(search->opening)),
                             search->with_boards, err);
        found = json_array_extend(games, more) == 0;
        json_decref(more);
    }
    buffer_free(&conditions);
    return found;
}

static void set_next(json_t *document, const Search *search, Range unsearched) {
    json_t *games = json_object_get(document, "games");
    size_t limit = (size_t)search->limit;
    json_int_t after = 0;
    if (json_array_size(games) > limit) {
        json_array_remove(games, limit);
        after = json_integer_at(json_array_get(games, limit - 1), "game_number");
    } else if (unsearched.first <= unsearched.last) {
        after = search->is_descending ? unsearched.last + 1 : unsearched.first - 1;
        data_put(document, "searched_to", json_integer(after));
    }
    if (after) data_put(document, "next", json_pack("{sI}", "after", after));
}

static bool add_boards(const Rules *rules, json_t *document, Error *err) {
    const json_t *games = json_object_get(document, "games");
    for (size_t i = 0; i < json_array_size(games); i++) {
        json_t *game = json_array_get(games, i);
        if (!data_put(game, "board",
                      data_last_board(rules, json_text_or_null(game, "start_position"),
                                      json_text_or_null(game, "moves"), err)))
            return false;
        json_object_del(game, "start_position");
        json_object_del(game, "moves");
    }
    return data_put(document, "look", data_look(rules));
}

json_t *data_games(Db *db, int64_t run_id, const json_t *query, Error *err) {
    Search search;
    Subject subject;
    if (!read_search(query, &search, err) || !subject_open(db, run_id, &subject, err)) return NULL;
    json_t *document = json_pack("{s[] sn sn}", "games", "next", "searched_to");
    Range span;
    bool found = find_span(&subject, &search, &span, err) &&
                 find_games(&subject, &search, &span, json_object_get(document, "games"), err);
    if (found) set_next(document, &search, span);
    found = found && (!search.with_boards || add_boards(subject.rules, document, err));
    return subject_close(&subject, data_finish(document, found), err);
}
