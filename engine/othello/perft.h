#pragma once

#include "engine/othello/discs.h"

/* A pass is a ply, and a finished game is one leaf. */
uint64_t othello_perft(Discs discs, int depth);
