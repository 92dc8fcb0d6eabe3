/* The parts of a game in the Generic Game Format, which is
 * (;GM[Othello]PB[name]PW[name]TY[8]BO[8 ... *]B[F5/1.50/0.250]W[D6];) */
#pragma once

#include "engine/game.h"

#define GGF_OPEN "(;GM[Othello]"
#define GGF_CLOSE ";)"

/* A backslash goes before `]` and `\`, and a control character becomes a space. */
void ggf_add_property(Buffer *out, const char *name, const char *value);
/* CO[name=value], for what GGF has no property: some readers stop at one that they do not know. */
void ggf_add_remark(Buffer *out, const char *name, const char *value);
/* TY and BO. */
void ggf_add_board(Buffer *out, const Position *position);
/* `details` follow the square, as in "/1.50/0.250"; or they are "". */
void ggf_add_move(Buffer *out, Color mover, Move move, const char *details);
