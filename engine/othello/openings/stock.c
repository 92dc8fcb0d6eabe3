#include "engine/othello/openings/stock.h"

#include "base/memory.h"
#include "engine/openings/key_set.h"
#include "engine/openings/shuffle.h"
#include "engine/openings/spec.h"
#include "engine/othello/flip.h"
#include "engine/othello/openings/lean.h"
#include "engine/othello/othello.h"
#include "engine/othello/symmetry.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

/* No side has to pass within so many plies. One more would make the list six times as long. */
enum { STEM_PLIES_MAX = 8, F5 = 37 };

typedef struct {
    uint8_t squares[STEM_PLIES_MAX];
} Stem;

/* The positions after some number of plies, each by the first line that reaches it. */
typedef struct {
    Stem *stems;
    uint32_t count;
    _Atomic(int16_t) *leans; /* One more than a stem's lean, once that has been needed. */
} Stock;

static Stock stocks[STEM_PLIES_MAX + 1];
static pthread_once_t once = PTHREAD_ONCE_INIT;

static Discs play_stem(const Stem *stem, int plies) {
    Position start;
    OTHELLO_RULES.start(&start);
    Discs discs = othello_view(&start)->discs;
    for (int ply = 0; ply < plies; ply++) discs = discs_play(discs, stem->squares[ply]);
    return discs;
}

static void fill_stock(int plies) {
    const Stock *shorter = &stocks[plies - 1];
    Stock *stock = &stocks[plies];
    size_t capacity = 0;
    KeySet seen = {0};
    for (uint32_t i = 0; i < shorter->count; i++) {
        Stem stem = shorter->stems[i];
        Discs before = play_stem(&stem, plies - 1);
        /* The four first moves are mirror images, and by custom f5 stands for them. */
        for (Bitboard moves = plies == 1 ? bitboard_of(F5) : discs_moves(before); moves;) {
            int square = bitboard_pop(&moves), symmetry = 0;
            Discs image = symmetry_canonical(discs_play(before, square), &symmetry);
            if (!key_set_add(&seen, rng_mix(rng_mix(image.own) ^ image.other))) continue;
            stem.squares[plies - 1] = (uint8_t)square;
            stock->stems = memory_reserve(stock->stems, &capacity, stock->count + 1, sizeof stem);
            stock->stems[stock->count++] = stem;
        }
    }
    key_set_free(&seen);
    stock->leans = memory_new(stock->count, sizeof *stock->leans);
}

static void fill_stocks(void) {
    stocks[0] = (Stock){.stems = memory_new(1, sizeof(Stem)), .count = 1};
    for (int plies = 1; plies <= STEM_PLIES_MAX; plies++) fill_stock(plies);
}

static const Stock *stock_of(int stem_plies) {
    pthread_once(&once, fill_stocks);
    return &stocks[stem_plies];
}

/* Short openings are few, and have had little time to go wrong. */
static uint32_t hand_size(int stem_plies) { return stem_plies > 3 ? (uint32_t)stem_plies - 2 : 1; }

/* Threads that race here store the same number. */
static int lean_of_stem(const Stock *stock, uint32_t index, int plies) {
    int known = atomic_load_explicit(&stock->leans[index], memory_order_relaxed);
    if (known) return known - 1;
    int lean = othello_lean(play_stem(&stock->stems[index], plies));
    atomic_store_explicit(&stock->leans[index], (int16_t)(lean + 1), memory_order_relaxed);
    return lean;
}

/* Adds random moves to a whole stem in `line`, and gives the lean of where they lead. */
static int extend(const Stem *stem, int plies, Rng *rng, Move *line) {
    Discs discs = play_stem(stem, STEM_PLIES_MAX);
    for (int ply = STEM_PLIES_MAX; ply < plies; ply++) {
        Bitboard moves = discs_moves(discs);
        for (uint32_t skipped = rng_below(rng, (uint32_t)bitboard_count(moves)); skipped; skipped--)
            bitboard_pop(&moves);
        line[ply] = (Move)(moves ? bitboard_pop(&moves) : OTHELLO_PASS);
        discs = line[ply] == OTHELLO_PASS ? discs_pass(discs) : discs_play(discs, line[ply]);
    }
    return othello_lean(discs);
}

void othello_deal_opening(int plies, uint64_t seed, int64_t round, Move *moves) {
    REQUIRE(plies >= 1 && plies <= RANDOM_PLIES_MAX && round >= 0);
    const int stem_plies = plies < STEM_PLIES_MAX ? plies : STEM_PLIES_MAX;
    const Stock *stock = stock_of(stem_plies);
    const uint32_t size = hand_size(stem_plies), hands = stock->count / size;
    /* When the hands are used up, the list is shuffled afresh. */
    const uint64_t key = rng_stream(seed, RNG_BOOK_ORDER, (uint64_t)round / hands).state;
    const uint32_t first = (uint32_t)(round % hands) * size;
    Rng rng = rng_stream(seed, RNG_OPENING, (uint64_t)round);
    int least = LEAN_MAX;
    for (uint32_t i = 0; i < size || least == LEAN_MAX; i++) {
        uint32_t index = shuffle_index(key, stock->count, (first + i) % stock->count);
        Move line[RANDOM_PLIES_MAX];
        for (int ply = 0; ply < stem_plies; ply++) line[ply] = stock->stems[index].squares[ply];
        int lean = plies == stem_plies ? lean_of_stem(stock, index, plies)
                                       : extend(&stock->stems[index], plies, &rng, line);
        if (lean >= least) continue;
        least = lean;
        memcpy(moves, line, (size_t)plies * sizeof *moves);
    }
}

int64_t othello_count_openings(int plies) {
    return plies > STEM_PLIES_MAX ? 0 : stock_of(plies)->count / hand_size(plies);
}
