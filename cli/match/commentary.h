/* Tells of a match as it is played: fastchess's lines on standard output, and each game in the PGN
 * file. Every game is told of once, after it is stored. */
#pragma once

#include "cli/host/host.h"
#include "cli/match/request.h"

typedef struct Commentary Commentary;

/* Borrows the request. Opens the PGN file, but leaves what is in it until play begins. */
Commentary *commentary_open(const MatchRequest *request, Error *err);
void commentary_close(Commentary *commentary); /* Accepts NULL. */

Observer *commentary_observer(Commentary *commentary);

/* For a match that was cut short: shows the results that have not been shown yet. `run_id` is 0 if
 * it was never stored. */
bool commentary_sum_up(Commentary *commentary, int64_t run_id, Error *err);
/* For one that is finished: the same, then the SPRT's verdict and `Finished match`. */
bool commentary_finish(Commentary *commentary, Db *db, int64_t run_id, Error *err);
