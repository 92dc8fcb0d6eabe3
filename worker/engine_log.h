/* A folder with a file for each game, holding all that was said to and by its engines. */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

/* Makes the folder if it is missing, and checks that it can be written to. */
bool engine_log_prepare(const char *folder, Error *err);

/* Opens FOLDER/run-ID-game-N.log to add to it. Warns and returns NULL if it cannot. */
FILE *engine_log_open(const char *folder, int64_t run_id, int64_t game_number);
void engine_log_close(FILE *log); /* Accepts NULL. */
