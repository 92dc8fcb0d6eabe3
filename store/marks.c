#include "store/marks.h"

#include "base/memory.h"
#include "store/sql_array.h"

#include <endian.h>
#include <sodium.h>

enum { PAGE_GAMES = 64, PAGES_AT_ONCE = 256 };

enum { AT_PLACE = 0, AT_FLAGS = 1, AT_CELL = 2, AT_PAIR = 6, SCORE_SIZE = 10 };
enum { RESULT_BITS = 3, WHITE_IS_EARLIER = 4, TIME_LOSS = 8 };
_Static_assert(TERMINATION_TIME_FORFEIT == 9, "the function remark_games has this number");

typedef struct PackedMark {
    int64_t page;
    uint64_t keys[MARK_KEY_COUNT];
    uint8_t score[SCORE_SIZE];
} PackedMark;

uint64_t mark_key(const char *text) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)text, strlen(text));
    uint64_t key = 0;
    memcpy(&key, hash, sizeof key);
    return key;
}

static uint64_t remembered_key(MarkBatch *batch, MarkKey kind, const char *text) {
    Buffer *last = &batch->last[kind].text;
    if (!last->data || strcmp(buffer_text(last), text) != 0) {
        last->length = 0;
        buffer_add_text(last, text);
        batch->last[kind].key = mark_key(text);
    }
    return batch->last[kind].key;
}

static const char *opening_of(const GameRow *row, Buffer *line) {
    if (*row->opening_name) return row->opening_name;
    if (*row->eco) return row->eco;
    line->length = 0;
    buffer_add_text(line, row->start_position);
    buffer_add_char(line, ' ');
    buffer_add(line, row->moves, row->opening_length);
    return buffer_text(line);
}

static void put_number(uint8_t *at, int64_t number) {
    uint32_t bytes = htobe32((uint32_t)number);
    memcpy(at, &bytes, sizeof bytes);
}

static int32_t number_at(const uint8_t *at) {
    uint32_t bytes = 0;
    memcpy(&bytes, at, sizeof bytes);
    return (int32_t)be32toh(bytes);
}

void marks_add(MarkBatch *batch, const GameRow *row) {
    const Item *item = &row->item;
    batch->marks =
        memory_reserve(batch->marks, &batch->capacity, batch->count + 1, sizeof *batch->marks);
    PackedMark *mark = &batch->marks[batch->count++];
    mark->page = (item->game_number - 1) / PAGE_GAMES;
    mark->score[AT_PLACE] = (uint8_t)((item->game_number - 1) % PAGE_GAMES);
    mark->score[AT_FLAGS] =
        (uint8_t)(row->outcome.result +
                  (item->players[COLOR_WHITE] < item->players[COLOR_BLACK] ? WHITE_IS_EARLIER : 0) +
                  (row->outcome.termination == TERMINATION_TIME_FORFEIT ? TIME_LOSS : 0));
    put_number(mark->score + AT_CELL, item->cell);
    put_number(mark->score + AT_PAIR, item->pair_number);
    mark->keys[MARK_OPENING] = remembered_key(batch, MARK_OPENING, opening_of(row, &batch->line));
    mark->keys[MARK_START] = remembered_key(batch, MARK_START, row->start_position);
    mark->keys[MARK_WORKER] = remembered_key(batch, MARK_WORKER, row->worker ? row->worker : "");
}

static int compare_pages(const void *a, const void *b) {
    int64_t x = ((const PackedMark *)a)->page, y = ((const PackedMark *)b)->page;
    return (x > y) - (x < y);
}

/* The columns, and three arrays that say how they are cut into pages. */
typedef struct {
    Buffer scores, keys[MARK_KEY_COUNT];
    Buffer pages, firsts, counts;
} Columns;

static void pack(const MarkBatch *batch, Columns *out) {
    for (size_t i = 0, first = 0; i < batch->count; i++) {
        const PackedMark *mark = &batch->marks[i];
        buffer_add(&out->scores, mark->score, SCORE_SIZE);
        for (int key = 0; key < MARK_KEY_COUNT; key++)
            buffer_add(&out->keys[key], &mark->keys[key], sizeof *mark->keys);
        bool is_last = i + 1 == batch->count;
        if (!is_last && mark[1].page == mark->page) continue;
        sql_array_add(&out->pages, mark->page);
        sql_array_add(&out->firsts, (int64_t)first);
        sql_array_add(&out->counts, (int64_t)(i + 1 - first));
        first = i + 1;
    }
}

static Param bytes_of(const Buffer *buffer) { return P_BYTES(buffer->data, buffer->length); }

bool marks_send(Db *db, int64_t run_id, MarkBatch *batch, Error *err) {
    if (!batch->count) return true;
    qsort(batch->marks, batch->count, sizeof *batch->marks, compare_pages);
    Columns out = {0};
    pack(batch, &out);
    batch->count = 0;
    bool sent = db_execute(
        db,
        "INSERT INTO arbiter_data.game_marks AS kept "
        "SELECT $1, page, substr($5::bytea, 10 * at + 1, 10 * n), substr($6::bytea, 8 * at + 1, "
        "8 * n), substr($7::bytea, 8 * at + 1, 8 * n), substr($8::bytea, 8 * at + 1, 8 * n) "
        "FROM unnest($2::integer[], $3::integer[], $4::integer[]) AS part (page, at, n) "
        "ON CONFLICT (run_id, page) DO UPDATE SET scores = kept.scores || excluded.scores, "
        "openings = kept.openings || excluded.openings, starts = kept.starts || excluded.starts, "
        "workers = kept.workers || excluded.workers",
        PARAMS(P_INT(run_id), P_TEXT(sql_array_text(&out.pages)),
               P_TEXT(sql_array_text(&out.firsts)), P_TEXT(sql_array_text(&out.counts)),
               bytes_of(&out.scores), bytes_of(&out.keys[MARK_OPENING]),
               bytes_of(&out.keys[MARK_START]), bytes_of(&out.keys[MARK_WORKER])),
        err);
    Buffer *const buffers[] = {&out.scores, &out.pages, &out.firsts, &out.counts};
    for (size_t i = 0; i < COUNT_OF(buffers); i++) buffer_free(buffers[i]);
    for (int key = 0; key < MARK_KEY_COUNT; key++) buffer_free(&out.keys[key]);
    return sent;
}

void marks_free_batch(MarkBatch *batch) {
    free(batch->marks);
    for (int key = 0; key < MARK_KEY_COUNT; key++) buffer_free(&batch->last[key].text);
    buffer_free(&batch->line);
    *batch = (MarkBatch){0};
}

enum { PAGE, SCORES, KEYS };

static int32_t page_of(const Rows *rows, int row) {
    return number_at((const uint8_t *)rows_text(rows, row, PAGE));
}

/* A page lists its games as they arrived; `marks` gets them by number. */
static size_t unpack(const Rows *rows, int row, Mark marks[PAGE_GAMES]) {
    const uint8_t *scores = (const uint8_t *)rows_text(rows, row, SCORES);
    const char *keys = rows_text(rows, row, KEYS);
    size_t count = rows_length(rows, row, SCORES) / SCORE_SIZE;
    size_t key_count = rows_length(rows, row, KEYS) / sizeof marks->key;
    int32_t first_number = page_of(rows, row) * PAGE_GAMES + 1;
    uint64_t filled = 0;
    for (size_t i = 0; i < count; i++, scores += SCORE_SIZE) {
        int place = scores[AT_PLACE] % PAGE_GAMES;
        filled |= UINT64_C(1) << place;
        marks[place] = (Mark){.game_number = first_number + place,
                              .cell = number_at(scores + AT_CELL),
                              .pair_number = number_at(scores + AT_PAIR),
                              .result = (Result)(scores[AT_FLAGS] & RESULT_BITS),
                              .white_is_earlier = scores[AT_FLAGS] & WHITE_IS_EARLIER,
                              .is_time_loss = scores[AT_FLAGS] & TIME_LOSS};
        if (i < key_count)
            memcpy(&marks[place].key, keys + i * sizeof marks->key, sizeof marks->key);
    }
    if (filled == UINT64_MAX) return PAGE_GAMES;
    for (count = 0; filled; filled &= filled - 1) marks[count++] = marks[__builtin_ctzll(filled)];
    return count;
}

#define SELECT_MARKS(keys)                                                                         \
    "SELECT page, scores, " keys " FROM arbiter_data.game_marks "                                  \
    "WHERE run_id = $1 AND page > $2 ORDER BY page LIMIT $3"

bool marks_read(Db *db, int64_t run_id, MarkKey key, MarksTaker *take, void *context, Error *err) {
    static const char *const QUERIES[] = {[MARK_OPENING] = SELECT_MARKS("openings"),
                                          [MARK_START] = SELECT_MARKS("starts"),
                                          [MARK_WORKER] = SELECT_MARKS("workers"),
                                          [MARK_NO_KEY] = SELECT_MARKS("''")};
    for (int count = PAGES_AT_ONCE, page = -1; count == PAGES_AT_ONCE;) {
        Rows *rows = db_query_binary(db, QUERIES[key],
                                     PARAMS(P_INT(run_id), P_INT(page), P_INT(PAGES_AT_ONCE)), err);
        if (!rows) return false;
        count = rows_count(rows);
        for (int row = 0; row < count; row++) {
            Mark marks[PAGE_GAMES];
            take(context, marks, unpack(rows, row, marks));
            page = page_of(rows, row);
        }
        rows_free(rows);
    }
    return true;
}
