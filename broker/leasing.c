#include "base/bounds.h"
#include "broker/scheduler_state.h"

enum {
    /* For each slot, a worker is topped up to the first amount of work when under the second. */
    WORK_HIGH_US = 1500 * 1000,
    WORK_LOW_US = 750 * 1000,
    /* However quick the items, for each slot; this bounds what a slow commit can leave waiting. */
    ITEMS_A_SLOT_MAX = 1024,
    /* And for all slots together: about what a broker can check and store in a few seconds. Their
     * records wait in its memory when the workers are quicker than it is. */
    ITEMS_AHEAD_MAX = 128 * 1024,
    /* How long a finished item may take to reach the broker. */
    REPORT_DELAY_US = 50 * 1000,
    /* For each slot, the most time that a run can be owed by those of its priority. */
    LAG_MAX_US = 60 * 1000 * 1000,
    /* How far a worker that lacks some players may get ahead of the games that it cannot play. */
    SEARCH_ITEMS_MAX = 65536,
};

/* Until one has been played, items are taken to be long, so that none waits behind another. */
static int64_t item_us(const Share *share) {
    if (!share->played) return WORK_HIGH_US;
    return min_of(max_of(share->item_us, WORK_HIGH_US / ITEMS_A_SLOT_MAX), WORK_HIGH_US);
}

int64_t leasing_items_in_play(const Member *member, const Share *share) {
    return member->slots * (1 + REPORT_DELAY_US / item_us(share));
}

static int64_t work_us(const Member *member) {
    int64_t sum = 0;
    for (const Share *share = member->shares; share; share = share->next)
        sum += (share->leased.size + share->copies.size) * item_us(share);
    return sum;
}

/* The first few of `items` that follow one another and that the worker can play now; or none. */
static Range first_playable(const Share *share, const RangeSet *items, int64_t count) {
    int64_t searched = 0;
    for (size_t i = 0; i < items->range_count; i++) {
        int64_t last = min_of(items->ranges[i].last, share->run->horizon);
        for (int64_t item = items->ranges[i].first; item <= last; item++) {
            if (searched++ == SEARCH_ITEMS_MAX) return (Range){1, 0};
            if (!share_can_play(share, item)) continue;
            Range found = range_of(item);
            while (found.last < last && range_size(found) < count &&
                   share_can_play(share, found.last + 1))
                found.last++;
            return found;
        }
    }
    return (Range){1, 0};
}

typedef enum { FROM_QUEUED, FROM_SUSPECTS } Source;

static bool has_work(Share *share, Source source, int64_t now_ms) {
    if (!share_is_open(share, now_ms)) return false;
    if (source == FROM_SUSPECTS)
        return range_size(first_playable(share, &share->run->suspects, 1)) > 0;
    if (now_ms < share->searches_ms) return false;
    if (range_size(first_playable(share, &share->run->queued, 1)) > 0) return true;
    if (share->declined.size) share->searches_ms = now_ms + HEARTBEAT_MS;
    return false;
}

/* The slot time that a run has had or been promised. */
static int64_t charge_us(const ScheduledRun *run) {
    return run->used_us + run_in_play(run) * (run->played ? max_of(run->item_us, 1) : WORK_HIGH_US);
}

/* A run that is new, or could not be played for a while, starts level with those being played, or
 * it would have every worker until it had caught up. */
static void level_with_others(const Scheduler *scheduler, ScheduledRun *run) {
    int64_t lowest_us = INT64_MAX;
    for (const ScheduledRun *other = scheduler->runs; other; other = other->next)
        if (other != run && other->terms.priority == run->terms.priority && other->played &&
            other->queued.size)
            lowest_us = min_of(lowest_us, other->used_us);
    int64_t lag_us = run->played ? scheduler->total_slots * LAG_MAX_US : 0;
    if (lowest_us != INT64_MAX) run->used_us = max_of(run->used_us, lowest_us - lag_us);
}

/* The higher priority; among equals, the run that has had less time. */
static bool goes_before(const ScheduledRun *a, const ScheduledRun *b) {
    if (a->terms.priority != b->terms.priority) return a->terms.priority > b->terms.priority;
    return charge_us(a) != charge_us(b) ? charge_us(a) < charge_us(b) : a->played < b->played;
}

static Share *choose_share(Scheduler *scheduler, Member *member, Source source, int64_t now_ms) {
    Share *best = NULL;
    for (ScheduledRun *run = scheduler->runs; run; run = run->next) {
        if (now_ms < run->terms.opens_ms ||
            !(source == FROM_QUEUED ? run->queued : run->suspects).size)
            continue;
        Share *share = member_share(member, run);
        if (!has_work(share, source, now_ms)) continue;
        if (!run_in_play(run)) level_with_others(scheduler, run);
        if (!best || goes_before(run, best->run)) best = share;
    }
    return best;
}

static void lease(Scheduler *scheduler, const Member *member, Share *share, Range items,
                  int64_t now_ms) {
    share_lease(share, items, now_ms);
    scheduler_act(scheduler, (Action){.type = ACTION_LEASE,
                                      .worker = member->id,
                                      .run = share->run->terms.run,
                                      .items = items});
}

/* How many more of the share's items the worker should hold. */
static int64_t items_wanted(const Scheduler *scheduler, const Member *member, const Share *share) {
    int64_t idle_slots = member->slots - member_leased(member);
    int64_t ahead = (member->slots * (int64_t)WORK_HIGH_US - work_us(member)) / item_us(share);
    /* A mean of few items can be far too low, so leases grow with what has been seen. */
    ahead = min_of(ahead, member->slots + 2 * share->played - share->leased.size);
    int64_t portion =
        member->slots + ITEMS_AHEAD_MAX * (int64_t)member->slots / scheduler->total_slots;
    ahead = min_of(ahead, portion - member_leased(member));
    /* They shrink again towards the end, so that all workers finish together. */
    int64_t left = min_of(share->run->queued.size, share->run->horizon - share->run->stored.size);
    ahead =
        min_of(ahead, 1 + left * member->slots / scheduler->total_slots / 2 - share->leased.size);
    /* With several runs, the choice among them is made again for each slot's worth of work. */
    int64_t at_once = scheduler->runs->next ? WORK_HIGH_US / item_us(share) : LEASE_ITEMS_MAX;
    return min_of(max_of(idle_slots, ahead), min_of(at_once, LEASE_ITEMS_MAX));
}

static Range next_lease(const Scheduler *scheduler, const Share *share, int64_t count) {
    const ScheduledRun *run = share->run;
    Range items = first_playable(share, &run->queued, count);
    bool plenty = run->queued.size > 2 * scheduler->total_slots;
    if (!run->terms.keeps_pairs || !plenty || items.last == run->horizon ||
        range_size(items) == LEASE_ITEMS_MAX || !range_set_has(&run->queued, items.last + 1))
        return items;
    const Job *job = run->terms.job;
    int64_t pair = job->kind->plan(job, items.last).pair_number;
    items.last += pair && pair == job->kind->plan(job, items.last + 1).pair_number;
    return items;
}

static void top_up(Scheduler *scheduler, Member *member, int64_t now_ms) {
    if (member_leased(member) >= member->slots &&
        work_us(member) > member->slots * (int64_t)WORK_LOW_US)
        return;
    do {
        Share *share = choose_share(scheduler, member, FROM_QUEUED, now_ms);
        int64_t count = share ? items_wanted(scheduler, member, share) : 0;
        if (count <= 0) return;
        lease(scheduler, member, share, next_lease(scheduler, share, count), now_ms);
    } while (member_leased(member) < member->slots);
}

void leasing_hand_out(Scheduler *scheduler, int64_t now_ms) {
    int64_t draining = 0;
    for (Member *member = scheduler->members; member; member = member->next) {
        bool idle = member_leased(member) == 0;
        if (idle) member->plays_suspect = false;
        if (member->plays_suspect || member->is_reserved) continue;
        /* A suspect needs a worker with nothing else, so one for each is left to run dry. */
        bool settled = member->heard_ms - member->joined_ms >= SCHEDULER_SETTLE_MS;
        Share *share = settled ? choose_share(scheduler, member, FROM_SUSPECTS, now_ms) : NULL;
        if (share && idle) {
            member->plays_suspect = true;
            lease(scheduler, member, share, first_playable(share, &share->run->suspects, 1),
                  now_ms);
        } else if (share && draining < share->run->suspects.size) {
            draining++;
        } else {
            copies_hand_out_audits(scheduler, member, now_ms);
            top_up(scheduler, member, now_ms);
            copies_race_slow_workers(scheduler, member, now_ms);
        }
    }
}
