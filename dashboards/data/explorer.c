#include "dashboards/data/explorer.h"

#include "analytics/figure.h"
#include "analytics/game_groups.h"
#include "analytics/json_member.h"
#include "dashboards/data/board.h"
#include "dashboards/data/line_games.h"
#include "dashboards/data/scores.h"
#include "store/db_json.h"
#include "store/sql_array.h"

typedef struct {
    Subject subject;
    Position position;
    char start[POSITION_TEXT_SIZE];
    Buffer prefix; /* The moves, each with a space after it. */
    json_t *document;
} Walk;

static void set(const Walk *walk, const char *key, json_t *value) {
    json_object_set_new(walk->document, key, value);
}

static bool add_start(const Walk *walk, const GameGroup *group, Error *err) {
    json_t *rows =
        db_query_objects(walk->subject.db,
                         "SELECT start_position FROM arbiter_data.games "
                         "WHERE run_id = $1 AND game_number = $2",
                         PARAMS(P_INT(walk->subject.run.id), P_INT(group->first_game)), err);
    if (!rows) return false;
    if (json_array_size(rows))
        json_array_append(json_object_get(walk->document, "starts"),
                          data_add_scores(json_array_get(rows, 0), group->results));
    json_decref(rows);
    return true;
}

static bool add_starts(const Walk *walk, size_t limit, Error *err) {
    GameGroups groups = {0};
    const GameGroup *best[EXPLORER_STARTS];
    bool added = game_groups_load(walk->subject.db, walk->subject.run.id, MARK_START, &groups, err);
    size_t count = game_groups_best(&groups, game_group_size, best, limit);
    for (size_t i = 0; added && i < count; i++) added = add_start(walk, best[i], err);
    set(walk, "start_count", json_integer((json_int_t)groups.count));
    game_groups_clear(&groups);
    return added;
}

static bool choose_start(Walk *walk, const char *start, Error *err) {
    const Rules *rules = walk->subject.rules;
    const json_t *commonest = json_array_get(json_object_get(walk->document, "starts"), 0);
    if (!start) start = json_text_or_null(commonest, "start_position");
    if (!start)
        rules->start(&walk->position);
    else if (!rules->parse_position(start, strlen(start), &walk->position, err))
        return error_input(err, "start_position: %s", err->text);
    rules->format_position(&walk->position, walk->start);
    set(walk, "start_position", json_string(walk->start));
    set(walk, "board", data_board(rules, &walk->position));
    return true;
}

/* As in a line of moves, where a reply has a number only if it comes first. */
static void add_label(const Walk *walk, const char *move) {
    const Rules *rules = walk->subject.rules;
    json_t *labels = json_object_get(walk->document, "labels");
    bool is_reply = rules->mover(&walk->position) != rules->first_color;
    json_array_append_new(labels, is_reply && json_array_size(labels)
                                      ? json_string(move)
                                      : data_move_label(rules, &walk->position, move));
}

static void play(Walk *walk, Move move) {
    const Rules *rules = walk->subject.rules;
    char text[MOVE_TEXT_SIZE];
    rules->format_move(&walk->position, move, text);
    buffer_add_format(&walk->prefix, "%s ", text);
    json_array_append_new(json_object_get(walk->document, "moves"), json_string(text));
    add_label(walk, text);
    set(walk, "board", data_board_after(rules, &walk->position, move));
}

/* An imported game may go on after the rules would have ended it, so only legality counts. */
static bool play_moves(Walk *walk, const char *moves, Error *err) {
    const Rules *rules = walk->subject.rules;
    for (int count = 1; *(moves += strspn(moves, " ")); count++) {
        size_t length = strcspn(moves, " ");
        Move move = 0;
        if (rules_pass_is_left_out(rules, &walk->position, moves, length, &move)) play(walk, move);
        if (!rules->parse_move(&walk->position, moves, length, &move, err))
            return error_input(err, "moves: move %d: %s", count, err->text);
        play(walk, move);
        moves += length;
    }
    char position[POSITION_TEXT_SIZE];
    rules->format_position(&walk->position, position);
    set(walk, "position", json_string(position));
    set(walk, "mover", json_string(COLOR_NAMES[rules->mover(&walk->position)]));
    return true;
}

static void insert_by_games(json_t *list, json_t *row) {
    size_t place = json_array_size(list);
    while (place && json_integer_at(json_array_get(list, place - 1), "games") <
                        json_integer_at(row, "games"))
        place--;
    json_array_insert_new(list, place, row);
}

/* A move from where the walk stands, with its squares. */
static json_t *describe_move(const Walk *walk, const char *text) {
    const Rules *rules = walk->subject.rules;
    Position position = walk->position;
    Move move = 0;
    Error unused;
    json_t *board = rules->parse_move(&position, text, strlen(text), &move, &unused)
                        ? data_board_after(rules, &position, move)
                        : NULL;
    json_t *row = json_pack("{ss sO? sO?}", "move", text, "from", json_object_get(board, "from"),
                            "to", json_object_get(board, "to"));
    json_decref(board);
    return row;
}

static void add_next(const Walk *walk, const Rows *rows) {
    int32_t all[RESULT_COUNT] = {0}, own[RESULT_COUNT] = {0};
    int64_t ended = 0;
    json_t *next = json_array();
    for (int row = 0; row < rows_count(rows); row++) {
        const char *move = rows_text(rows, row, LINE_MOVE);
        int64_t result = rows_integer(rows, row, LINE_RESULT);
        all[result] += own[result] = (int32_t)rows_integer(rows, row, LINE_GAMES);
        if (!*move) ended += own[result];
        if (row + 1 < rows_count(rows) && !strcmp(move, rows_text(rows, row + 1, LINE_MOVE)))
            continue;
        if (*move) insert_by_games(next, data_add_scores(describe_move(walk, move), own));
        memset(own, 0, sizeof own);
    }
    data_add_scores(walk->document, all);
    set(walk, "ended", json_integer(ended));
    set(walk, "next", next);
}

/* Games that differ in their next move or their result. */
static bool add_examples(const Walk *walk, const Rows *rows, Error *err) {
    Buffer numbers = {0};
    for (int row = 0; row < rows_count(rows); row++)
        if (!rows_is_null(rows, row, LINE_EXAMPLE))
            sql_array_add(&numbers, rows_integer(rows, row, LINE_EXAMPLE));
    json_t *examples = db_query_objects(
        walk->subject.db,
        "SELECT game.* FROM (SELECT unnest($2::integer[]) AS number "
        "ORDER BY 1 LIMIT $3) AS wanted, LATERAL (SELECT game_number, white, black, result, "
        "termination, plies FROM arbiter.games WHERE run_id = $1 AND game_number = number LIMIT 1) "
        "AS game",
        PARAMS(P_INT(walk->subject.run.id), P_TEXT(sql_array_text(&numbers)),
               P_INT(EXPLORER_EXAMPLES)),
        err);
    buffer_free(&numbers);
    if (examples) set(walk, "examples", examples);
    return examples;
}

static void add_extent(const Walk *walk, const LineGames *found) {
    const Run *run = &walk->subject.run;
    bool is_exact = found->games_read == run->games_stored;
    set(walk, "games_read", json_integer(found->games_read));
    set(walk, "games_stored", json_integer(run->games_stored));
    set(walk, "exact", json_boolean(is_exact));
    if (is_exact) return;
    Buffer note = {0};
    buffer_add_text(&note, "Looked at ");
    figure_add_count(&note, found->games_read);
    buffer_add_text(&note, " of the run's ");
    figure_add_count(&note, run->games_stored);
    buffer_add_text(&note, " games.");
    if (!found->is_indexed)
        buffer_add_format(&note, " `arbiter index %lld --explorer` brings in the rest.",
                          (long long)run->id);
    set(walk, "note", json_string(buffer_text(&note)));
    buffer_free(&note);
}

static bool explore(Walk *walk, const json_t *query, int64_t read_max, Error *err) {
    const char *start = query_text(query, "start_position"), *moves = query_text(query, "moves");
    if (((!start || !moves) && !add_starts(walk, moves ? 1 : EXPLORER_STARTS, err)) ||
        !choose_start(walk, start, err) || !play_moves(walk, moves ? moves : "", err))
        return false;
    if (moves) {
        set(walk, "starts", json_array());
        set(walk, "start_count", json_null());
    }
    LineGames found = {0};
    const LineSought sought = {walk->start, buffer_text(&walk->prefix), read_max};
    if (!line_games_find(&walk->subject, &sought, &found, err)) return false;
    add_next(walk, found.rows);
    add_extent(walk, &found);
    bool added = add_examples(walk, found.rows, err);
    rows_free(found.rows);
    return added;
}

json_t *data_explorer(Db *db, int64_t run_id, const json_t *query, Error *err) {
    int64_t read_max = EXPLORER_GAMES_READ;
    Walk walk = {0};
    if (!query_check(query, (const char *const[]){"start_position", "moves", "read", NULL}, err) ||
        !query_integer(query, "read", 1, EXPLORER_GAMES_READ, &read_max, err) ||
        !subject_open(db, run_id, &walk.subject, err))
        return NULL;
    walk.document = json_pack("{so s[] s[] s[] sn}", "look", data_look(walk.subject.rules), "moves",
                              "labels", "starts", "note");
    bool explored = explore(&walk, query, read_max, err);
    buffer_free(&walk.prefix);
    return subject_close(&walk.subject, data_finish(walk.document, explored), err);
}
