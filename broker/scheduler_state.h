/* The scheduler's state, shared by its parts: scheduler.c and members.c keep the books, and
 * leasing.c and copies.c decide what to hand out. */
#pragma once

#include "broker/scheduler.h"

enum { SCHEDULER_AUDITS_MAX = 256, SCHEDULER_BUCKETS = 1024 };

typedef struct {
    int64_t item;
    WorkerId worker; /* Who played it first. */
} Audit;

typedef struct ScheduledRun {
    struct ScheduledRun *next;
    RunTerms terms;
    int64_t horizon;
    RangeSet queued;
    RangeSet suspects; /* Queued too, but to be played alone. */
    RangeSet received;
    RangeSet stored;
    RangeSet crashed[SCHEDULER_CRASHES_TO_FAIL]; /* [n]: in play in more than n crashes. */
    RangeSet copied;                             /* In some share's `copies`. */
    Audit audits[SCHEDULER_AUDITS_MAX];          /* Waiting for another worker. */
    int audit_count;
    int64_t item_us; /* A moving mean of how long its items take; 0 until one has. */
    int64_t played;
    int64_t used_us; /* The slot time that it has had, by which equal priorities share. */
} ScheduledRun;

/* One worker's part in one run. */
typedef struct Share {
    struct Share *next;
    ScheduledRun *run;
    RangeSet leased;
    RangeSet copies;
    RangeSet audits;        /* Those of the copies that are to be compared. */
    RangeSet in_transit[2]; /* Leased in this period of SCHEDULER_TRANSIT_MS, and in the last. */
    RangeSet received;      /* Acknowledged once stored. */
    RangeSet unwanted;      /* Acknowledged as dropped at the next tick. */
    uint64_t progress;
    int64_t progress_ms;
    int64_t rests_until_ms; /* After a stall. */
    RangeSet declined;      /* Players, and perhaps EVERY_PLAYER. */
    int64_t searches_ms; /* The queue held nothing for it, and is not searched again until then. */
    int64_t played;
    int64_t item_us;     /* As the run's, on this worker. */
    int64_t finished_ms; /* When it last finished an item, or began after a pause. */
    double audit_credit; /* Its next game is audited when this has run out. */
    bool is_warm;        /* It has been through a warm-up for the run's trials. */
} Share;

typedef struct Member {
    struct Member *next;
    struct Member *next_in_bucket;
    WorkerId id;
    int slots;
    int64_t joined_ms;
    int64_t heard_ms;
    int64_t races_ms; /* When it may next look for a slow worker to race. */
    bool plays_suspect;
    bool is_reserved; /* For a trial. */
    Share *shares;
} Member;

struct Scheduler {
    ScheduledRun *runs;
    Member *members;
    Member *buckets[SCHEDULER_BUCKETS]; /* The same, by id. */
    int64_t total_slots;
    int64_t taken_back[TAKE_BACK_COUNT]; /* Items, for the metrics. */
    double audit_rate;
    int64_t ticked_ms;
    int64_t transit_ms; /* When the current period began. */
    Action *actions;
    size_t action_count;
    size_t action_capacity;
    size_t actions_taken;
};

/* These three give NULL for one that is unknown. */
ScheduledRun *scheduler_find_run(const Scheduler *scheduler, RunToken token);
Member *scheduler_find_member(Scheduler *scheduler, WorkerId id);
Share *scheduler_find_share(Scheduler *scheduler, WorkerId worker, RunToken token);
/* These two unlink what `link` points to. */
void scheduler_remove_member(Scheduler *scheduler, Member **link);
void share_remove(Share **link);

/* Made if need be. */
Share *member_share(Member *member, ScheduledRun *run);
Share *member_existing_share(const Member *member, const ScheduledRun *run); /* Or NULL. */
/* Its items in all runs, copies too. */
int64_t member_leased(const Member *member);

/* How many of its items are leased. */
int64_t run_in_play(const ScheduledRun *run);
void run_requeue(ScheduledRun *run, const RangeSet *items);

bool share_is_open(const Share *share, int64_t now_ms);
bool share_can_play(const Share *share, int64_t item);
/* Moves queued items to the share. */
void share_lease(Share *share, Range items, int64_t now_ms);
void share_take_back(Share *share);

void scheduler_act(Scheduler *scheduler, Action action);
/* Takes the two sets. */
void scheduler_acknowledge(Scheduler *scheduler, WorkerId worker, RunToken run, RangeSet stored,
                           RangeSet dropped);
void leasing_hand_out(Scheduler *scheduler, int64_t now_ms);
/* How many of a share's lowest items its worker may have begun without the broker hearing. */
int64_t leasing_items_in_play(const Member *member, const Share *share);

/* After the member's record of `item` has been accepted. */
void copies_note_game(Scheduler *scheduler, const Member *member, Share *share, int64_t item);
void copies_hand_out_audits(Scheduler *scheduler, Member *member, int64_t now_ms);
void copies_race_slow_workers(Scheduler *scheduler, Member *member, int64_t now_ms);
/* Takes back those of `items` that are among its copies. */
void copies_drop(Share *share, const RangeSet *items);
/* A record of `item` has been accepted, so nobody else need go on with it. */
void copies_end_race(Scheduler *scheduler, ScheduledRun *run, int64_t item);
