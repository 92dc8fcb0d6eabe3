/* A position as EPD or FEN: four fields, FEN's two counters if it has them, and then operations
 * such as `hmvc 4; id "a name";`. */
#pragma once

#include "engine/rules.h"

/* Whether `text` starts with a board. Loose enough that a faulty one is still reported as one. */
bool epd_starts_with_board(const char *text);

/* Of the operations, only `hmvc` and `fmvn` count. Unless `moves` is NULL, it is pointed at what
 * follows the word `moves`, as in UCI's `position` command, or at "". */
bool epd_parse(const char *text, const Rules *rules, Position *position, const char **moves,
               Error *err);
