/* A small cluster in virtual time: the real desk and scheduler, the real liaison and backlog, real
 * messages and real games, with models of the network, the clerk and the database. A seed decides
 * everything, so it always gives the same history. */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

#define PROMISES(X)                                                                                \
    X(ALL_KEPT, "every promise was kept")                                                          \
    X(COMMIT_FIRST, "nothing is acknowledged as stored before it is committed")                    \
    X(RECORDS_KEPT, "a finished record is kept for as long as it is wanted")                       \
    X(STORED_ONCE, "each game is stored once")                                                     \
    X(AS_PLANNED, "each game is the one that the plan gives")                                      \
    X(HANDED_ONCE, "the clerk is handed an item once under a claim")                               \
    X(STAGES_WAIT, "a stage starts when the one before is stored")                                 \
    X(RUNS_END, "every run ends once the faults stop")                                             \
    X(ONLY_POISON_FAILS, "a run fails only for a poisonous game, and names it")                    \
    X(NOTHING_HELD, "workers end holding nothing")                                                 \
    X(LEASED_AGAIN, "a killed worker's games are leased again within 10 s")

/* What is counted: first the faults that are drawn, then what follows from them. */
#define TALLIES(X)                                                                                 \
    X(BAD_NETWORK, "spells of bad network")                                                        \
    X(CUT_LINK, "links cut")                                                                       \
    X(BROKEN_LINK, "connections reset")                                                            \
    X(WORKER_KILL, "workers killed")                                                               \
    X(WORKER_POWER_CUT, "workers gone with their machine")                                         \
    X(WORKER_FREEZE, "workers frozen")                                                             \
    X(WORKER_GOODBYE, "goodbyes")                                                                  \
    X(STUCK_SLOT, "slots stuck")                                                                   \
    X(SLOW_WORKER, "workers slowed")                                                               \
    X(BROKER_KILL, "brokers killed")                                                               \
    X(BROKER_FREEZE, "brokers frozen")                                                             \
    X(BAD_DATABASE, "spells of bad database")                                                      \
    X(DATABASE_DOWN, "database outages")                                                           \
    X(EXTENSION, "runs extended")                                                                  \
    X(DISCARD, "discards of stored games")                                                         \
    X(PAUSE, "runs paused and resumed")                                                            \
    X(MESSAGE, "messages")                                                                         \
    X(MESSAGE_LOST, "messages lost")                                                               \
    X(MESSAGE_DOUBLED, "messages doubled")                                                         \
    X(MESSAGE_LATE, "messages late or out of order")                                               \
    X(COMMIT_SLOW, "commits slow")                                                                 \
    X(COMMIT_FAILED, "commits failed")                                                             \
    X(REPLY_LOST, "commits whose reply was lost")                                                  \
    X(TAKEOVER, "runs taken from a broker that was still alive")                                   \
    X(ILLEGAL_RECORD, "illegal records")                                                           \
    X(DECLINE, "games declined for lack of a player")                                              \
    X(POISON_NAMED, "poisonous games named")                                                       \
    X(AUDIT, "audits")                                                                             \
    X(GAME, "games stored")

#define AS_PROMISE(name, text) PROMISE_##name,
#define AS_TALLY(name, text) TALLY_##name,
typedef enum { PROMISES(AS_PROMISE) } Promise;
typedef enum { TALLIES(AS_TALLY) TALLY_COUNT } Tally;
extern const char *const PROMISE_TEXTS[];
extern const char *const TALLY_TEXTS[];

/* Bugs that the simulation can put round the real code, to show that its checks can fail. */
typedef enum {
    BUG_NONE,
    BUG_ACK_BEFORE_COMMIT,
    BUG_FORGET_ONCE_SENT,
    BUG_INSERT_BLINDLY,
    BUG_WRONG_STREAM,
    BUG_POST_TWICE,
    BUG_NO_STAGES,
    BUG_NO_RESEND,
    BUG_FAIL_NAMELESS,
    BUG_IGNORE_DROPS,
    BUG_SLOW_TO_LEASE_AGAIN,
} Bug;

typedef struct {
    Promise broken; /* The first that was. */
    char detail[256];
    uint64_t history; /* A hash of what was sent, and when. */
    int64_t duration_ms;
} Verdict;

typedef struct Simulation Simulation;

Simulation *simulation_new(Bug bug);
void simulated_cluster_free(Simulation *simulation);

/* Every event is written to `trace`, unless it is NULL. */
Verdict simulation_run(Simulation *simulation, uint64_t seed, FILE *trace);
/* Over all the seeds that it has run. */
int64_t simulated_cluster_tally(const Simulation *simulation, Tally tally);
