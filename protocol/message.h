/* What workers and brokers say to each other; docs/protocol.md has the bytes. Any message may
 * arrive twice, late or never: each hello states all that the worker holds, and the two sides
 * mend their differences from that. */
#pragma once

#include "base/range_set.h"
#include "engine/openings/book.h"
#include "engine/record.h"

enum {
    PROTOCOL_VERSION = 1,
    MESSAGE_SIZE_MAX = 4 * 1024 * 1024,
    WORKER_NAME_MAX = 200,
    WORKER_SLOTS_MAX = 1000 * 1000,
    LEASE_ITEMS_MAX = 2048,
    HEARTBEAT_MS = 500, /* How often each side speaks, at the least. */
    SILENCE_MS = 6000,  /* After which it is given up. */
};

typedef uint64_t RunToken; /* Unlike a run's id, it means the same whatever the database. */
typedef uint64_t WorkerId; /* Drawn by the worker when it starts. */

typedef enum {
    MESSAGE_REFUSAL, /* Its form is the same in every version. */
    MESSAGE_WELCOME,
    MESSAGE_LEASE,
    MESSAGE_ACK,
    MESSAGE_PAGE,
    MESSAGE_HELLO, /* From here on, a worker's. */
    MESSAGE_RECORDS,
    MESSAGE_DECLINE,
    MESSAGE_GOODBYE,
    MESSAGE_FETCH,
    MESSAGE_TYPE_COUNT
} MessageType;

enum { SESSION_OVER = 0 }; /* In a welcome: this broker has stopped serving. */

typedef struct {
    RunToken run;
    uint64_t progress; /* Changes while the worker is getting on with them. */
    RangeSet items;    /* Waiting, in play or unacknowledged. */
} Holding;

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

/* Borrows all that it points to. */
typedef struct {
    MessageType type;
    WorkerId worker; /* In a worker's messages. */
    union {
        const char *refusal;
        uint64_t welcome; /* The session: it changes if the broker has lost track of the worker. */
        Lease lease;
        Ack ack;
        Hello hello;
        Records records;
        Decline decline;
        Page page;
    };
} Message;

void message_pack(Buffer *out, const Message *message);
void message_pack_record(Buffer *out, int64_t item, const Record *record);

/* Holds what a decoded message points to, until it is next used. */
typedef struct Unpacker Unpacker;

Unpacker *unpacker_new(void);
void unpacker_free(Unpacker *unpacker); /* Accepts NULL. */

typedef enum { UNPACKED, UNPACK_MALFORMED, UNPACK_OTHER_VERSION } UnpackStatus;

/* Safe on any bytes. A message that comes out is in range, and its text is valid UTF-8. */
UnpackStatus message_unpack(Unpacker *unpacker, const void *bytes, size_t length, Message *message,
                            Error *err);
