#include "dashboards/data/line_games.h"

#include "base/range_set.h"
#include "store/line_index.h"
#include "store/marks.h"
#include "store/sql_array.h"

/* In each statement $1 is the run or its index, $2 the start and $3 the prefix. A stored move has
 * only characters between the space and the tilde. */
#define NEXT_MOVE(moves) "split_part(substr(" moves ", length($3) + 1, 32), ' ', 1) COLLATE \"C\""
#define INDEXED_LINES                                                                              \
    "FROM arbiter_data.indexed_lines WHERE index_id = $1 AND start_key = "                         \
    "arbiter_data.mark_key($2) "
#define FIRST_LINE_FROM(least)                                                                     \
    "(SELECT " NEXT_MOVE("head") " AS move, * " INDEXED_LINES "AND head >= " least                 \
                                 " AND head < $3 || '~' ORDER BY head, game_number LIMIT 1)"

/* Hops from the first line of one next move to that of the following, whatever lies between. */
// clang-format off
static const char COUNT_BY_INDEX[] =
    "WITH RECURSIVE a AS (" FIRST_LINE_FROM("$3") " UNION ALL "
    "    SELECT later.* FROM a, LATERAL " FIRST_LINE_FROM("$3 || a.move || '!'") " AS later) "
    "SELECT move, each.result, games, "
    "    CASE each.result WHEN a.result THEN a.game_number WHEN z.result THEN z.game_number END "
    "FROM a, LATERAL (SELECT * " INDEXED_LINES "AND head < $3 || move || '!' "
    "    ORDER BY head DESC, game_number DESC LIMIT 1) AS z, "
    "LATERAL (VALUES (0, z.unfinished - a.unfinished), (1, z.white_wins - a.white_wins), "
    "    (2, z.black_wins - a.black_wins), (3, z.draws - a.draws)) AS each (result, after_first), "
    "LATERAL (SELECT after_first + (each.result = a.result)::integer AS games) AS whole "
    "WHERE games > 0 ORDER BY 1, 2";

/* $4 and $5 list the ends of ranges of games. OFFSET makes each range a look-up by key, whatever the
 * planner believes of the table. */
static const char COUNT_BY_GAMES[] =
    "SELECT " NEXT_MOVE("moves") ", result, count(*), min(game_number) "
    "FROM unnest($4::integer[], $5::integer[]) "
    "    AS wanted (first, last), "
    "LATERAL (SELECT game_number, result, moves FROM arbiter_data.games "
    "    WHERE run_id = $1 AND game_number BETWEEN first AND last AND start_position = $2 "
    "    AND starts_with(left(moves, length($3)) || ' ', $3) OFFSET 0) AS game "
    "GROUP BY 1, 2 ORDER BY 1, 2";
// clang-format on

/* The games to read, and how many more could match. */
typedef struct {
    RangeSet numbers;
    int64_t left_out;
    int64_t read_max;
    uint64_t start_key;
} Candidates;

static void take_same_start(void *context, const Mark *marks, size_t count) {
    Candidates *candidates = context;
    for (size_t i = 0; i < count; i++) {
        if (marks[i].key != candidates->start_key) continue;
        if (candidates->numbers.size < candidates->read_max)
            range_set_add(&candidates->numbers, range_of(marks[i].game_number));
        else
            candidates->left_out++;
    }
}

/* For a line that is longer than the index tells apart. */
static bool take_same_head(Db *db, const Param *params, Candidates *candidates, Error *err) {
    Rows *rows = db_query(
        db,
        "WITH same AS (SELECT game_number " INDEXED_LINES
        "AND head >= left($3, $4) AND head < left($3, $4) || '~') "
        "SELECT game_number, (SELECT count(*) FROM same) FROM same "
        "ORDER BY 1 LIMIT $5",
        PARAMS(params[0], params[1], params[2], P_INT(LINE_HEAD_SIZE), P_INT(candidates->read_max)),
        err);
    if (!rows) return false;
    for (int row = 0; row < rows_count(rows); row++)
        range_set_add(&candidates->numbers, range_of(rows_integer(rows, row, 0)));
    if (rows_count(rows)) candidates->left_out = rows_integer(rows, 0, 1) - rows_count(rows);
    rows_free(rows);
    return true;
}

static Rows *read_games(const Subject *subject, const LineSought *sought, const RangeSet *numbers,
                        Error *err) {
    Buffer firsts = {0}, lasts = {0};
    for (size_t i = 0; i < numbers->range_count; i++) {
        sql_array_add(&firsts, numbers->ranges[i].first);
        sql_array_add(&lasts, numbers->ranges[i].last);
    }
    Rows *rows =
        db_query(subject->db, COUNT_BY_GAMES,
                 PARAMS(P_INT(subject->run.id), P_TEXT(sought->start), P_TEXT(sought->prefix),
                        P_TEXT(sql_array_text(&firsts)), P_TEXT(sql_array_text(&lasts))),
                 err);
    buffer_free(&firsts);
    buffer_free(&lasts);
    return rows;
}

bool line_games_find(const Subject *subject, const LineSought *sought, LineGames *found,
                     Error *err) {
    Db *db = subject->db;
    int64_t stored = subject->run.games_stored;
    LineIndex index;
    if (!line_index_find(db, subject->run.id, &index, err)) return false;
    found->is_indexed = index.games == stored;
    bool uses_index = index.games && (found->is_indexed || index.games > sought->read_max);
    const Param *indexed = PARAMS(P_INT(index.id), P_TEXT(sought->start), P_TEXT(sought->prefix));
    if (uses_index && strlen(sought->prefix) + MOVE_TEXT_SIZE <= LINE_HEAD_SIZE) {
        found->rows = db_query(db, COUNT_BY_INDEX, indexed, err);
        found->games_read = index.games;
        return found->rows;
    }
    Candidates candidates = {.read_max = sought->read_max, .start_key = mark_key(sought->start)};
    bool listed =
        uses_index ? take_same_head(db, indexed, &candidates, err)
                   : marks_read(db, subject->run.id, MARK_START, take_same_start, &candidates, err);
    found->rows = listed ? read_games(subject, sought, &candidates.numbers, err) : NULL;
    found->games_read = (uses_index ? index.games : stored) - candidates.left_out;
    range_set_free(&candidates.numbers);
    return found->rows;
}
