/* The threads that play a backlog's items, one game at a time each. */
#pragma once

#include "base/wakeup.h"
#include "worker/backlog.h"
#include "worker/cache.h"

typedef struct Slots Slots;

/* Threads start as work comes, up to `count`. They raise `bell` when there is something to send.
 * `engine_log` is a prepared folder, or NULL. */
Slots *slots_new(Backlog *backlog, int count, Wakeup bell, const char *engine_log, Cache *cache);
/* Stops the games in play and waits for the threads. Accepts NULL. */
void slots_free(Slots *slots);

/* Whoever else touches the backlog does so between these. Unlocking sets idle slots to work. */
void slots_lock(Slots *slots);
void slots_unlock(Slots *slots);

/* With the slots locked, though it lets go meanwhile. Drops all that is waiting or in play, ends
 * the threads and their engines, and goes on with another count. */
void slots_renew(Slots *slots, int count);

/* With the slots locked. Gives the hello its scenes, which are valid until the next call. */
void slots_look(Slots *slots, int glimpses_wanted, Hello *hello);

/* Fewer than were asked for if the system has refused a thread. */
int slots_count(const Slots *slots);
