#include "engine/openings/weighted_book.h"

#include "base/memory.h"
#include "engine/openings/book.h"
#include "engine/openings/key_set.h"

struct WeightedBook {
    const Rules *rules;
    Buffer bytes;
    size_t move_count;
    Position *starts; /* Those that have a line. */
    size_t start_count;
};

/* `before` is the position in which the last move was played. */
static void take_back(Game *game, const Position *before) {
    game->position = *before;
    game->outcome = (Outcome){0};
    game->ply_count--;
}

static bool has_come_round(const Game *game) {
    for (int ply = 0; ply < game->ply_count; ply++)
        if (game->keys[ply] == game->keys[game->ply_count]) return true;
    return false;
}

/* The moves with which the line in `game` may go on. */
static int next_moves(const WeightedBook *book, int plies_max, Game *game,
                      WeightedMove out[MOVES_MAX]) {
    if (game->ply_count == (plies_max ? plies_max : OPENING_PLIES_MAX)) return 0;
    int count = book->rules->weighted_format->find_moves(&book->bytes, game, out), kept = 0;
    const Position before = game->position;
    for (int i = 0; i < count; i++) {
        game_play(game, out[i].move);
        if (!outcome_is_over(game->outcome) && !has_come_round(game)) out[kept++] = out[i];
        take_back(game, &before);
    }
    return kept;
}

static bool find_starts(WeightedBook *book, Error *err) {
    const WeightedFormat *format = book->rules->weighted_format;
    Game *game = memory_new(1, sizeof *game);
    size_t capacity = 0;
    Position start;
    for (int number = 0; format->start_position(book->rules, number, &start); number++) {
        WeightedMove moves[MOVES_MAX];
        game_begin(game, book->rules, &start);
        if (!next_moves(book, 0, game, moves)) continue;
        book->starts = memory_reserve(book->starts, &capacity, book->start_count + 1, sizeof start);
        book->starts[book->start_count++] = start;
    }
    free(game);
    return book->start_count ||
           error_input(err,
                       "the %s book has no move with a weight above 0 for the start position of "
                       "%s; use a book of both sides' moves from the start",
                       format->name, book->rules->name);
}

WeightedBook *weighted_book_take(const Rules *rules, Buffer *bytes, Error *err) {
    WeightedBook *book = memory_new(1, sizeof *book);
    *book = (WeightedBook){.rules = rules, .bytes = *bytes};
    *bytes = (Buffer){0};
    if (rules->weighted_format->tidy(&book->bytes, &book->move_count, err) &&
        find_starts(book, err))
        return book;
    weighted_book_free(book);
    return NULL;
}

void weighted_book_free(WeightedBook *book) {
    if (!book) return;
    buffer_free(&book->bytes);
    free(book->starts);
    free(book);
}

const char *weighted_book_bytes(const WeightedBook *book, size_t *length) {
    *length = book->bytes.length;
    return book->bytes.data;
}

size_t weighted_book_move_count(const WeightedBook *book) { return book->move_count; }

static Move draw_move(const WeightedMove *moves, int count, Rng *rng) {
    uint32_t total = 0;
    for (int i = 0; i < count; i++) total += moves[i].weight;
    uint32_t lot = rng_below(rng, total);
    int drawn = 0;
    while (drawn < count - 1 && lot >= moves[drawn].weight) lot -= moves[drawn++].weight;
    return moves[drawn].move;
}

void weighted_book_draw(const WeightedBook *book, int plies_max, Rng rng, Game *game,
                        Buffer *moves) {
    game_begin(game, book->rules, &book->starts[rng_below(&rng, (uint32_t)book->start_count)]);
    WeightedMove choices[MOVES_MAX];
    for (int count = 0; (count = next_moves(book, plies_max, game, choices)) > 0;) {
        if (game->ply_count) buffer_add_char(moves, ' ');
        bool legal = game_replay(game, draw_move(choices, count, &rng), moves);
        REQUIRE(legal);
    }
}

typedef struct {
    const WeightedBook *book;
    int plies_max;
    LineVisitor *visit;
    void *context;
    KeySet passed, ends;
    Game game;
    WeightedMove moves[OPENING_PLIES_MAX + 1][MOVES_MAX]; /* By ply. */
} Walk;

static bool walk_on(Walk *walk) {
    Game *game = &walk->game;
    uint64_t key = game->keys[game->ply_count];
    WeightedMove *moves = walk->moves[game->ply_count];
    int count = next_moves(walk->book, walk->plies_max, game, moves);
    if (!count) return !key_set_add(&walk->ends, key) || walk->visit(walk->context, game);
    if (walk->plies_max) key ^= rng_mix((uint64_t)game->ply_count);
    if (!key_set_add(&walk->passed, key)) return true;
    const Position before = game->position;
    for (int i = 0; i < count; i++) {
        game_play(game, moves[i].move);
        if (!walk_on(walk)) return false;
        take_back(game, &before);
    }
    return true;
}

void weighted_book_visit_ends(const WeightedBook *book, int plies_max, LineVisitor *visit,
                              void *context) {
    Walk *walk = memory_new(1, sizeof *walk);
    walk->book = book;
    walk->plies_max = plies_max;
    walk->visit = visit;
    walk->context = context;
    for (size_t i = 0; i < book->start_count; i++) {
        game_begin(&walk->game, book->rules, &book->starts[i]);
        if (!walk_on(walk)) break;
    }
    key_set_free(&walk->ends);
    key_set_free(&walk->passed);
    free(walk);
}
