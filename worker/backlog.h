/* All that a worker holds: items waiting, items in play, and records not yet acknowledged. It has
 * no thread, socket or clock of its own, and no lock. */
#pragma once

#include "worker/cast.h"

/* With this much unacknowledged, nothing more is played. */
enum { BACKLOG_RECORDS_SIZE_MAX = 32 * 1024 * 1024 };

typedef struct Backlog Backlog;
typedef struct HeldRun HeldRun;

/* What one slot is playing. It starts as all zero and is used again and again. */
typedef struct Task {
    struct Task *next;
    HeldRun *run; /* NULL between items. */
    Job *job;     /* Shared with other slots: only its annex may change, through the cache. */
    RunToken token;
    int64_t run_id;
    Speed *speed;     /* The run's on this worker; guarded as the backlog is. */
    CacheHold *holds; /* The run's, by player; guarded by the cache. */
    Item item;
    bool has_opening;
    Opening opening;
    Buffer text; /* The opening's; the slot frees it in the end. */
    Pulse pulse;
} Task;

Backlog *backlog_new(const Equipment *equipment);
void backlog_free(Backlog *backlog); /* No task may be in play. Accepts NULL. */

/* From the broker. */
void backlog_lease(Backlog *backlog, const Lease *lease, int64_t now_ms);
void backlog_ack(Backlog *backlog, const Ack *ack);

/* For the slots. Each task that is taken is then finished or abandoned. */
bool backlog_take(Backlog *backlog, Task *task);
/* `packed` is the record, from message_pack_record. Returns whether backlog_due_ms may now be
 * sooner. */
bool backlog_finish(Backlog *backlog, Task *task, const Record *record, const Buffer *packed,
                    int64_t now_ms);
void backlog_abandon(Backlog *backlog, Task *task);
/* Abandons it, and gives up that player, or with EVERY_PLAYER the run. */
void backlog_decline(Backlog *backlog, Task *task, int player, const char *reason);

int64_t backlog_waiting(const Backlog *backlog); /* Items not yet begun. */
int64_t backlog_playing(const Backlog *backlog);
/* Drops what is waiting, stops what is in play, and makes the last records due. */
void backlog_stop(Backlog *backlog);
/* For a trial, which may be over before a batch has gathered: that run's records are due as soon as
 * they are as many as its waiting items, so that the next lease comes before those run out. */
void backlog_hurry(Backlog *backlog, RunToken token);
/* Drops all that it holds of a run, of which nothing may be in play. */
void backlog_forget(Backlog *backlog, RunToken token);

/* For the broker. What these give is valid until the backlog next changes. */
void backlog_describe(Backlog *backlog, Hello *hello, int64_t now_ms);
/* The next RECORDS or DECLINE that is due; it counts as sent. */
bool backlog_next_message(Backlog *backlog, int64_t now_ms, Message *message);
int64_t backlog_due_ms(const Backlog *backlog);
/* The broker is a new one, or has forgotten us. */
void backlog_resend(Backlog *backlog);
