#pragma once

#include "engine/rules.h"

/* Imports a file as far as the rows that would be sent to the database, and checks each game.
 * `rules` may be NULL. Returns whether the file held a game. */
bool importing_check(const char *path, const Rules *rules);
