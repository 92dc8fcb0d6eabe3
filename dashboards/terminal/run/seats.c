#include "dashboards/terminal/run/seats.h"

#include <stddef.h>

static bool is_among(const Candidate *candidates, int count, int64_t game) {
    for (int i = 0; i < count; i++)
        if (candidates[i].game == game) return true;
    return false;
}

static Seat *seat_of(Seat *seats, int count, int64_t game) {
    for (int i = 0; i < count; i++)
        if (seats[i].game == game) return &seats[i];
    return NULL;
}

/* Whether it has nothing more to show. */
static bool is_free(const Seat *seat, ReplaySpeed speed, int64_t now_ms) {
    if (seat->state == SEAT_VACANT || seat->state == SEAT_LIVE) return seat->state == SEAT_VACANT;
    int64_t moves = seat->state == SEAT_REPLAY && speed == SPEED_NORMAL ? seat->plies : 0;
    return now_ms - seat->since_ms >= moves * MOVE_EVERY_MS + RESULT_STAYS_MS;
}

/* The first that is free, else the first replay, so games in progress gather on the first page. */
static Seat *seat_for_live(Seat *seats, int count, ReplaySpeed speed, int64_t now_ms) {
    for (int i = 0; i < count; i++)
        if (is_free(&seats[i], speed, now_ms)) return &seats[i];
    for (int i = 0; i < count; i++)
        if (seats[i].state == SEAT_REPLAY) return &seats[i];
    return NULL;
}

static void seat_live(Seat *seats, int count, int64_t game, ReplaySpeed speed, int64_t now_ms) {
    Seat *seat = seat_of(seats, count, game);
    if (!seat) seat = seat_for_live(seats, count, speed, now_ms);
    if (seat) *seat = (Seat){.state = SEAT_LIVE, .game = game, .since_ms = now_ms};
}

/* Only a newer game takes over, so the boards come to rest when the run does. */
static void seat_replay(Seat *seats, int count, Candidate finished, ReplaySpeed speed,
                        int64_t now_ms) {
    if (seat_of(seats, count, finished.game)) return;
    for (int i = 0; i < count; i++) {
        if (seats[i].game > finished.game || !is_free(&seats[i], speed, now_ms)) continue;
        seats[i] = (Seat){SEAT_REPLAY, finished.game, now_ms, finished.plies};
        return;
    }
}

void seats_update(Seat *seats, int count, const Candidates *candidates, ReplaySpeed speed,
                  int64_t now_ms) {
    for (int i = 0; i < count; i++)
        if (seats[i].state == SEAT_LIVE &&
            !is_among(candidates->live, candidates->live_count, seats[i].game))
            seats[i] = (Seat){.state = SEAT_ENDED, .game = seats[i].game, .since_ms = now_ms};
    for (int i = 0; i < candidates->live_count; i++)
        seat_live(seats, count, candidates->live[i].game, speed, now_ms);
    for (int i = 0; i < candidates->finished_count && i < count; i++)
        seat_replay(seats, count, candidates->finished[i], speed, now_ms);
}

int seat_plies_shown(const Seat *seat, int plies, ReplaySpeed speed, int64_t now_ms) {
    if (seat->state != SEAT_REPLAY || speed == SPEED_INSTANT) return plies;
    int64_t due = (now_ms - seat->since_ms) / MOVE_EVERY_MS;
    return due < plies ? (int)due : plies;
}
