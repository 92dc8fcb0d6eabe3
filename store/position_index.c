#include "store/position_index.h"

#include "base/memory.h"
#include "engine/rules.h"
#include "store/item_ranges.h"
#include "store/position_pages.h"

#include <string.h>

enum {
    GAMES_AT_ONCE = 1000,
    SEGMENT_ENTRIES = 1000 * 1000, /* What one transaction sorts and writes. */
};

/* The games that one transaction adds, and the index as it was before them. */
typedef struct {
    int64_t index_id;
    int64_t games_before;
    RangeSet games; /* Those before, and these. */
    PositionList positions;
} Segment;

typedef struct {
    Db *db;
    const Run *run;
    const Rules *rules;
    IndexProgress *progress;
    void *context;
} Indexer;

/* The lock waits for a commit that is dropping games, whose trigger would miss a new row. */
static bool load_index(const Indexer *indexer, Segment *segment, Error *err) {
    const Param *params = PARAMS(P_INT(indexer->run->id));
    if (!db_execute(indexer->db,
                    "INSERT INTO arbiter_data.position_indexes (run_id) "
                    "SELECT id FROM arbiter_data.runs WHERE id = $1 FOR SHARE "
                    "ON CONFLICT (run_id) DO NOTHING",
                    params, err))
        return false;
    Rows *rows = db_query(indexer->db,
                          "SELECT id, games FROM arbiter_data.position_indexes WHERE run_id = $1",
                          params, err);
    if (!rows) return false;
    bool found = rows_count(rows) > 0;
    if (found) {
        segment->index_id = rows_integer(rows, 0, 0);
        item_ranges_parse(rows_text(rows, 0, 1), &segment->games);
        segment->games_before = segment->games.size;
    }
    rows_free(rows);
    return found || error_failed(err, "run %lld was deleted or lost games meanwhile; try again",
                                 (long long)indexer->run->id);
}

static bool add_game(const Rules *rules, Segment *segment, const Rows *rows, int row, Error *err) {
    int64_t number = rows_integer(rows, row, 0);
    Position position;
    bool legal =
        rules->parse_position(rows_text(rows, row, 1), rows_length(rows, row, 1), &position, err);
    for (const char *moves = rows_text(rows, row, 2); legal;) {
        position_list_add(&segment->positions, rules, &position, number);
        if (!*moves) break;
        size_t length = strcspn(moves, " ");
        Move move = 0;
        if ((legal = rules->parse_move(&position, moves, length, &move, err)))
            rules->play(&position, move);
        moves += length + (moves[length] == ' ');
    }
    range_set_add(&segment->games, range_of(number));
    return legal || error_failed(err, "game %lld: %s", (long long)number, err->text);
}

static bool is_full(const Segment *segment) { return segment->positions.count >= SEGMENT_ENTRIES; }

static bool add_range(const Indexer *indexer, Segment *segment, Range range, Error *err) {
    bool added = true;
    for (int found = GAMES_AT_ONCE; added && found == GAMES_AT_ONCE && !is_full(segment);) {
        Rows *rows = db_query(indexer->db,
                              "SELECT game_number, start_position, moves FROM arbiter_data.games "
                              "WHERE run_id = $1 AND game_number BETWEEN $2 AND $3 "
                              "ORDER BY game_number LIMIT $4",
                              PARAMS(P_INT(indexer->run->id), P_INT(range.first), P_INT(range.last),
                                     P_INT(GAMES_AT_ONCE)),
                              err);
        if (!rows) return false;
        found = rows_count(rows);
        for (int row = 0; added && row < found && !is_full(segment); row++)
            added = add_game(indexer->rules, segment, rows, row, err);
        if (found) range.first = rows_integer(rows, found - 1, 0) + 1;
        rows_free(rows);
        int64_t done = segment->games.size, total = indexer->run->games_stored;
        indexer->progress(indexer->context, done, total > done ? total : done);
    }
    return added;
}

static bool fill_segment(const Indexer *indexer, Segment *segment, Error *err) {
    RangeSet missing = {0};
    range_set_add(&missing, (Range){1, INT32_MAX});
    range_set_remove_all(&missing, &segment->games);
    /* The planner takes a fresh run to be tiny, and would sort all its games for each page. */
    bool filled = db_execute(indexer->db, "SET LOCAL enable_sort = off", NULL, err);
    for (size_t i = 0; filled && i < missing.range_count; i++)
        filled = add_range(indexer, segment, missing.ranges[i], err);
    range_set_free(&missing);
    return filled;
}

/* Writes nothing if the index has changed since it was loaded: the next round starts from that. */
static bool store_segment(Db *db, Segment *segment, int64_t *added, Error *err) {
    if (!segment->positions.count) return true;
    position_list_sort(&segment->positions);
    char *games = item_ranges_format(&segment->games);
    Rows *rows = db_query(db,
                          "UPDATE arbiter_data.position_indexes SET games = $3, game_count = $4 "
                          "WHERE id = $1 AND game_count = $2 RETURNING id",
                          PARAMS(P_INT(segment->index_id), P_INT(segment->games_before),
                                 P_TEXT(games), P_INT(segment->games.size)),
                          err);
    free(games);
    if (!rows) return false;
    bool is_current = rows_count(rows) > 0;
    rows_free(rows);
    if (!is_current) return true;
    *added += segment->games.size - segment->games_before;
    return position_list_store(db, segment->index_id, &segment->positions, err);
}

bool position_index_update(Db *db, const Run *run, IndexProgress *progress, void *context,
                           int64_t *added, Error *err) {
    const Indexer indexer = {db, run, rules_find(run->game, err), progress, context};
    *added = 0;
    bool sound = indexer.rules;
    for (bool more = true; sound && more;) {
        Segment segment = {0};
        int64_t added_before = *added;
        sound =
            load_index(&indexer, &segment, err) && db_begin(db, err) &&
            db_end(db,
                   fill_segment(&indexer, &segment, err) && store_segment(db, &segment, added, err),
                   err);
        /* A run that is being played could keep ahead for ever. */
        int64_t indexed = segment.games_before + *added - added_before;
        more = segment.positions.count && indexed < run->games_stored;
        range_set_free(&segment.games);
        free(segment.positions.entries);
    }
    return sound;
}
