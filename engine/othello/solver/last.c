#include "engine/othello/solver/last.h"

#include <stdlib.h>

LastTables last_tables;

static int turned_towards(int own, int place, int step) {
    for (int at = place + step, count = 0; at >= 0 && at < 8; at += step, count++)
        if (own >> at & 1) return count;
    return 0;
}

static void relate(int square, int to) {
    int files = square_file(to) - square_file(square);
    int ranks = square_rank(to) - square_rank(square);
    if (files == -ranks) last_tables.rising[square] |= bitboard_of(to);
    if (files == ranks) last_tables.falling[square] |= bitboard_of(to);
    if (abs(files) <= 1 && abs(ranks) <= 1) last_tables.around[square] |= bitboard_of(to);
    if (square_file(to) / 4 == square_file(square) / 4 &&
        square_rank(to) / 4 == square_rank(square) / 4)
        last_tables.quarter[square] |= bitboard_of(to);
}

__attribute__((constructor)) static void fill_tables(void) {
    for (int place = 0; place < 8; place++)
        for (int own = 0; own < 256; own++)
            last_tables.turned[place][own] =
                (uint8_t)(turned_towards(own, place, 1) + turned_towards(own, place, -1));
    for (int square = 0; square < SQUARE_COUNT; square++)
        for (int to = 0; to < SQUARE_COUNT; to++) relate(square, to);
}
