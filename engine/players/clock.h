/* Keeps a side's time. */
#pragma once

#include "engine/players/player.h"

/* What a `movetime` player may overrun when its job gives no `timemargin`: an engine told to think
 * for so long answers just after that. */
enum { CLOCK_MOVETIME_MARGIN_MS = 1000 };

/* The limits with their times multiplied by so many thousandths; for 0, as they are. */
Limits clock_scale(const Limits *limits, int permille);

/* The first move has its increment too, as in fastchess. */
Clock clock_start(const Limits *limits);
/* The longest that the next move may take; INT64_MAX for an untimed player. */
int64_t clock_allowance_us(const Clock *clock, const Limits *limits);
/* After a move that was within its allowance. */
void clock_charge(Clock *clock, const Limits *limits, int64_t used_us);
