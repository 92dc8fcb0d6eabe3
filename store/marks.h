/* A few bytes for each stored game, from which a million are summed up in a few hundredths of a
 * second. Their layout is in schema/migrations/009_totals.sql. */
#pragma once

#include "base/buffer.h"
#include "jobs/game_row.h"
#include "store/db.h"

/* What games are grouped by. An opening is its name, else its ECO code, else its start and moves.
 */
typedef enum { MARK_OPENING, MARK_START, MARK_WORKER, MARK_KEY_COUNT, MARK_NO_KEY } MarkKey;

typedef struct {
    int32_t game_number;
    int32_t cell;
    int32_t pair_number; /* 0 if it has none. */
    Result result;
    bool white_is_earlier; /* Than Black, in the run's list of players. */
    bool is_time_loss;
    uint64_t key; /* The one that was asked for. */
} Mark;

/* The key of a start position or a worker's name. Its bytes are those of `mark_key` in SQL. */
uint64_t mark_key(const char *text);

/* The colour that player `first` had in a game against `second`. */
static inline Color mark_color(const Mark *mark, int first, int second) {
    return mark->white_is_earlier == (first < second) ? COLOR_WHITE : COLOR_BLACK;
}

/* Hands over the run's marks a few at a time, in the order of their numbers. */
typedef void MarksTaker(void *context, const Mark *marks, size_t count);
bool marks_read(Db *db, int64_t run_id, MarkKey key, MarksTaker *take, void *context, Error *err);

/* `MarkBatch batch = {0}` is empty and ready. */
typedef struct {
    struct PackedMark *marks;
    size_t count, capacity;
    struct {
        Buffer text;
        uint64_t key;
    } last[MARK_KEY_COUNT]; /* Most games share each of these with the one before. */
    Buffer line;
} MarkBatch;

void marks_add(MarkBatch *batch, const GameRow *row);
/* In the transaction that stores the games. Leaves it empty. */
bool marks_send(Db *db, int64_t run_id, MarkBatch *batch, Error *err);
void marks_free_batch(MarkBatch *batch);
