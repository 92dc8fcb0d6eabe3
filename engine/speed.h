/* How fast a player searches on this machine. */
#pragma once

#include "engine/referee.h"

typedef struct {
    int64_t nodes;
    int64_t time_us;
    bool is_settled; /* Games have been played by it, so it is not to change much. */
} Speed;

/* Has it play itself for about a second, and adds the nodes that it reports to `speed`. */
PlayerStatus speed_measure(Referee *referee, const Rules *rules, const PlayerSpec *player,
                           Speed *speed, Error *err);

enum { SPEED_RATIO_MAX = 50 };

/* How much longer clocks must be here, in thousandths, to give a player the nodes that it would
 * have at `reference_nps`. Fails if either is more than SPEED_RATIO_MAX times the other. */
bool speed_clock_permille(Speed speed, int64_t reference_nps, int *permille, Error *err);
