/* Makes play-outs differ, though their player may always make the same move, without a blunder:
 * each of the first few moves is drawn from those that the judge finds about as good as its own. */
#pragma once

#include "kinds/whatif/whatif.h"

/* Plays the moves that it has drawn, and then leaves the game to the players. */
typedef struct {
    Guide guide;
    int first_ply;
    int count;
    Move moves[VARIETY_PLIES_MAX];
} VariedLine;

/* Draws a line from the end of the referee's game, which is left as it was. */
PlayerStatus variety_draw(const Job *job, Referee *referee, Rng rng, VariedLine *line, Error *err);
