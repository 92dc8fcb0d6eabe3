/* A validation's items. With an analyst, the first are the survey's positions, in order. Then come
 * the play-outs, a round being one game from each leaf, so that a run can be extended. */
#pragma once

#include "kinds/validation/validation.h"

/* Kind's `round_games`, `size`, `plan`, `play` and `check`. */
int64_t validation_round_games(const Job *job, int64_t games);
RunSize validation_size(const Job *job);
Item validation_plan(const Job *job, int64_t number);
PlayerStatus validation_play(const Job *job, const Item *item, const Opening *opening,
                             Referee *referee, Record *record, Error *err);
bool validation_check(const Job *job, const Game *game, GameRow *row, Error *err);
