/* Which game each board shows while a run is being played. A game keeps its seat to its end, and
 * its result stays a while. Games in progress come first; other seats replay the newest results. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOVE_EVERY_MS = 1000, RESULT_STAYS_MS = 3000 };

typedef enum { SPEED_NORMAL, SPEED_INSTANT, SPEED_COUNT } ReplaySpeed;

typedef enum { SEAT_VACANT, SEAT_LIVE, SEAT_ENDED, SEAT_REPLAY } SeatState;

/* All zero is empty. */
typedef struct {
    SeatState state;
    int64_t game;
    int64_t since_ms; /* In this state. */
    int plies;        /* Of a replay. */
} Seat;

typedef struct {
    int64_t game;
    int plies;
} Candidate;

typedef struct {
    const Candidate *live;
    int live_count;
    const Candidate *finished; /* The newest first. */
    int finished_count;
} Candidates;

void seats_update(Seat *seats, int count, const Candidates *candidates, ReplaySpeed speed,
                  int64_t now_ms);

/* How many of a finished game's `plies` the seat shows. */
int seat_plies_shown(const Seat *seat, int plies, ReplaySpeed speed, int64_t now_ms);
