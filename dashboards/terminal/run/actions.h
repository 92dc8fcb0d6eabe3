/* The keys that every screen of a run has. */
#pragma once

#include "dashboards/terminal/orders.h"
#include "dashboards/terminal/run/watched.h"

// clang-format off
#define KEYS_SPEED {"Space", "speed", "Replay at one move a second, or instantly", ' '}
#define KEYS_JUMP {"g", "go to", "Go to a game by its number", 'g'}
#define KEYS_SAVE {"s", "save", "Save the games as JSON in the working folder", 's'}
#define KEYS_REVIEW_NUMBER {"R", NULL, "Review a game by its number", 'R'}
#define KEYS_REVIEW \
    {"r", "review", "Step through this game, and try other moves", 'r'}, KEYS_REVIEW_NUMBER
#define KEYS_SINGLE \
    {"Left Right", "game", "Show the game before or after", 0}, \
    {"Home End", NULL, "Show the first or last game", 0}, \
    {"f", NULL, "Follow the games being played", 'f'}
// clang-format on

enum { ACTIONS_KEYS_MAX = 16 };

/* Gives `own`, and then the orders that the run's state allows. */
void actions_list_keys(const Watched *watched, const KeyHelp *own, KeyHelp out[ACTIONS_KEYS_MAX]);

/* Does KEYS_SPEED, KEYS_SAVE and the orders; for KEYS_JUMP, asks and gives the answer to `jump`.
 */
void actions_key(Watched *watched, int key, Answered *jump);
bool actions_read_jump(const Watched *watched, const char *answer, int64_t *game, Error *err);
/* Opens the game's review, unless it is still being played. */
bool actions_review(const Watched *watched, int64_t game, Error *err);
