/* What the parts of the simulation share. */
#pragma once

#include "broker/desk.h"
#include "tests/simulation/simulation.h"
#include "worker/liaison.h"

#include <inttypes.h>

enum {
    BROKERS_MAX = 2,
    WORKERS_MAX = 4,
    SLOTS_MAX = 3,
    RUNS_MAX = 3,
    ITEMS_MAX = 60,
    ROUND_ITEMS = 6, /* Each pairing of three players, with both colours. */
    SCRIPT_COUNT = 2,
    FAULTS_MAX = 10,
    NOBODY = -1,
};
#define NEVER INT64_MAX

/* A set of a run's items: bit n is item n. */
typedef uint64_t Items;
static inline Items items_of(Range range) {
    return ((Items)2 << range.last) - ((Items)1 << range.first);
}
static inline Items item_bit(int64_t item) { return (Items)1 << item; }
static inline int items_first(Items items) { return __builtin_ctzll(items); }
static inline int64_t earlier(int64_t a_ms, int64_t b_ms) { return a_ms < b_ms ? a_ms : b_ms; }
static inline int64_t later(int64_t a_ms, int64_t b_ms) { return a_ms > b_ms ? a_ms : b_ms; }

/* A job, and its games as they come out when they are played with no cluster at all. */
typedef struct {
    char *job_json;
    char *moves[ITEMS_MAX + 1];
} Script;

typedef enum { ROW_QUEUED, ROW_RUNNING, ROW_PAUSED, ROW_FINISHED, ROW_FAILED } RowState;

/* A run: its row in the database, and the truth about it. Its token and id are its index plus 1. */
typedef struct {
    const Script *script;
    RowState state;
    int64_t epoch;
    int64_t dequeued_epoch; /* It has been running without a break since this one. */
    int64_t item_count;
    int priority;
    bool repeatable;
    bool staged; /* Each round is a stage. */
    int owner;
    Items stored;
    Items committed; /* Those, and any that have since been discarded. */
    int64_t resumes_ms;
    int64_t item_ms; /* About how long a game takes. */
    int64_t poison;  /* The item that crashes whoever plays it; or 0. */
    Items orphans;   /* Were with a worker that died, and have not been leased since. */
} SimRun;

typedef struct Packet {
    struct Packet *next;
    int64_t arrives_ms;
    int worker;
    uint32_t connection;
    size_t length;
    char bytes[];
} Packet;

/* What a broker and a worker have in common. */
typedef struct {
    bool alive;
    int64_t starts_ms; /* While it is not. */
    int64_t thaws_ms;
    int64_t next_ms; /* When it has something to do, if nothing arrives before. */
    Packet *inbox;   /* In order of arrival. */
} SimNode;

typedef struct World World;

typedef struct {
    Task task;
    int64_t began_ms;
    int64_t ends_ms; /* NEVER if it is stuck. */
} SimSlot;

typedef struct {
    Uplink uplink;
    World *world;
    int index;
    SimNode node;
    Liaison liaison;
    SimSlot slots[SLOTS_MAX];
    int slot_count;
    int broker;
    uint32_t connection; /* 0 once it has closed. */
    int64_t closes_ms;   /* When the broker can tell that the last one has. */
    int64_t cut_until_ms;
    int64_t slow_until_ms;
    int64_t busy_ms; /* Until when it could not have begun another game. */
    int lacks;       /* A player, or NOBODY. */
    bool lies;
    bool was_stuck;
    Items held[RUNS_MAX];
    Items finished[RUNS_MAX]; /* And not yet named in an acknowledgement. */
    Items sent[RUNS_MAX];
} SimWorker;

typedef struct {
    int64_t epoch; /* 0 if it has no claim. */
    int64_t item_count;
} SimClaim;

typedef struct {
    Memo *inbox;
    Memo *outbox;
    int64_t replies_ms; /* When the desk gets the outbox. */
    int64_t next_ms;
    int64_t review_ms;
    size_t committing; /* How many memos the commit under way has seen. */
    SimClaim claims[RUNS_MAX];
    bool serving;
    bool deposed;
} SimClerk;

typedef struct {
    Outlet outlet;
    World *world;
    int index;
    SimNode node;
    Desk *desk;
    SimClerk clerk;
    int64_t handed_epochs[RUNS_MAX];
    Items handed[RUNS_MAX]; /* To the clerk, under that epoch. */
} SimBroker;

typedef struct {
    int64_t at_ms;
    Tally kind;
} PlannedFault;

/* What lasts from seed to seed. */
struct Simulation {
    Bug bug;
    Script scripts[SCRIPT_COUNT];
    Pulse pulse;
    Referee *referee;
    MessageUnpacker *unpacker;
    Buffer message;
    Buffer received;
    Buffer record;
    int64_t tallies[TALLY_COUNT];
};

struct World {
    Simulation *simulation;
    Bug bug;
    FILE *trace;
    Verdict verdict;
    Rng rng;
    int64_t now_ms;

    SimRun runs[RUNS_MAX];
    SimBroker brokers[BROKERS_MAX];
    SimWorker workers[WORKERS_MAX];
    int run_count;
    int broker_count;
    int worker_count;
    double audit_rate;
    uint32_t serial;    /* The last connection or worker's id. */
    int64_t latency_ms; /* Of a sound network. */
    int leader;         /* The broker whose session has the lock, or NOBODY. */

    PlannedFault faults[FAULTS_MAX]; /* The next is last. */
    int fault_count;
    int crashes_left;
    int64_t bad_network_until_ms;
    int64_t bad_database_until_ms;
    int64_t database_down_until_ms;
    int64_t session_ends_ms; /* That of a frozen leader. */
    int64_t calm_ms;         /* When the faults so far are over. */
    int64_t orphaned_ms;     /* When a game last crashed its worker. */
    int64_t played_ms;       /* When a run was last seen unfinished. */
};

static inline int64_t world_draw(World *world, int64_t least, int64_t most) {
    return least + rng_below(&world->rng, (uint32_t)(most - least + 1));
}
static inline bool world_chance(World *world, int percent) {
    return world_draw(world, 1, 100) <= percent;
}
static inline void world_count(World *world, Tally tally) { world->simulation->tallies[tally]++; }

/* trace.c */
void trace_event(const World *world, const char *format, ...) PRINTF_LIKE(2, 3);
void trace_message(const World *world, const char *side, int index, const Message *message);

/* scripts.c */
void scripts_open(Simulation *simulation);
void scripts_close(Simulation *simulation);
/* The run as a clerk would load it. */
ServedRun *script_serve(const World *world, int run);

/* network.c */
void network_to_broker(World *world, const SimWorker *from, const Message *message);
SendStatus network_to_worker(World *world, const Route *route, const Message *message);
/* The next message that has arrived, unless it was for a connection other than `connection`; with
 * 0, for any. It is valid until the next call. */
bool network_receive(World *world, SimNode *node, uint32_t connection, Delivery *delivery);
void node_stop(SimNode *node, int64_t starts_ms);

/* sim_worker.c */
void sim_worker_turn(SimWorker *worker);
typedef enum { END_GOODBYE, END_KILLED, END_POWER_CUT } WorkerEnd;
void sim_worker_end(SimWorker *worker, WorkerEnd end, int64_t starts_ms);

/* sim_broker.c */
void sim_broker_turn(SimBroker *broker);
void sim_broker_end(SimBroker *broker, int64_t starts_ms);

/* sim_clerk.c */
void sim_clerk_post(SimBroker *broker, const Memo *memo);
void sim_clerk_turn(SimBroker *broker);
/* As a notification does. */
void sim_clerks_notify(World *world);
void sim_clerk_free(SimClerk *clerk);

/* faults.c */
void faults_plan(World *world);
int64_t faults_next_ms(const World *world);
void faults_strike(World *world);

/* promises.c */
void promises_see_broker_send(const SimBroker *broker, const Message *message);
void promises_see_claim(SimBroker *broker, Claim claim);
void promises_see_post(SimBroker *broker, const Memo *memo);
void promises_see_worker_send(SimWorker *worker, const Message *message);
void promises_see_worker_receive(SimWorker *worker, const Message *message);
void promises_see_insert(World *world, const SimRun *run, const GameRow *row);
void promises_see_failure(World *world, const SimRun *run, const char *text);
/* Returns whether the history is over: all is done, or a promise is broken. */
bool promises_review(World *world);
