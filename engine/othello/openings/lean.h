/* The screen for random openings. Stored runs depend on it, so unlike a bot it never changes. */
#pragma once

#include "engine/othello/discs.h"

enum { LEAN_LEVEL = 20, LEAN_MAX = 10000 };

/* How far the position favours either side, from 0; LEAN_MAX if the mover has no move. A lead of
 * one legal move is 20. */
int othello_lean(Discs discs);
