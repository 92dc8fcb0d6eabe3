#include "broker/scheduler_state.h"

#include "base/memory.h"

Scheduler *scheduler_new(double audit_rate) {
    Scheduler *scheduler = memory_new(1, sizeof *scheduler);
    scheduler->audit_rate = audit_rate;
    return scheduler;
}

static ScheduledRun *find_run(const Scheduler *scheduler, RunToken token) {
    ScheduledRun *run = scheduler->runs;
    while (run && run->terms.run != token) run = run->next;
    return run;
}

/* The link that points to the worker, or would. */
static Member **bucket_link(Scheduler *scheduler, WorkerId id) {
    Member **link = &scheduler->buckets[rng_mix(id) % SCHEDULER_BUCKETS];
    while (*link && (*link)->id != id) link = &(*link)->next_in_bucket;
    return link;
}

static Member *find_member(Scheduler *scheduler, WorkerId id) {
    return *bucket_link(scheduler, id);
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

/* NULL if the worker or the run is unknown. */
static Share *find_share(Scheduler *scheduler, WorkerId worker, RunToken token) {
    Member *member = find_member(scheduler, worker);
    ScheduledRun *run = find_run(scheduler, token);
    return member && run ? member_share(member, run) : NULL;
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

static void requeue(ScheduledRun *run, const RangeSet *items) {
    const RangeSet *suspected = &run->crashed[SCHEDULER_CRASHES_TO_SUSPECT - 1];
    range_set_add_all(&run->queued, items);
    range_set_remove_all(&run->queued, suspected);
    range_set_add_common(&run->suspects, items, suspected);
}

static void take_back(Share *share) {
    copies_drop(share, &share->copies);
    requeue(share->run, &share->leased);
    range_set_add_all(&share->unwanted, &share->leased);
    range_set_free(&share->leased);
}

/* Unlinks the share that `link` points to. */
static void remove_share(Share **link) {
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

/* Takes the two sets. */
static void acknowledge(Scheduler *scheduler, WorkerId worker, RunToken run, RangeSet stored,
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
        acknowledge(scheduler, member->id, token, (RangeSet){0}, dropped);
        remove_share(share);
    }
    *link = run->next;
    RangeSet *sets[] = {&run->queued, &run->suspects, &run->received, &run->stored, &run->copied};
    for (size_t i = 0; i < COUNT_OF(sets); i++) range_set_free(sets[i]);
    for (size_t i = 0; i < COUNT_OF(run->crashed); i++) range_set_free(&run->crashed[i]);
    free(run);
}

void scheduler_set_horizon(Scheduler *scheduler, RunToken token, int64_t last_item) {
    ScheduledRun *run = find_run(scheduler, token);
    if (run) run->horizon = last_item;
}

void scheduler_stored(Scheduler *scheduler, RunToken token, const RangeSet *items) {
    ScheduledRun *run = find_run(scheduler, token);
    if (!run) return;
    range_set_remove_all(&run->received, items);
    range_set_add_all(&run->stored, items);
    for (Member *member = scheduler->members; member; member = member->next) {
        Share *share = member_existing_share(member, run);
        if (!share) continue;
        RangeSet stored = {0};
        range_set_add_common(&stored, &share->received, items);
        range_set_remove_all(&share->received, &stored);
        acknowledge(scheduler, member->id, token, stored, (RangeSet){0});
    }
}

int64_t scheduler_first_missing(const Scheduler *scheduler, RunToken token) {
    const ScheduledRun *run = find_run(scheduler, token);
    return run && range_set_has(&run->stored, 1) ? run->stored.ranges[0].last + 1 : 1;
}

bool scheduler_awaits_commit(const Scheduler *scheduler, RunToken token) {
    const ScheduledRun *run = find_run(scheduler, token);
    return run && run->received.size && run->received.size + run->stored.size >= run->horizon;
}

bool scheduler_is_outranked(const Scheduler *scheduler, RunToken token) {
    const ScheduledRun *run = find_run(scheduler, token);
    if (!run || !run->queued.size || run_in_play(run)) return false;
    for (const ScheduledRun *other = scheduler->runs; other; other = other->next)
        if (other->terms.priority > run->terms.priority && run_in_play(other)) return true;
    return false;
}

int64_t scheduler_stranded_item(const Scheduler *scheduler, RunToken token) {
    const ScheduledRun *run = find_run(scheduler, token);
    if (!run || !(run->queued.size || run->suspects.size)) return 0;
    int64_t item = range_set_front(run->queued.size ? &run->queued : &run->suspects, 1).first;
    for (const Member *member = scheduler->members; member; member = member->next) {
        const Share *share = member_existing_share(member, run);
        if (!share || share_can_play(share, item)) return 0;
    }
    return item;
}

bool scheduler_has_worker_for(const Scheduler *scheduler, RunToken token, int player) {
    const ScheduledRun *run = find_run(scheduler, token);
    for (const Member *member = scheduler->members; member; member = member->next) {
        const Share *share = member_existing_share(member, run);
        if (!share || !has_declined(share, player)) return true;
    }
    return false;
}

/* Workers. */

/* What the worker holds and we did not know of is its own if nobody else has it: that is how a
 * restarted broker keeps the games in progress. */
static void reconcile_holding(Share *share, const Holding *holding, int64_t now_ms) {
    ScheduledRun *run = share->run;
    if (holding->progress != share->progress) share->progress_ms = now_ms;
    share->progress = holding->progress;

    RangeSet adopted = {0};
    if (share_is_open(share, now_ms)) range_set_add_common(&adopted, &holding->items, &run->queued);
    range_set_remove(&adopted, (Range){run->horizon + 1, run->terms.item_count});
    for (size_t i = 0; i < adopted.range_count; i++) share_lease(share, adopted.ranges[i], now_ms);
    range_set_free(&adopted);
    range_set_add_all(&share->unwanted, &holding->items);
}

/* What we leased and the worker does not hold never reached it. */
static void requeue_unheld(Scheduler *scheduler, Share *share, const Hello *hello) {
    RangeSet lost = {0};
    range_set_add_all(&lost, &share->leased);
    range_set_add_all(&lost, &share->copies);
    range_set_remove_all(&lost, &share->in_transit[0]);
    range_set_remove_all(&lost, &share->in_transit[1]);
    for (size_t i = 0; i < hello->holding_count; i++)
        if (hello->holdings[i].run == share->run->terms.run)
            range_set_remove_all(&lost, &hello->holdings[i].items);
    RangeSet leased = {0};
    range_set_add_common(&leased, &lost, &share->leased);
    range_set_remove_all(&share->leased, &leased);
    requeue(share->run, &leased);
    scheduler->recalled[RECALL_LOST] += leased.size;
    copies_drop(share, &lost);
    range_set_free(&leased);
    range_set_free(&lost);
}

/* A connection that closes is taken for a crash. A worker that comes back with the items has shown
 * that it was none. */
static void pardon(ScheduledRun *run, const RangeSet *items) {
    for (int level = 0; level < SCHEDULER_CRASHES_TO_FAIL; level++) {
        range_set_remove_all(&run->crashed[level], items);
        if (level + 1 < SCHEDULER_CRASHES_TO_FAIL)
            range_set_add_common(&run->crashed[level], items, &run->crashed[level + 1]);
    }
    RangeSet waiting = {0};
    range_set_add_common(&waiting, items, &run->suspects);
    range_set_remove_all(&run->suspects, &waiting);
    requeue(run, &waiting);
    range_set_free(&waiting);
}

void scheduler_hello(Scheduler *scheduler, WorkerId worker, const Hello *hello, int64_t now_ms) {
    Member *member = find_member(scheduler, worker);
    bool is_new = !member;
    if (is_new) {
        Member **link = &scheduler->members;
        while (*link) link = &(*link)->next;
        member = *link = memory_new(1, sizeof *member);
        member->id = worker;
        member->joined_ms = now_ms;
        *bucket_link(scheduler, worker) = member;
    }
    scheduler->total_slots += hello->slots - member->slots;
    member->slots = hello->slots;
    member->heard_ms = now_ms;
    for (Share *share = member->shares; share; share = share->next)
        requeue_unheld(scheduler, share, hello);
    for (size_t i = 0; i < hello->holding_count; i++) {
        const Holding *holding = &hello->holdings[i];
        ScheduledRun *run = find_run(scheduler, holding->run);
        if (run) {
            if (is_new) pardon(run, &holding->items);
            reconcile_holding(member_share(member, run), holding, now_ms);
        } else {
            RangeSet dropped = {0};
            range_set_add_all(&dropped, &holding->items);
            acknowledge(scheduler, worker, holding->run, (RangeSet){0}, dropped);
        }
    }
}

void scheduler_decline(Scheduler *scheduler, WorkerId worker, RunToken token, int player) {
    Share *share = find_share(scheduler, worker, token);
    if (!share) return;
    range_set_add(&share->declined, range_of(player));
    RangeSet kept = {0};
    for (size_t i = 0; i < share->leased.range_count; i++)
        for (int64_t item = share->leased.ranges[i].first; item <= share->leased.ranges[i].last;
             item++)
            if (share_can_play(share, item)) range_set_add(&kept, range_of(item));
    range_set_remove_all(&share->leased, &kept);
    scheduler->recalled[RECALL_DECLINED] += share->leased.size;
    take_back(share);
    share->leased = kept;
}

/* A crash casts suspicion on all that was in play, but only a crash with one item proves much. */
static void blame(Scheduler *scheduler, const Member *member, const Share *share) {
    ScheduledRun *run = share->run;
    RangeSet blamed = {0};
    int64_t most = leasing_items_in_play(member, share);
    for (size_t i = 0; i < share->leased.range_count && blamed.size < most; i++) {
        Range range = share->leased.ranges[i];
        if (range_size(range) > most - blamed.size)
            range.last = range.first + most - blamed.size - 1;
        range_set_add(&blamed, range);
    }
    int levels =
        member_leased(member) == 1 ? SCHEDULER_CRASHES_TO_FAIL : SCHEDULER_CRASHES_TO_SUSPECT;
    for (int level = levels - 1; level > 0; level--)
        range_set_add_common(&run->crashed[level], &blamed, &run->crashed[level - 1]);
    range_set_add_all(&run->crashed[0], &blamed);
    if (blamed.size == 1 &&
        range_set_has(&run->crashed[SCHEDULER_CRASHES_TO_FAIL - 1], blamed.ranges[0].first))
        scheduler_act(scheduler, (Action){.type = ACTION_FAIL,
                                          .worker = member->id,
                                          .run = run->terms.run,
                                          .items = blamed.ranges[0]});
    range_set_free(&blamed);
}

/* Unlinks the member that `link` points to. */
static void remove_member(Scheduler *scheduler, Member **link) {
    Member *member = *link;
    while (member->shares) {
        take_back(member->shares);
        remove_share(&member->shares);
    }
    scheduler->total_slots -= member->slots;
    *bucket_link(scheduler, member->id) = member->next_in_bucket;
    *link = member->next;
    free(member);
}

void scheduler_depart(Scheduler *scheduler, WorkerId worker, Departure departure) {
    Member **link = &scheduler->members;
    while (*link && (*link)->id != worker) link = &(*link)->next;
    if (!*link) return;
    scheduler->recalled[departure == DEPARTURE_CRASH ? RECALL_CRASHED : RECALL_LEFT] +=
        member_leased(*link);
    if (departure == DEPARTURE_CRASH)
        for (Share *share = (*link)->shares; share; share = share->next)
            blame(scheduler, *link, share);
    remove_member(scheduler, link);
}

Offer scheduler_offer(Scheduler *scheduler, WorkerId worker, RunToken token, int64_t item) {
    Share *share = find_share(scheduler, worker, token);
    if (!share) return OFFER_UNWANTED;
    if (range_set_has(&share->audits, item)) {
        copies_drop(share, &(RangeSet){&(Range){item, item}, 1, 1, 1});
        return OFFER_AUDIT;
    }
    if (range_set_has(&share->leased, item) || range_set_has(&share->copies, item))
        return OFFER_WANTED;
    range_set_add(&share->unwanted, range_of(item));
    return OFFER_UNWANTED;
}

static void add_to_mean(int64_t *mean, int64_t *count, int64_t value) {
    enum { MEAN_OVER = 64 };
    ++*count;
    *mean += (value - *mean) / (*count < MEAN_OVER ? *count : MEAN_OVER);
}

void scheduler_accept(Scheduler *scheduler, WorkerId worker, RunToken token, int64_t item,
                      int64_t duration_us, int64_t now_ms) {
    /* A worker may claim any duration, and one absurd claim must not starve the run for good. */
    const int64_t longest_us = INT64_C(24) * 3600 * 1000 * 1000;
    Member *member = find_member(scheduler, worker);
    Share *share = find_share(scheduler, worker, token);
    REQUIRE(member && share &&
            (range_set_has(&share->leased, item) || range_set_has(&share->copies, item)));
    ScheduledRun *run = share->run;
    copies_end_race(scheduler, run, item);
    range_set_remove(&share->leased, range_of(item));
    range_set_add(&share->received, range_of(item));
    range_set_add(&run->received, range_of(item));
    share->progress_ms = share->finished_ms = member->heard_ms = now_ms;
    if (duration_us > longest_us) duration_us = longest_us;
    add_to_mean(&share->item_us, &share->played, duration_us);
    add_to_mean(&run->item_us, &run->played, duration_us);
    run->used_us += duration_us;
    copies_note_game(scheduler, member, share, item);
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
        scheduler->recalled[RECALL_STALLED] += share->leased.size;
        take_back(share);
        share->rests_until_ms = now_ms + SCHEDULER_STALL_MS;
        scheduler_act(scheduler, (Action){.type = ACTION_STALLED, .worker = worker, .run = run});
    }
    if (!share->unwanted.size) return;
    /* A record must outlive the broker until it is committed, whoever sent the copy that is. */
    range_set_remove_all(&share->unwanted, &share->leased);
    range_set_remove_all(&share->unwanted, &share->copies);
    range_set_remove_all(&share->unwanted, &share->run->received);
    acknowledge(scheduler, worker, run, (RangeSet){0}, share->unwanted);
    share->unwanted = (RangeSet){0};
}

void scheduler_tick(Scheduler *scheduler, Leasing leasing, int64_t now_ms) {
    excuse_own_absence(scheduler, now_ms);
    age_leases(scheduler, now_ms);
    for (Member **link = &scheduler->members; *link;) {
        Member *member = *link;
        if (now_ms - member->heard_ms >= SILENCE_MS) {
            scheduler->recalled[RECALL_SILENT] += member_leased(member);
            scheduler_act(scheduler, (Action){.type = ACTION_SILENT, .worker = member->id});
            remove_member(scheduler, link);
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
    while (scheduler->members) remove_member(scheduler, &scheduler->members);
    while (scheduler->runs) scheduler_remove_run(scheduler, scheduler->runs->terms.run);
    while (scheduler_next_action(scheduler)) {
    }
    free(scheduler->actions);
    free(scheduler);
}
