/* Othello's random openings. So few positions are a few plies deep that independent draws would
 * soon repeat, so they are listed, mirror images once, and shuffled by the run's seed. Each round
 * gets a hand of its own from that shuffle, and plays the most level position in it. Stored runs
 * depend on every step. These are functions of the Rules table. */
#pragma once

#include "engine/rules.h"

void othello_deal_opening(int plies, uint64_t seed, int64_t round, Move *moves);
int64_t othello_count_openings(int plies);
