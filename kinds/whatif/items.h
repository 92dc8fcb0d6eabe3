/* A what-if's play-outs: how they are numbered, played and checked. */
#pragma once

#include "kinds/whatif/whatif.h"

RunSize whatif_size(const Job *job);
Item whatif_plan(const Job *job, int64_t number);
PlayerStatus whatif_play(const Job *job, const Item *item, const Opening *opening, Referee *referee,
                         Record *record, Error *err);
bool whatif_check(const Job *job, const Game *game, GameRow *row, Error *err);
