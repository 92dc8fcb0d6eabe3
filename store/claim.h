/* A broker's ownership of a run: an advisory lock, which ends with the session, and an epoch,
 * which each new owner raises and every write checks. A broker that was frozen or cut off
 * therefore cannot write behind its successor. */
#pragma once

#include "base/range_set.h"
#include "store/run_orders.h"

typedef struct {
    int64_t run_id;
    int64_t epoch;
    uint64_t token; /* Ids and epochs start again in a database that has been made anew. */
} Claim;

static inline bool claim_equals(Claim a, Claim b) {
    return a.token == b.token && a.epoch == b.epoch;
}

enum { CLAIM_SILENCE_MS = 15000 }; /* After which the server ends an owner's session. */

/* Sets up a new session for owning runs: commits are durable, orders are heard, and the server
 * ends it if it stays silent, so its owner must use it every few seconds. */
bool claim_prepare_session(Db *db, Error *err);

/* The run's lock, or with CLAIM_QUEUE the standing broker's. Does not wait. */
enum { CLAIM_QUEUE = 0 };
bool claim_lock(Db *db, int64_t run_id, bool *locked, Error *err);
bool claim_unlock(Db *db, int64_t run_id, Error *err);
/* Shows this session to be a standing broker's, and finds whether there is another. */
bool claim_find_rival(Db *db, bool *found, Error *err);

/* With the lock held. Leaves the epoch 0 if the run is in no state to be played at that venue. */
bool claim_take(Db *db, int64_t run_id, Venue venue, const char *owner, Claim *claim, Error *err);

/* With the lock held, after an order has raised the epoch to make the owner start afresh. Leaves
 * the epoch 0 if the run has stopped or has another owner. */
bool claim_renew(Db *db, Claim *claim, const char *owner, Error *err);

typedef struct {
    bool held; /* If not, the run has another owner, or is no longer to be played. */
    int priority;
    int64_t item_count;
    int64_t book_id; /* Or 0. */
    RangeSet stored; /* The caller frees it. */
} ClaimedRun;

/* In a transaction, this keeps every other writer of the run out until its end. */
bool claim_check(Db *db, Claim claim, ClaimedRun *run, Error *err);

/* Says what the run is waiting for; "" for nothing. */
bool claim_set_message(Db *db, Claim claim, const char *message, Error *err);
/* Leaves a run that is not finished in `state`. `message` may be NULL. */
bool claim_give_up(Db *db, Claim claim, RunState state, const char *message, Error *err);

/* The ids of the runs that the standing broker should be playing, most urgent first. */
Rows *claim_list_queue(Db *db, int count_max, Error *err);
