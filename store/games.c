#include "store/games.h"

#include "base/memory.h"
#include "store/copy_writer.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>

#define COPY_GAMES                                                                                 \
    "COPY arbiter_data.games (run_id, game_number, pair_number, cell, plies, book_plies, "         \
    "opening_number, opening_length, duration_us, white_time_us, black_time_us, finished_at, "     \
    "line_hash, result, termination, white_starts, hash, white, black, worker, opening_name, "     \
    "eco, tags, start_position, final_position, moves, scores, mates, depths, nodes, times_us, "   \
    "clocks_ms, seldepths, clock_permille, sources, black_discs, white_discs) "                    \
    "FROM STDIN (FORMAT binary)"

enum { COLUMN_COUNT = 37, HASH_SIZE = 16, COPY_SIZE = 1024 * 1024 };

typedef enum { SCORES, MATES, DEPTHS, NODES, TIMES, CLOCKS, SELDEPTHS, ARRAY_COUNT } PlyArray;

/* Every digest rests on these bytes: see docs/results.md. */
static void add_hash(Buffer *out, const GameRow *row) {
    char number[24];
    snprintf(number, sizeof number, "%" PRId64, row->item.game_number);
    const char *lines[] = {number, row->start_position, row->moves,
                           RESULT_NAMES[row->outcome.result]};
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, HASH_SIZE);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        crypto_generichash_update(&state, (const unsigned char *)lines[i], strlen(lines[i]));
        crypto_generichash_update(&state, (const unsigned char *)"\n", 1);
    }
    unsigned char hash[HASH_SIZE];
    crypto_generichash_final(&state, hash, sizeof hash);
    copy_bytes(out, hash, sizeof hash);
}

static uint64_t short_hash(const char *text) {
    static const unsigned char key[crypto_shorthash_KEYBYTES];
    unsigned char hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const unsigned char *)text, strlen(text), key);
    uint64_t value = 0;
    for (size_t i = 0; i < sizeof hash; i++) value = value << 8 | hash[i];
    return value;
}

static int64_t line_hash(const GameRow *row) {
    return (int64_t)((short_hash(row->start_position) ^ short_hash(row->moves)) >> 1);
}

static int64_t null_unless(bool present, int64_t value) { return present ? value : COPY_NULL; }

static int64_t note_value(const PlyNote *note, PlyArray array) {
    const Thought *thought = &note->thought;
    switch (array) {
    case SCORES: return null_unless(thought->score_kind == SCORE_POINTS, thought->score);
    case MATES: return null_unless(thought->score_kind == SCORE_MATE, thought->score);
    case DEPTHS: return null_unless(thought->depth > 0, thought->depth);
    case SELDEPTHS: return null_unless(thought->seldepth > 0, thought->seldepth);
    case NODES: return null_unless(thought->nodes > 0, thought->nodes);
    case TIMES: return null_unless(note->time_us >= 0, note->time_us);
    default: return null_unless(note->clock_ms >= 0, note->clock_ms);
    }
}

/* `values` has room for the longest game. */
static void add_arrays(Buffer *out, const GameRow *row, int64_t *values) {
    size_t count = row->notes ? (size_t)row->ply_count : 0;
    for (PlyArray array = 0; array < ARRAY_COUNT; array++) {
        for (size_t i = 0; i < count; i++) values[i] = note_value(&row->notes[i], array);
        copy_array(out, array < NODES || array == SELDEPTHS ? COPY_INTEGER : COPY_BIGINT, values,
                   count);
    }
}

static void add_duration(Buffer *out, int64_t duration_us) {
    copy_number(out, COPY_BIGINT, null_unless(duration_us >= 0, duration_us));
}

void games_add(GameBatch *batch, int64_t run_id, const char *white, const char *black,
               const GameRow *row) {
    if (!batch->values) {
        REQUIRE(sodium_init() >= 0);
        batch->values = memory_resize(NULL, GAME_PLIES_MAX, sizeof *batch->values);
    }
    Buffer *out = &batch->data;
    if (!out->length) copy_begin(out);
    const Item *item = &row->item;
    batch->run_id = run_id;
    game_totals_count(&batch->totals, row->outcome,
                      (GameLength){row->ply_count, item->game_number});
    marks_add(&batch->marks, row);
    copy_row(out, COLUMN_COUNT);
    copy_number(out, COPY_INTEGER, run_id);
    copy_number(out, COPY_INTEGER, item->game_number);
    copy_number(out, COPY_INTEGER, null_unless(item->pair_number > 0, item->pair_number));
    copy_number(out, COPY_INTEGER, item->cell);
    copy_number(out, COPY_INTEGER, row->ply_count);
    copy_number(out, COPY_INTEGER, row->book_plies);
    copy_number(out, COPY_INTEGER, null_unless(row->opening_number > 0, row->opening_number));
    copy_number(out, COPY_INTEGER, (int64_t)row->opening_length);
    add_duration(out, row->duration_us);
    add_duration(out, row->time_us[COLOR_WHITE]);
    add_duration(out, row->time_us[COLOR_BLACK]);
    copy_time(out, null_unless(row->finished_unix_us != GAME_DATE_UNKNOWN, row->finished_unix_us));
    copy_number(out, COPY_BIGINT, line_hash(row));
    copy_number(out, COPY_SMALLINT, row->outcome.result);
    copy_number(out, COPY_SMALLINT, row->outcome.termination);
    copy_number(out, COPY_BOOLEAN, row->first_mover == COLOR_WHITE);
    add_hash(out, row);
    copy_text(out, white);
    copy_text(out, black);
    copy_text(out, row->worker);
    copy_text(out, *row->opening_name ? row->opening_name : NULL);
    copy_text(out, *row->eco ? row->eco : NULL);
    copy_jsonb(out, row->tags);
    copy_text(out, row->start_position);
    copy_text(out, row->final_position);
    copy_text(out, row->moves);
    add_arrays(out, row, batch->values);
    copy_number(out, COPY_INTEGER, null_unless(row->clock_permille > 0, row->clock_permille));
    if (row->sources)
        copy_bytes(out, row->sources, (size_t)row->ply_count);
    else
        copy_text(out, NULL);
    bool has_discs = row->discs[COLOR_BLACK] || row->discs[COLOR_WHITE];
    copy_number(out, COPY_SMALLINT, null_unless(has_discs, row->discs[COLOR_BLACK]));
    copy_number(out, COPY_SMALLINT, null_unless(has_discs, row->discs[COLOR_WHITE]));
}

static bool copy_games(Db *db, Buffer *data, Error *err) {
    if (!data->length) return true;
    copy_end(data);
    size_t length = data->length;
    data->length = 0;
    return db_copy(db, COPY_GAMES, data->data, length, err);
}

bool games_send(Db *db, GameBatch *batch, Error *err) {
    bool sent = copy_games(db, &batch->data, err) &&
                marks_send(db, batch->run_id, &batch->marks, err) &&
                (!batch->totals.games || game_totals_add(db, batch->run_id, &batch->totals, err));
    game_totals_clear(&batch->totals);
    return sent;
}

void games_free_batch(GameBatch *batch) {
    buffer_free(&batch->data);
    game_totals_clear(&batch->totals);
    marks_free_batch(&batch->marks);
    free(batch->values);
    batch->values = NULL;
}

bool games_insert(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                  Error *err) {
    GameBatch batch = {0};
    bool sent = true;
    for (const GameRow *row = rows; sent && row < rows + count; row++) {
        games_add(&batch, run_id, job->players[row->item.players[COLOR_WHITE]].name,
                  job->players[row->item.players[COLOR_BLACK]].name, row);
        /* After a slow commit many games wait, and a copy of them all would double the peak. */
        if (batch.data.length >= COPY_SIZE) sent = copy_games(db, &batch.data, err);
    }
    sent = sent && games_send(db, &batch, err);
    games_free_batch(&batch);
    return sent;
}
