/* Decides who plays what. It takes events and the time and gives back actions; it touches no
 * socket, connection or clock.
 *
 * Each item of a run is in exactly one place: queued, leased to one worker, received (on its way
 * into the database) or stored. In a repeatable run one other worker may have a copy of it too. */
#pragma once

#include "broker/figures.h"
#include "jobs/kind.h"
#include "protocol/message.h"

enum {
    /* After so long without progress, a worker's items go to another. */
    SCHEDULER_STALL_MS = 30000,
    /* How long a lease may be on its way before a hello that lacks it shows that it was lost. */
    SCHEDULER_TRANSIT_MS = 2000,
    /* An item that has been in play in so many crashes is from then on played alone... */
    SCHEDULER_CRASHES_TO_SUSPECT = 2,
    /* ...by a worker that has lasted this long, for one that cannot stay connected proves
       nothing... */
    SCHEDULER_SETTLE_MS = 2 * HEARTBEAT_MS,
    /* ...and after so many in all, its run fails. */
    SCHEDULER_CRASHES_TO_FAIL = 5,
};

typedef struct Scheduler Scheduler;

/* `audit_rate` is the share of each worker's repeatable games that another plays again. */
Scheduler *scheduler_new(double audit_rate);
void scheduler_free(Scheduler *scheduler); /* Accepts NULL. */

/* Runs. Events that name an unknown run or worker are harmless. */

typedef struct {
    RunToken run;
    int priority;
    int64_t item_count;     /* May only rise. */
    int64_t analysis_count; /* So many of the first are not games, and are not audited. */
    /* Nothing is leased until then, so that workers can first say what they still hold. */
    int64_t opens_ms;
    bool repeatable; /* Any worker would play an item the same way. */
    /* Both games of a pair go to one worker where that costs nothing, so that they meet the same
     * conditions and workers can be compared. */
    bool keeps_pairs;
    const Job *job; /* Says who plays in each item; borrowed for as long as these terms hold. */
} RunTerms;

/* Adds a run, or changes the terms of one that it has. Nothing is leased before a horizon is set.
 */
void scheduler_put_run(Scheduler *scheduler, const RunTerms *terms, const RangeSet *stored);
void scheduler_remove_run(Scheduler *scheduler, RunToken token);
/* No item after `last_item` is leased: it belongs to a later stage. */
void scheduler_set_horizon(Scheduler *scheduler, RunToken token, int64_t last_item);
/* These items have been committed: received ones, or a trial's, which were never leased here. */
void scheduler_stored(Scheduler *scheduler, RunToken token, const RangeSet *items);

/* One more than the run's items if all are stored. */
int64_t scheduler_first_missing(const Scheduler *scheduler, RunToken token);
/* Whether nothing is left to play until what has been received is committed. */
bool scheduler_awaits_commit(const Scheduler *scheduler, RunToken token);
/* Whether none of its items is in play while a run of higher priority has some. */
bool scheduler_is_outranked(const Scheduler *scheduler, RunToken token);
/* The next item in the queue, if no worker that is present can play it; else 0. */
int64_t scheduler_stranded_item(const Scheduler *scheduler, RunToken token);
/* Whether any worker that is present has not declined that player, or with EVERY_PLAYER the run. */
bool scheduler_has_worker_for(const Scheduler *scheduler, RunToken token, int player);

/* Workers. */

void scheduler_hello(Scheduler *scheduler, WorkerId worker, const Hello *hello, int64_t now_ms);
/* The worker gets no more games of that player, or with EVERY_PLAYER of the run. */
void scheduler_decline(Scheduler *scheduler, WorkerId worker, RunToken token, int player);

/* Its items of the run, without any copies of others'; NULL if it has no part in the run. */
const RangeSet *scheduler_leased(Scheduler *scheduler, WorkerId worker, RunToken token);

typedef enum { DEPARTURE_GOODBYE, DEPARTURE_CRASH } Departure;
void scheduler_depart(Scheduler *scheduler, WorkerId worker, Departure departure);

typedef enum {
    OFFER_UNWANTED,
    OFFER_WANTED, /* Check the record, then accept it. */
    OFFER_AUDIT,  /* Another worker's record has been accepted; compare this one with it. */
} Offer;

/* A record has come. */
Offer scheduler_offer(Scheduler *scheduler, WorkerId worker, RunToken token, int64_t item);
void scheduler_accept(Scheduler *scheduler, WorkerId worker, RunToken token, int64_t item,
                      int64_t duration_us, int64_t now_ms);

/* How many leased items have gone back to the queue for that cause. */
int64_t scheduler_taken_back(const Scheduler *scheduler, TakeBack cause);

/* Decisions. */

typedef enum { LEASING_OPEN, LEASING_HELD } Leasing; /* Held while the database is behind. */

/* Call it after each burst of events, and at least every HEARTBEAT_MS. */
void scheduler_tick(Scheduler *scheduler, Leasing leasing, int64_t now_ms);

typedef enum {
    ACTION_LEASE,   /* Send `items` of `run` to the worker. */
    ACTION_ACK,     /* Tell it of `stored` and `dropped`. */
    ACTION_SILENT,  /* It has been given up. */
    ACTION_STALLED, /* Its items of `run` have been taken back. */
    ACTION_FAIL,    /* Fail `run`: `items.first` keeps crashing workers. */
} ActionType;

typedef struct {
    ActionType type;
    WorkerId worker;
    RunToken run;
    Range items;
    RangeSet stored;
    RangeSet dropped;
} Action;

/* The oldest action not yet taken, valid until the next call; or NULL. */
const Action *scheduler_next_action(Scheduler *scheduler);
