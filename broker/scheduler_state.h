/* The scheduler's state, shared by its two halves: scheduler.c keeps the books, and leasing.c
 * decides what to hand out. */
#pragma once

#include "broker/scheduler.h"

typedef struct ScheduledRun {
    struct ScheduledRun *next;
    RunTerms terms;
    int64_t horizon;
    RangeSet queued;
    RangeSet suspects; /* Queued too, but to be played alone. */
    RangeSet received;
    RangeSet stored;
    RangeSet crashed[SCHEDULER_CRASHES_TO_FAIL]; /* [n]: in play in more than n crashes. */
    uint64_t last_turn;                          /* When it was last leased, in leases. */
} ScheduledRun;

/* One worker's part in one run. */
typedef struct Share {
    struct Share *next;
    ScheduledRun *run;
    RangeSet leased;
    RangeSet in_transit[2]; /* Leased in this period of SCHEDULER_TRANSIT_MS, and in the last. */
    RangeSet received;      /* Acknowledged once stored. */
    RangeSet unwanted;      /* Acknowledged as dropped at the next tick. */
    uint64_t progress;
    int64_t progress_ms;
    int64_t rests_until_ms; /* After a stall. */
    RangeSet declined;      /* Players, and perhaps EVERY_PLAYER. */
    int64_t searches_ms; /* The queue held nothing for it, and is not searched again until then. */
    int64_t played;
    int64_t item_us; /* A moving mean of how long its items take. */
} Share;

typedef struct Member {
    struct Member *next;
    WorkerId id;
    int slots;
    int64_t heard_ms;
    bool plays_suspect;
    Share *shares;
} Member;

struct Scheduler {
    ScheduledRun *runs;
    Member *members;
    Member *recent; /* The last one looked up: records come in batches. */
    int64_t total_slots;
    uint64_t turn;
    int64_t ticked_ms;
    int64_t transit_ms; /* When the current period began. */
    Action *actions;
    size_t action_count;
    size_t action_capacity;
    size_t actions_taken;
};

/* Made if need be. */
Share *member_share(Member *member, ScheduledRun *run);
/* Its items in all runs. */
int64_t member_leased(const Member *member);

bool share_is_open(const Share *share, int64_t now_ms);
bool share_can_play(const Share *share, int64_t item);
/* Moves queued items to the share. */
void share_lease(Share *share, Range items, int64_t now_ms);

void scheduler_act(Scheduler *scheduler, Action action);
void leasing_hand_out(Scheduler *scheduler, int64_t now_ms);
/* How many of a share's lowest items its worker may have begun without the broker hearing. */
int64_t leasing_items_in_play(const Member *member, const Share *share);
