/* One player or solver at work on a thread of its own, so that the screen stays alive. */
#pragma once

#include "engine/ending_solver.h"
#include "engine/game.h"
#include "engine/players/player.h"

typedef struct Mind Mind;

Mind *mind_new(void);
/* Stops the work, and ends any engine. Accepts NULL. */
void mind_free(Mind *mind);

/* These copy `game`, which is not over, and drop any earlier question. `spec` must outlive the
 * mind, which keeps its engine running. A bot's choice depends on its arguments alone. */
void mind_choose(Mind *mind, const Game *game, const PlayerSpec *spec, Rng rng);
void mind_solve(Mind *mind, const Game *game); /* Its rules have a solver. */
void mind_forget(Mind *mind);                  /* Does not wait. */

/* From a question until its answer has been taken. */
bool mind_is_busy(const Mind *mind);

typedef struct {
    bool has_failed; /* The engine could not start, or committed a fault: `error` says which. */
    Error error;
    Choice choice; /* With its `time_us`, for a bot too. An engine may resign, and give no move. */
    Ending ending; /* Only from mind_solve. */
} MindAnswer;

static inline bool mind_has_move(const MindAnswer *answer) {
    return !answer->has_failed && !answer->choice.resigns;
}

/* Gives the answer once, when it is there. */
bool mind_take_answer(Mind *mind, MindAnswer *answer);

/* Who gives hints unless another is named: the game's strongest bot. It holds nothing to release.
 */
PlayerSpec mind_default_adviser(const Rules *rules);
