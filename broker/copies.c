/* Second copies of a repeatable run's items. One is leased to check another worker's game, or to
 * race a slow worker at the end; either way nothing is lost if it never comes back. */
#include "broker/scheduler_state.h"

#include <math.h>

enum {
    /* A holder is slow when it is this much behind what the idle worker would have needed. */
    SLOW_FACTOR = 2,
    SLOW_MARGIN_MS = 500,
    /* A worker's queue holds about this much work; any more than that, and it has slowed down. */
    QUEUE_MS = 2000,
};

void copies_note_game(Scheduler *scheduler, const Member *member, Share *share, int64_t item) {
    ScheduledRun *run = share->run;
    double rate = run->terms.repeatable && scheduler->members->next ? scheduler->audit_rate : 0;
    if (rate <= 0 || item <= run->terms.analysis_count) return;
    /* A worker's first game is always checked, so that a bad one shows early. */
    share->audit_credit -= rate;
    if (share->audit_credit > 0 || run->audit_count == SCHEDULER_AUDITS_MAX) return;
    share->audit_credit = fmax(0, share->audit_credit + rate) + 1 - rate;
    run->audits[run->audit_count++] = (Audit){item, member->id};
}

static void lease_copy(Scheduler *scheduler, const Member *member, Share *share, int64_t item,
                       int64_t now_ms) {
    if (!share->leased.size && !share->copies.size) share->progress_ms = now_ms;
    range_set_add(&share->copies, range_of(item));
    range_set_add(&share->in_transit[0], range_of(item));
    range_set_add(&share->run->copied, range_of(item));
    scheduler_act(scheduler, (Action){.type = ACTION_LEASE,
                                      .worker = member->id,
                                      .run = share->run->terms.run,
                                      .items = range_of(item)});
}

static bool may_copy(const Share *share, int64_t item) {
    return share_can_play(share, item) && !range_set_has(&share->run->copied, item) &&
           !range_set_has(&share->run->crashed[0], item);
}

/* Audits ride along with ordinary work, one for each slot at the most. */
void copies_hand_out_audits(Scheduler *scheduler, Member *member, int64_t now_ms) {
    for (ScheduledRun *run = scheduler->runs; run; run = run->next) {
        if (!run->audit_count) continue;
        Share *share = member_share(member, run);
        if (!share_is_open(share, now_ms)) continue;
        for (int i = run->audit_count - 1; i >= 0 && share->copies.size < member->slots; i--) {
            Audit audit = run->audits[i];
            if (audit.worker == member->id || !may_copy(share, audit.item)) continue;
            /* A run of high priority is not to wait behind the audits of one that is idle. */
            if (!share->leased.size && member_leased(member) >= member->slots) return;
            run->audits[i] = run->audits[--run->audit_count];
            range_set_add(&share->audits, range_of(audit.item));
            lease_copy(scheduler, member, share, audit.item, now_ms);
        }
    }
}

static bool is_slow(const Member *holder, const Share *held, const Share *idle, int64_t now_ms) {
    /* A worker that has yet to finish an item may be no quicker. */
    int64_t needed_ms = (idle->played ? idle->item_us : held->run->item_us) / 1000;
    if (!idle->played && !held->run->item_us) return false;
    int64_t patience_ms = SLOW_FACTOR * needed_ms + SLOW_MARGIN_MS;
    int64_t queue_ms = held->leased.size / holder->slots * (held->item_us / 1000);
    return now_ms - held->finished_ms > patience_ms || queue_ms > patience_ms + QUEUE_MS;
}

/* From the back, which the holder would reach last. Returns how many slots are still idle. */
static int64_t race(Scheduler *scheduler, const Member *member, Share *share, const RangeSet *items,
                    int64_t idle_slots, int64_t now_ms) {
    for (size_t i = items->range_count; i-- > 0;) {
        for (int64_t item = items->ranges[i].last; item >= items->ranges[i].first; item--) {
            if (!may_copy(share, item)) continue;
            lease_copy(scheduler, member, share, item, now_ms);
            if (--idle_slots == 0) return 0;
        }
    }
    return idle_slots;
}

void copies_race_slow_workers(Scheduler *scheduler, Member *member, int64_t now_ms) {
    int64_t idle_slots = member->slots - member_leased(member);
    if (idle_slots <= 0 || now_ms < member->races_ms) return;
    int64_t idle_before = idle_slots;
    for (ScheduledRun *run = scheduler->runs; run && idle_slots; run = run->next) {
        if (!run->terms.repeatable || !run_in_play(run)) continue;
        Share *share = member_share(member, run);
        if (!share_is_open(share, now_ms)) continue;
        for (Member *holder = scheduler->members; holder && idle_slots; holder = holder->next) {
            const Share *held = member_existing_share(holder, run);
            if (holder != member && held && held->leased.size &&
                is_slow(holder, held, share, now_ms))
                idle_slots = race(scheduler, member, share, &held->leased, idle_slots, now_ms);
        }
    }
    /* Each search looks at every worker, so one that finds nothing is not soon repeated. */
    if (idle_slots == idle_before) member->races_ms = now_ms + HEARTBEAT_MS;
}

void copies_drop(Share *share, const RangeSet *items) {
    RangeSet dropped = {0};
    range_set_add_common(&dropped, &share->copies, items);
    range_set_remove_all(&share->copies, &dropped);
    range_set_remove_all(&share->audits, &dropped);
    range_set_remove_all(&share->run->copied, &dropped);
    range_set_add_all(&share->unwanted, &dropped);
    range_set_free(&dropped);
}

void copies_end_race(Scheduler *scheduler, ScheduledRun *run, int64_t item) {
    if (!range_set_has(&run->copied, item)) return;
    range_set_remove(&run->copied, range_of(item));
    range_set_remove(&run->queued, range_of(item));
    range_set_remove(&run->suspects, range_of(item));
    /* The loser is told to drop it once it is stored, when its hello shows that it still has it. */
    for (Member *member = scheduler->members; member; member = member->next) {
        Share *share = member_existing_share(member, run);
        if (!share) continue;
        range_set_remove(&share->leased, range_of(item));
        range_set_remove(&share->copies, range_of(item));
    }
}
