/* The players of a `play` run, who join it with their first game. */
#pragma once

#include "kinds/play/record.h"

/* Each game refits all their ratings. */
enum { ROSTER_PLAYERS_MAX = 500 };

typedef struct {
    int number;
    char *name; /* Unique in the run. The caller frees, after a failure too. */
} RosterEntry;

/* Finds the seat's player, or adds it. The caller holds the lock on the run's row. */
bool roster_enter(Db *db, int64_t run_id, const PlaySeat *seat, RosterEntry *entry, Error *err);
bool roster_count(Db *db, int64_t run_id, int64_t *count, Error *err);
