/* One run's players, as this worker can field them. */
#pragma once

#include "engine/speed.h"
#include "jobs/catalogue.h"
#include "jobs/kind.h"
#include "protocol/message.h"
#include "worker/cache_room.h"

/* After so many games in a row lost to its own faults, an engine plays here no more. */
enum { CAST_FAULTS_MAX = 10 };

/* What a worker has to play with. It borrows these. */
typedef struct {
    const Kind *const *kinds;
    const Catalogue *catalogue; /* Or NULL. */
    Trust trust;
    const char *cache; /* Where shipped engines will be. */
} Equipment;

typedef struct Cast Cast;

/* Never fails: what cannot be read or found is declined when an item needs it. */
Cast *cast_new(const Equipment *equipment, const Lease *lease);
void cast_free(Cast *cast); /* Accepts NULL. */

/* With its engines looked up. NULL if the job cannot be played at all. */
Job *cast_job(const Cast *cast);

/* Plans the item, if it can be played here; if not, a decline becomes due. */
bool cast_plan(Cast *cast, int64_t number, Item *item);
/* Counts the faults of a finished game. */
void cast_review(Cast *cast, const Item *item, const Record *record);
/* Gives up a player, or EVERY_PLAYER. */
void cast_decline(Cast *cast, int player, const char *reason);

/* The slots' measurements of the first player, added up. */
Speed *cast_speed(Cast *cast);
/* One for each player, which keeps its shipped engine until the cast is freed. */
CacheHold *cast_holds(Cast *cast);

bool cast_has_decline_due(const Cast *cast);
/* Fills in its player and reason, and counts it as sent. */
void cast_take_decline(Cast *cast, Decline *decline);
