/* A trial's games and figures, gathered while it is played and then sent to the database. */
#pragma once

#include "broker/checked_game.h"

/* Owns all that it points to. */
typedef struct {
    CheckedGame *games;
    size_t game_count;
    size_t size; /* Of the games, in bytes. */
    TrialWorker *workers;
    TrialFigures figures; /* Its `workers` are those above. */
} PlayedTrial;

PlayedTrial *played_trial_new(int64_t item_count, int worker_count);
void played_trial_free(PlayedTrial *trial); /* Accepts NULL. */

/* From a worker's last reading, which has at least one sample. Call it once for each. */
void played_trial_add_reading(PlayedTrial *trial, int worker, const Reading *reading);
