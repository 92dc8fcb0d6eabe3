/* What a review says of moves and positions, and how it reads the name of a place in the game. */
#pragma once

#include "dashboards/terminal/review/lines.h"

/* The move that follows `ply` plies of the sheet, as "1. e4" or "1... c5". */
void review_add_move(Buffer *out, const Scoresheet *sheet, int ply);
/* As ", +0.25, depth 6", with the score from the side of the game's first player; or nothing. */
void review_add_thought(Buffer *out, const Rules *rules, Color mover, Thought thought);
/* The last move, and all that is known of it. */
void review_add_last_move(Buffer *out, const Lines *lines);

/* Reads "12", "12..." or "p23", and gives the plies that are played once that move has been. */
bool review_read_place(const Scoresheet *sheet, const char *answer, int *ply, Error *err);
