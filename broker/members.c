/* The scheduler's books on its workers: their coming and going, and the records that they send. */
#include "broker/scheduler_state.h"

#include "base/memory.h"

/* The link that points to the worker, or would. */
static Member **bucket_link(Scheduler *scheduler, WorkerId id) {
    Member **link = &scheduler->buckets[rng_mix(id) % SCHEDULER_BUCKETS];
    while (*link && (*link)->id != id) link = &(*link)->next_in_bucket;
    return link;
}

Member *scheduler_find_member(Scheduler *scheduler, WorkerId id) {
    return *bucket_link(scheduler, id);
}

Share *scheduler_find_share(Scheduler *scheduler, WorkerId worker, RunToken token) {
    Member *member = scheduler_find_member(scheduler, worker);
    ScheduledRun *run = scheduler_find_run(scheduler, token);
    return member && run ? member_share(member, run) : NULL;
}

const RangeSet *scheduler_leased(Scheduler *scheduler, WorkerId worker, RunToken token) {
    const Member *member = scheduler_find_member(scheduler, worker);
    const Share *share =
        member ? member_existing_share(member, scheduler_find_run(scheduler, token)) : NULL;
    return share ? &share->leased : NULL;
}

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
    run_requeue(share->run, &leased);
    scheduler->taken_back[TAKE_BACK_LOST] += leased.size;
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
    run_requeue(run, &waiting);
    range_set_free(&waiting);
}

void scheduler_hello(Scheduler *scheduler, WorkerId worker, const Hello *hello, int64_t now_ms) {
    Member *member = scheduler_find_member(scheduler, worker);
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
        ScheduledRun *run = scheduler_find_run(scheduler, holding->run);
        if (run) {
            if (is_new) pardon(run, &holding->items);
            reconcile_holding(member_share(member, run), holding, now_ms);
        } else {
            RangeSet dropped = {0};
            range_set_add_all(&dropped, &holding->items);
            scheduler_acknowledge(scheduler, worker, holding->run, (RangeSet){0}, dropped);
        }
    }
}

void scheduler_decline(Scheduler *scheduler, WorkerId worker, RunToken token, int player) {
    Share *share = scheduler_find_share(scheduler, worker, token);
    if (!share) return;
    range_set_add(&share->declined, range_of(player));
    RangeSet kept = {0};
    for (size_t i = 0; i < share->leased.range_count; i++)
        for (int64_t item = share->leased.ranges[i].first; item <= share->leased.ranges[i].last;
             item++)
            if (share_can_play(share, item)) range_set_add(&kept, range_of(item));
    range_set_remove_all(&share->leased, &kept);
    scheduler->taken_back[TAKE_BACK_DECLINED] += share->leased.size;
    share_take_back(share);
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

void scheduler_remove_member(Scheduler *scheduler, Member **link) {
    Member *member = *link;
    while (member->shares) {
        share_take_back(member->shares);
        share_remove(&member->shares);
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
    scheduler->taken_back[departure == DEPARTURE_CRASH ? TAKE_BACK_CRASHED : TAKE_BACK_LEFT] +=
        member_leased(*link);
    if (departure == DEPARTURE_CRASH)
        for (Share *share = (*link)->shares; share; share = share->next)
            blame(scheduler, *link, share);
    scheduler_remove_member(scheduler, link);
}

Offer scheduler_offer(Scheduler *scheduler, WorkerId worker, RunToken token, int64_t item) {
    Share *share = scheduler_find_share(scheduler, worker, token);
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
    Member *member = scheduler_find_member(scheduler, worker);
    Share *share = scheduler_find_share(scheduler, worker, token);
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
