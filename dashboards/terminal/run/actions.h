/* The keys that every screen of a run has. */
#pragma once

#include "dashboards/terminal/orders.h"
#include "dashboards/terminal/run/watched.h"

// clang-format off
#define KEYS_SPEED {"Space", "speed", "Replay at one move a second, or instantly", ' '}
#define KEYS_JUMP {"g", "go to", "Go to a game by its number", 'g'}
#define KEYS_SAVE {"s", "save", "Save the games as JSON in the working folder", 's'}
#define KEYS_SINGLE \
    {"Left Right", "game", "Show the game before or after", 0}, \
    {"Home End", NULL, "Show the first or last game", 0}, \
    {"f", NULL, "Follow the games being played", 'f'}
// clang-format on

/* Does KEYS_SPEED, KEYS_SAVE and KEYS_ORDERS; for KEYS_JUMP, asks and gives the answer to `jump`.
 */
void actions_key(Watched *watched, int key, Answered *jump);
bool actions_read_jump(const Watched *watched, const char *answer, int64_t *game, Error *err);
