/* Who plays each game. Rounds are outermost, then the pairings in order, then a pairing's games:
 * so a run cut short is balanced, and a longer run begins with the games of a shorter one. */
#pragma once

#include "kinds/tournament/tournament.h"

/* Fills in the pairings that the format asks for: 1-2, 1-3, ..., 2-3, ... */
void tournament_make_pairings(Tournament *tournament, int player_count);

/* Kind's `round_games`, `size` and `plan`. */
int64_t tournament_round_games(const Job *job, int64_t games);
RunSize tournament_size(const Job *job);
Item tournament_plan(const Job *job, int64_t number);
