/* The results between two players, from the side of `first`. */
#pragma once

#include "analytics/elo.h"

#include <string.h>

/* Sums of the lead in discs, over the games that have one and over the pairs of two such games.
 * They are stored in this order, and the views work out the mean and its margin from them. */
enum {
    DISC_GAMES,
    DISC_LEADS,
    DISC_SQUARES,
    DISC_PAIRS,
    DISC_PAIR_LEADS,
    DISC_PAIR_PRODUCTS,
    DISC_SUM_COUNT
};

typedef struct {
    int first; /* Indexes into the run's players. */
    int second;
    int64_t wins;
    int64_t draws;
    int64_t losses;
    bool paired;
    int64_t pentanomial[PENTANOMIAL]; /* Whole pairs only. */
    int64_t discs[DISC_SUM_COUNT];
} HeadToHead;

static inline int64_t head_to_head_games(const HeadToHead *results) {
    return results->wins + results->draws + results->losses;
}

/* Counts a game in which `first` scored 0, 1 or 2 half points. */
static inline void head_to_head_add_game(HeadToHead *results, int half_points) {
    results->losses += half_points == 0;
    results->draws += half_points == 1;
    results->wins += half_points == 2;
}

/* Its independent results: pairs if it is paired, else games. */
static inline Sample head_to_head_sample(const HeadToHead *results) {
    if (!results->paired)
        return (Sample){TRINOMIAL, {results->losses, results->draws, results->wins}};
    Sample sample = {.cells = PENTANOMIAL};
    memcpy(sample.counts, results->pentanomial, sizeof sample.counts);
    return sample;
}
