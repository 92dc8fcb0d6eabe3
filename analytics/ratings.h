/* Puts any number of players on one Elo scale. See docs/statistics.md. */
#pragma once

#include "analytics/head_to_head.h"

#include <stddef.h>

/* Both NaN when there is too little to tell. */
typedef struct {
    double elo;
    double elo95;
} Rating;

/* Fills `ratings[0..player_count)` with the maximum-likelihood fit, whose mean is zero. It depends
 * on `results` alone, and takes time as the cube of `player_count`.
 *
 * A player without games has no rating. Nobody has one while the others fall into groups that have
 * not met, or if there are only two and elo_estimate could not tell them apart. */
void ratings_fit(const HeadToHead *results, size_t result_count, Rating *ratings,
                 size_t player_count);
