/* What workers and brokers say to each other; docs/protocol.md has the bytes. Any message may
 * arrive twice, late or never: each hello states all that the worker holds, and the two sides
 * mend their differences from that. */
#pragma once

#include "base/range_set.h"
#include "engine/glimpse.h"
#include "engine/openings/book.h"
#include "engine/record.h"
#include "jobs/trial.h"

enum {
    PROTOCOL_VERSION = 1,
    MESSAGE_SIZE_MAX = 4 * 1024 * 1024,
    WORKER_NAME_MAX = 200,
    WORKER_SLOTS_MAX = 1000 * 1000,
    LEASE_ITEMS_MAX = 2048,
    HEARTBEAT_MS = 500,     /* How often each side speaks, at the least. */
    SILENCE_MS = 6000,      /* After which it is given up. */
    SCENES_EVERY_MS = 1000, /* How often a worker tells of its games in play, at the most. */
    SCENES_MAX = 64,
    GLIMPSES_MAX = 32, /* In one hello. */
};

typedef uint64_t RunToken; /* Unlike a run's id, it means the same whatever the database. */
typedef uint64_t WorkerId; /* Drawn by the worker when it starts. */

typedef enum {
    MESSAGE_REFUSAL, /* Its form is the same in every version. */
    MESSAGE_WELCOME,
    MESSAGE_LEASE,
    MESSAGE_ACK,
    MESSAGE_PAGE,
    MESSAGE_HELLO, /* From here to MESSAGE_READING, a worker's. */
    MESSAGE_RECORDS,
    MESSAGE_DECLINE,
    MESSAGE_GOODBYE,
    MESSAGE_FETCH,
    MESSAGE_READING,
    MESSAGE_CUE,
    MESSAGE_TYPE_COUNT
} MessageType;

static inline bool message_is_from_worker(MessageType type) {
    return type >= MESSAGE_HELLO && type <= MESSAGE_READING;
}

enum { SESSION_OVER = 0 }; /* In a welcome: this broker has stopped serving. */

typedef struct {
    RunToken run;
    uint64_t progress; /* Changes while the worker is getting on with them. */
    RangeSet items;    /* Waiting, in play or unacknowledged. */
} Holding;

typedef struct {
    int64_t item;
    Glimpse glimpse;
} ItemGlimpse;

/* What a worker is playing of one run. */
typedef struct {
    RunToken run;
    int games_in_play;
    const ItemGlimpse *glimpses; /* Of some of them. */
    size_t glimpse_count;
} Scene;

/* Also the worker's heartbeat. */
typedef struct {
    const char *name;
    const char *host;
    const char *version;
    int slots;
    bool trusts_jobs;
    const char *const *engines; /* The names in its catalogue. */
    size_t engine_count;
    const Holding *holdings;
    size_t holding_count;
    bool has_scenes; /* If not, the last that it sent still stand. */
    const Scene *scenes;
    size_t scene_count;
} Hello;

typedef struct {
    int64_t last_item; /* It serves the items after the one before it, up to this one. */
    const char *position;
    const char *moves;
} LeasedOpening;

typedef struct {
    RunToken run;
    const char *job; /* As JSON. */
    int plan_version;
    int bots_version;
    Range items;
    const LeasedOpening *openings; /* None, or enough for every item. */
    size_t opening_count;
    int64_t run_id; /* For people. */
} Lease;

typedef struct {
    RunToken run;
    RangeSet stored;  /* Committed. */
    RangeSet dropped; /* Not wanted from this worker, played or not. */
} Ack;

typedef struct {
    int64_t item;
    Record record;
} ItemRecord;

typedef struct {
    RunToken run;
    size_t count;
    const ItemRecord *records; /* As decoded. */
    const Buffer *packed;      /* To encode: `count` of them, from message_pack_record. */
} Records;

enum { EVERY_PLAYER = -1 }; /* Also what an item's empty seat holds. */

/* The worker cannot play the games of one of the run's players, or any, and drops them. */
typedef struct {
    RunToken run;
    const char *reason;
    int player;
} Decline;

/* Of a shipped file. A FETCH asks for it, without bytes. */
typedef struct {
    RunToken run;
    char sha256[SHA256_TEXT_SIZE];
    int64_t number;
    const char *bytes;
    size_t length;
} Page;

typedef enum { TRIAL_PREPARE, TRIAL_PLAY, TRIAL_FINISH } TrialStep;

/* Takes a worker through an attempt at a trial. */
typedef struct {
    RunToken attempt; /* Stands for the run in the attempt's leases and records. */
    TrialStep step;
    const char *concurrency;
    int probe_every_ms;
    int64_t probe_us; /* That of the reading which it answers; or 0. */
} Cue;

/* Answers a cue. During TRIAL_PLAY it is a probe instead, which a cue answers. */
typedef struct {
    RunToken attempt;
    TrialStep step;
    int cores;
    int slots;
    bool is_spoilt;         /* The worker was suspended, or has left the trial. */
    int64_t probe_us;       /* When it was sent, by the worker's clock. */
    int64_t answer_us;      /* The longest that a probe took, of those back since the last; or 0. */
    int64_t peak_rss_bytes; /* From here on, only at TRIAL_FINISH. */
    const TrialSample *samples;
    size_t sample_count;
} Reading;

/* Borrows all that it points to. */
typedef struct {
    MessageType type;
    WorkerId worker; /* In a worker's messages. */
    union {
        const char *refusal;
        struct {
            uint64_t session;    /* It changes if the broker has forgotten the worker. */
            int glimpses_wanted; /* In one hello, at the most. */
        };
        Lease lease;
        Ack ack;
        Hello hello;
        Records records;
        Decline decline;
        Page page;
        Cue cue;
        Reading reading;
    };
} Message;

void message_pack(Buffer *out, const Message *message);
void message_pack_record(Buffer *out, int64_t item, const Record *record);

/* Holds what a decoded message points to, until it is next used. */
typedef struct MessageUnpacker MessageUnpacker;

MessageUnpacker *message_unpacker_new(void);
void message_unpacker_free(MessageUnpacker *unpacker); /* Accepts NULL. */

typedef enum { UNPACKED, UNPACK_MALFORMED, UNPACK_OTHER_VERSION } UnpackStatus;

/* Safe on any bytes. A message that comes out is in range, and its text is valid UTF-8. */
UnpackStatus message_unpack(MessageUnpacker *unpacker, const void *bytes, size_t length,
                            Message *message, Error *err);
