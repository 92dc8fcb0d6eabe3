/* A match's results so far, and the block of lines in which fastchess shows them. */
#pragma once

#include "base/buffer.h"
#include "jobs/job.h"

typedef struct Scoreboard Scoreboard;

/* For a tournament, which it borrows. */
Scoreboard *scoreboard_new(const Job *job);
void scoreboard_free(Scoreboard *board); /* Accepts NULL. */

/* Takes each game once, in any order. A game waits for the other of its pair, if it has one, before
 * either counts; returns whether the totals changed. */
bool scoreboard_add(Scoreboard *board, int64_t game_number, Result result);
/* Whole pairs counted, or games if they have no pairs. */
int64_t scoreboard_count(const Scoreboard *board);

/* Adds the block, once something has been counted. */
void scoreboard_write(const Scoreboard *board, Buffer *out);
