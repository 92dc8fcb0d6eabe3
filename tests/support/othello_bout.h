/* A bout of Othello between two of tests/scripted/othello.c. */
#pragma once

#include "tests/support/bout.h"

#define OTHELLO_START "---------------------------OX------XO--------------------------- X"
/* One of the quickest ways to a pass: Black has no move after it. */
#define BEFORE_A_PASS "d3 c3 b3 b2 f5 a3 a1 c1"

/* After bout_set_up. They have a limit only if the protocol needs one: `depth: 4`. */
void othello_bout_begin(const char *protocol);
/* White, on that script, must lose so at its second move, with that in the fault. */
void othello_bout_expect_fault(const char *script, Termination kind, const char *detail);
