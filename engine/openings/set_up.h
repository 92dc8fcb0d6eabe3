/* Brings a game to where its players take over. */
#pragma once

#include "engine/game.h"
#include "engine/openings/book.h"

/* Fails if the opening is not legal, or ends the game. */
bool set_up_from_book(Game *game, const Rules *rules, const Opening *opening, Error *err);

/* Draws a start position and `plies` random moves, until they leave a level game. Stored runs
 * depend on every step of this. */
void set_up_at_random(Game *game, const Rules *rules, int plies, Rng rng);

/* A run's random opening for a round: dealt if its game deals them, and else drawn as above. */
void set_up_round(Game *game, const Rules *rules, int plies, uint64_t seed, int64_t round);
