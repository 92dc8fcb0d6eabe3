/* A tournament's keys in a job: Kind's `keys`, `read`, `write` and `free_settings`. */
#pragma once

#include "kinds/tournament/tournament.h"

/* For a job with neither `games` nor `rounds`, before rounding up to whole rounds. */
enum { TOURNAMENT_DEFAULT_GAMES = 100, TOURNAMENT_DEFAULT_SPRT_GAMES = 1000 * 1000 };

#define TOURNAMENT_KEY_LIST                                                                        \
    "games", "rounds", "format", "seeds", "colors", "players", "each", "openings", "adjudication", \
        "sprt", "reference_nps"
extern const char *const TOURNAMENT_KEYS[];

bool tournament_read(Job *job, const Node *root, Error *err);
void tournament_write(const Job *job, json_t *root);
void tournament_free(KindSettings *settings);
