#pragma once

#include "jobs/kind.h"

PlayerStatus tournament_play(const Job *job, const Item *item, const Opening *opening,
                             Referee *referee, Record *record, Error *err);
