#pragma once

#include "jobs/kind.h"

PlayerStatus simulation_play(const Job *job, const Item *item, const Opening *opening,
                             Referee *referee, Record *record, Error *err);
