/* Tournaments: players meet in pairs of games, round after round. */
#pragma once

#include "analytics/sprt.h"
#include "jobs/kind.h"

extern const Kind TOURNAMENT;

enum { TOURNAMENT_PLAN_VERSION = 1 };

typedef enum { FORMAT_ROUND_ROBIN, FORMAT_GAUNTLET } TournamentFormat;
typedef enum { COLORS_ALTERNATE, COLORS_FIXED, COLORS_UNPAIRED } TournamentColors;

/* Indexes into the job's players; `first` is the one listed earlier. */
typedef struct {
    int first;
    int second;
} Pairing;

typedef struct {
    KindSettings base;
    TournamentFormat format;
    int seeds; /* In a gauntlet, how many of the first players meet all the others. */
    TournamentColors colors;
    Pairing *pairings; /* Cell n is pairings[n - 1]. */
    int pairing_count;
    bool has_sprt;
    Sprt sprt;
} Tournament;

static inline const Tournament *tournament_of(const Job *job) {
    return (const Tournament *)job->settings;
}
