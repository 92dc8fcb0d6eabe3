#include "engine/chess/zobrist.h"

ZobristTables chess_zobrist;

static void draw(Rng *rng, uint64_t *keys, size_t count) {
    for (size_t i = 0; i < count; i++) keys[i] = rng_next(rng);
}

__attribute__((constructor)) static void fill_tables(void) {
    ZobristTables *keys = &chess_zobrist;
    Rng rng = {0};
    for (int color = 0; color < COLOR_COUNT; color++)
        for (int piece = 0; piece < PIECE_COUNT; piece++)
            draw(&rng, keys->piece[color][piece], SQUARE_COUNT);
    draw(&rng, keys->castling, COUNT_OF(keys->castling));
    draw(&rng, keys->en_passant + 1, SQUARE_COUNT - 1);
    draw(&rng, &keys->black_to_move, 1);
}
