#include "broker/scheduler_state.h"

#include "base/memory.h"

Scheduler *scheduler_new(double audit_rate) {
    Scheduler *scheduler = memory_new(1, sizeof *scheduler);
    scheduler->audit_rate = audit_rate;
    return scheduler;
}

ScheduledRun *scheduler_find_run(const Scheduler *scheduler, RunToken token) {
    ScheduledRun *run = scheduler->runs;
    while (run && run->terms.run != token) run = run->next;
    return run;
}

Share *member_existing_share(const Member *member, const ScheduledRun *run) {
    Share *share = member->shares;
    while (share && share->run != run) share = share->next;
    return share;
}

Share *member_share(Member *member, ScheduledRun *run) {
    Share *share = member_existing_share(member, run);
    if (share) return share;
    share = memory_new(1, sizeof *share);
    *share = (Share){.next = member->shares, .run = run};
    return member->shares = share;
}

int64_t member_leased(const Member *member) {
    int64_t count = 0;
    for (const Share *share = member->shares; share; share = share->next)
        count += share->leased.size + share->copies.size;
    return count;
}

int64_t run_in_play(const ScheduledRun *run) {
    return run->terms.item_count - run->queued.size - run->suspects.size - run->received.size -
           run->stored.size;
}

bool share_is_open(const Share *share, int64_t now_ms) {
    return !range_set_has(&share->declined, EVERY_PLAYER) && now_ms >= share->rests_until_ms;
}

static bool has_declined(const Share *share, int player) {
    return range_set_has(&share->declined, EVERY_PLAYER) || range_set_has(&share->declined, player);
}

bool share_can_play(const Share *share, int64_t item) {
    if (!share->declined.size) return true;
    const Job *job = share->run->terms.job;
    Item planned = job->kind->plan(job, item);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (has_declined(share, planned.players[seat])) return false;
    return true;
}

void share_lease(Share *share, Range items, int64_t now_ms) {
    if (!share->leased.size) share->progress_ms = share->finished_ms = now_ms;
    range_set_remove(&share->run->queued, items);
    range_set_remove(&share->run->suspects, items);
    range_set_add(&share->leased, items);
    range_set_add(&share->in_transit[0], items);
}

void run_requeue(ScheduledRun *run, const RangeSet *items) {
    const RangeSet *suspected = &run->crashed[SCHEDULER_CRASHES_TO_SUSPECT - 1];
    range_set_add_all(&run->queued, items);
    range_set_remove_all(&run->queued, suspected);
    range_set_add_common(&run->suspects, items, suspected);
}

void share_take_back(Share *share) {
    copies_drop(share, &share->copies);
    run_requeue(share->run, &share->leased);
    range_set_add_all(&share->unwanted, &share->leased);
    range_set_free(&share->leased);
}

void share_remove(Share **link) {
    Share *share = *link;
    *link = share->next;
    RangeSet *sets[] = {&share->leased,   &share->in_transit[0], &share->in_transit[1],
                        &share->received, &share->unwanted,      &share->declined,
                        &share->copies,   &share->audits};
    for (size_t i = 0; i < COUNT_OF(sets); i++) range_set_free(sets[i]);
    free(share);
}

/* Actions. */

void scheduler_act(Scheduler *scheduler, Action action) {
    scheduler->actions = memory_reserve(scheduler->actions, &scheduler->action_capacity,
                                        scheduler->action_count + 1, sizeof action);
    scheduler->actions[scheduler->action_count++] = action;
}

void scheduler_acknowledge(Scheduler *scheduler, WorkerId worker, RunToken run, RangeSet stored,
                           RangeSet dropped) {
    if (stored.size || dropped.size) {
        scheduler_act(scheduler, (Action){ACTION_ACK, worker, run, {0}, stored, dropped});
    } else {
        range_set_free(&stored);
        range_set_free(&dropped);
    }
}

const Action *scheduler_next_action(Scheduler *scheduler) {
    if (scheduler->actions_taken < scheduler->action_count)
        return &scheduler->actions[scheduler->actions_taken++];
    for (size_t i = 0; i < scheduler->action_count; i++) {
        range_set_free(&scheduler->actions[i].stored);
        range_set_free(&scheduler->actions[i].dropped);
    }
    scheduler->action_count = scheduler->actions_taken = 0;
    return NULL;
}

/* Runs. */

/* A run may end and come back between two ticks. What was to be said of its end would then make
 * workers drop games that have become theirs again. */
static void withdraw_drops(Scheduler *scheduler, RunToken run) {
    size_t kept = scheduler->actions_taken;
    for (size_t i = kept; i < scheduler->action_count; i++) {
        Action *action = &scheduler->actions[i];
        if (action->type == ACTION_ACK && action->run == run && !action->stored.size) {
            range_set_free(&action->stored);
            range_set_free(&action->dropped);
        } else {
            scheduler->actions[kept++] = *action;
        }
    }
    scheduler->action_count = kept;
}

void scheduler_put_run(Scheduler *scheduler, const RunTerms *terms, const RangeSet *stored) {
    ScheduledRun **link = &scheduler->runs;
    while (*link && (*link)->terms.run != terms->run) link = &(*link)->next;
    if (!*link) {
        *link = memory_new(1, sizeof **link);
        range_set_add_all(&(*link)->stored, stored);
        withdraw_drops(scheduler, terms->run);
    }
    ScheduledRun *run = *link;
    REQUIRE(terms->item_count >= run->terms.item_count);
    range_set_add(&run->queued, (Range){run->terms.item_count + 1, terms->item_count});
    range_set_remove_all(&run->queued, &run->stored);
    run->terms = *terms;
}

void scheduler_remove_run(Scheduler *scheduler, RunToken token) {
    ScheduledRun **link = &scheduler->runs;
    while (*link && (*link)->terms.run != token) link = &(*link)->next;
    ScheduledRun *run = *link;
    if (!run) return;
    for (Member *member = scheduler->members; member; member = member->next) {
        Share **share = &member->shares;
        while (*share && (*share)->run != run) share = &(*share)->next;
        if (!*share) continue;
        RangeSet dropped = {0};
        range_set_add_all(&dropped, &(*share)->leased);
        range_set_add_all(&dropped, &(*share)->copies);
        range_set_add_all(&dropped, &(*share)->received);
        scheduler_acknowledge(scheduler, member->id, token, (RangeSet){0}, dropped);
        share_remove(share);
    }
    *link = run->next;
    RangeSet *sets[] = {&run->queued, &run->suspects, &run->received, &run->stored, &run->copied};
    for (size_t i = 0; i < COUNT_OF(sets); i++) range_set_free(sets[i]);
    for (size_t i = 0; i < COUNT_OF(run->crashed); i++) range_set_free(&run->crashed[i]);
    free(run);
}

void scheduler_set_horizon(Scheduler *scheduler, RunToken token, int64_t last_item) {
    ScheduledRun *run = scheduler_find_run(scheduler, token);
    if (run) run->horizon = last_item;
}

void scheduler_stored(Scheduler *scheduler, RunToken token, const RangeSet *items) {
    ScheduledRun *run = scheduler_find_run(scheduler, token);
    if (!run) return;
    range_set_remove_all(&run->received, items);
    range_set_remove_all(&run->queued, items);
    range_set_add_all(&run->stored, items);
    for (Member *member = scheduler->members; member; member = member->next) {
        Share *share = member_existing_share(member, run);
        if (!share) continue;
        RangeSet stored = {0};
        range_set_add_common(&stored, &share->received, items);
        range_set_remove_all(&share->received, &stored);
        scheduler_acknowledge(scheduler, member->id, token, stored, (RangeSet){0});
    }
}

int64_t scheduler_first_missing(const Scheduler *scheduler, RunToken token) {
    const ScheduledRun *run = scheduler_find_run(scheduler, token);
    return run && range_set_has(&run->stored, 1) ? run->stored.ranges[0].last + 1 : 1;
}

bool scheduler_awaits_commit(const Scheduler *scheduler, RunToken token) {
    const ScheduledRun *run = scheduler_find_run(scheduler, token);
    return run && run->received.size && run->received.size + run->stored.size >= run->horizon;
}

bool scheduler_is_outranked(const Scheduler *scheduler, RunToken token) {
    const ScheduledRun *run = scheduler_find_run(scheduler, token);
    if (!run || !run->queued.size || run_in_play(run)) return false;
    for (const ScheduledRun *other = scheduler->runs; other; other = other->next)
        if (other->terms.priority > run->terms.priority && run_in_play(other)) return true;
    return false;
}

int64_t scheduler_stranded_item(const Scheduler *scheduler, RunToken token) {
    const ScheduledRun *run = scheduler_find_run(scheduler, token);
    if (!run || !(run->queued.size || run->suspects.size)) return 0;
    int64_t item = range_set_front(run->queued.size ? &run->queued : &run->suspects, 1).first;
    for (const Member *member = scheduler->members; member; member = member->next) {
        const Share *share = member_existing_share(member, run);
        if (!share || share_can_play(share, item)) return 0;
    }
    return item;
}

bool scheduler_has_worker_for(const Scheduler *scheduler, RunToken token, int player) {
    const ScheduledRun *run = scheduler_find_run(scheduler, token);
    for (const Member *member = scheduler->members; member; member = member->next) {
        const Share *share = member_existing_share(member, run);
        if (!share || !has_declined(share, player)) return true;
    }
    return false;
}

int64_t scheduler_taken_back(const Scheduler *scheduler, TakeBack cause) {
    return scheduler->taken_back[cause];
}

/* Time. */

/* If the broker itself was stopped for a while, that is not its workers' silence. */
static void excuse_own_absence(Scheduler *scheduler, int64_t now_ms) {
    if (now_ms - scheduler->ticked_ms > 4 * HEARTBEAT_MS) {
        for (Member *member = scheduler->members; member; member = member->next) {
            member->heard_ms = now_ms;
            for (Share *share = member->shares; share; share = share->next)
                share->progress_ms = share->finished_ms = now_ms;
        }
    }
    scheduler->ticked_ms = now_ms;
}

static void age_leases(Scheduler *scheduler, int64_t now_ms) {
    if (now_ms - scheduler->transit_ms < SCHEDULER_TRANSIT_MS) return;
    scheduler->transit_ms = now_ms;
    for (Member *member = scheduler->members; member; member = member->next) {
        for (Share *share = member->shares; share; share = share->next) {
            range_set_free(&share->in_transit[1]);
            share->in_transit[1] = share->in_transit[0];
            share->in_transit[0] = (RangeSet){0};
        }
    }
}

static void review_share(Scheduler *scheduler, WorkerId worker, Share *share, int64_t now_ms) {
    RunToken run = share->run->terms.run;
    if ((share->leased.size || share->copies.size) &&
        now_ms - share->progress_ms >= SCHEDULER_STALL_MS) {
        scheduler->taken_back[TAKE_BACK_STALLED] += share->leased.size;
        share_take_back(share);
        share->rests_until_ms = now_ms + SCHEDULER_STALL_MS;
        scheduler_act(scheduler, (Action){.type = ACTION_STALLED, .worker = worker, .run = run});
    }
    if (!share->unwanted.size) return;
    /* A record must outlive the broker until it is committed, whoever sent the copy that is. */
    range_set_remove_all(&share->unwanted, &share->leased);
    range_set_remove_all(&share->unwanted, &share->copies);
    range_set_remove_all(&share->unwanted, &share->run->received);
    scheduler_acknowledge(scheduler, worker, run, (RangeSet){0}, share->unwanted);
    share->unwanted = (RangeSet){0};
}

void scheduler_tick(Scheduler *scheduler, Leasing leasing, int64_t now_ms) {
    excuse_own_absence(scheduler, now_ms);
    age_leases(scheduler, now_ms);
    for (Member **link = &scheduler->members; *link;) {
        Member *member = *link;
        if (now_ms - member->heard_ms >= SILENCE_MS) {
            scheduler->taken_back[TAKE_BACK_SILENT] += member_leased(member);
            scheduler_act(scheduler, (Action){.type = ACTION_SILENT, .worker = member->id});
            scheduler_remove_member(scheduler, link);
            continue;
        }
        for (Share *share = member->shares; share; share = share->next)
            review_share(scheduler, member->id, share, now_ms);
        link = &member->next;
    }
    if (leasing == LEASING_OPEN) leasing_hand_out(scheduler, now_ms);
}

void scheduler_free(Scheduler *scheduler) {
    if (!scheduler) return;
    while (scheduler->members) scheduler_remove_member(scheduler, &scheduler->members);
    while (scheduler->runs) scheduler_remove_run(scheduler, scheduler->runs->terms.run);
    while (scheduler_next_action(scheduler)) {
    }
    free(scheduler->actions);
    free(scheduler);
}
