/* The moves that a what-if compares, and the way to their position. */
#pragma once

#include "dashboards/terminal/review/lines.h"

/* Reads moves with commas or spaces between, and gives them once each with commas, after the move
 * that the line goes on with. "" and "all" give nothing, which stands for every legal move. */
bool alternatives_read(const Lines *lines, const char *answer, Buffer *moves, Error *err);

/* Returns how many of the game's plies lead to the position shown, and adds the moves after them.
 */
int alternatives_locate(const Lines *lines, Buffer *branch);
