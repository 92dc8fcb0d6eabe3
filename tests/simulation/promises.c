/* The checks. They see only what crosses the edges of the real code, and the model's own truth. */
#include "tests/simulation/world.h"

#include <stdarg.h>

enum {
    LEASE_AGAIN_MS = 10000,
    /* Two stalls, each with its rest, and the longest runs played by one slot. */
    RUNS_END_MS = 4 * SCHEDULER_STALL_MS + 180000,
    /* For a worker to find the broker that serves, and hear from it. */
    LET_GO_MS = SILENCE_MS + 4000,
};

PRINTF_LIKE(3, 4) static void breach(World *world, Promise promise, const char *format, ...) {
    if (world->verdict.broken) return;
    world->verdict.broken = promise;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(world->verdict.detail, sizeof world->verdict.detail, format, arguments);
    va_end(arguments);
    trace_event(world, "BROKEN %s: %s", PROMISE_TEXTS[promise], world->verdict.detail);
}

static void expect_none(World *world, Promise promise, const SimRun *run, Items items) {
    if (items)
        breach(world, promise, "game %d of run %d", items_first(items),
               (int)(run - world->runs) + 1);
}

static Items items_of_set(const RangeSet *set) {
    Items items = 0;
    for (size_t i = 0; i < set->range_count; i++) items |= items_of(set->ranges[i]);
    return items;
}

void promises_see_broker_send(const SimBroker *broker, const Message *message) {
    World *world = broker->world;
    if (message->type == MESSAGE_ACK) {
        RunToken index = message->ack.run - 1;
        const SimRun *run = &world->runs[index];
        expect_none(world, PROMISE_COMMIT_FIRST, run,
                    items_of_set(&message->ack.stored) & ~run->committed);
        /* Until the commit, a record that the broker has taken could be lost with the broker. */
        if (run->state == ROW_RUNNING && run->dequeued_epoch <= broker->handed_epochs[index])
            expect_none(world, PROMISE_RECORDS_KEPT, run,
                        items_of_set(&message->ack.dropped) & broker->handed[index] & ~run->stored);
    } else if (message->type == MESSAGE_LEASE) {
        SimRun *run = &world->runs[message->lease.run - 1];
        run->orphans &= ~items_of(message->lease.items);
        int64_t before = (message->lease.items.last - 1) / ROUND_ITEMS * ROUND_ITEMS;
        if (run->staged)
            expect_none(world, PROMISE_STAGES_WAIT, run,
                        items_of((Range){1, before}) & ~run->committed);
    }
}

static void expect_planned(World *world, const SimRun *run, const GameRow *row) {
    int64_t number = row->item.number;
    if (number > run->item_count || strcmp(row->moves, run->script->moves[number]) != 0)
        expect_none(world, PROMISE_AS_PLANNED, run, item_bit(number));
}

void promises_see_claim(SimBroker *broker, Claim claim) {
    int64_t index = claim.run_id - 1;
    if (broker->handed_epochs[index] != claim.epoch) broker->handed[index] = 0;
    broker->handed_epochs[index] = claim.epoch;
}

void promises_see_post(SimBroker *broker, const Memo *memo) {
    if (memo->type != MEMO_GAME && memo->type != MEMO_AUDIT) return;
    World *world = broker->world;
    int64_t index = memo->claim.run_id - 1;
    const SimRun *run = &world->runs[index];
    Items item = item_bit(memo->game.row.item.number);
    if (memo->type == MEMO_AUDIT) {
        world_count(world, TALLY_AUDIT);
        expect_planned(world, run, &memo->game.row);
        /* The clerk compares an audit with a game that it was handed earlier. */
        expect_none(world, PROMISE_HANDED_ONCE, run, item & ~broker->handed[index]);
    } else {
        expect_none(world, PROMISE_HANDED_ONCE, run, item & broker->handed[index]);
        broker->handed[index] |= item;
    }
}

void promises_see_worker_send(SimWorker *worker, const Message *message) {
    if (message->type != MESSAGE_HELLO) return;
    memset(worker->held, 0, sizeof worker->held);
    for (size_t i = 0; i < message->hello.holding_count; i++) {
        const Holding *holding = &message->hello.holdings[i];
        worker->held[holding->run - 1] = items_of_set(&holding->items);
    }
    for (int run = 0; run < RUNS_MAX; run++)
        expect_none(worker->world, PROMISE_RECORDS_KEPT, &worker->world->runs[run],
                    worker->finished[run] & ~worker->held[run]);
}

void promises_see_worker_receive(SimWorker *worker, const Message *message) {
    if (message->type == MESSAGE_LEASE)
        worker->held[message->lease.run - 1] |= items_of(message->lease.items);
    if (message->type == MESSAGE_ACK)
        worker->finished[message->ack.run - 1] &=
            ~(items_of_set(&message->ack.stored) | items_of_set(&message->ack.dropped));
}

void promises_see_insert(World *world, const SimRun *run, const GameRow *row) {
    world_count(world, TALLY_GAME);
    expect_none(world, PROMISE_STORED_ONCE, run, run->stored & item_bit(row->item.number));
    expect_planned(world, run, row);
}

void promises_see_failure(World *world, const SimRun *run, const char *text) {
    char name[32];
    snprintf(name, sizeof name, "game %" PRId64 " ", run->poison);
    if (run->poison && strncmp(text, name, strlen(name)) == 0)
        world_count(world, TALLY_POISON_NAMED);
    else
        breach(world, PROMISE_ONLY_POISON_FAILS, "run %d: %s", (int)(run - world->runs) + 1, text);
}

/* Games can only be leased again if some worker has room for them. */
static bool has_idle_worker(const World *world) {
    for (int i = 0; i < world->worker_count; i++) {
        const SimWorker *worker = &world->workers[i];
        if (worker->node.alive && !worker->lies && worker->lacks == NOBODY && !worker->was_stuck &&
            world->now_ms - worker->busy_ms > 2 * HEARTBEAT_MS)
            return true;
    }
    return false;
}

static void review_orphans(World *world, int index) {
    SimRun *run = &world->runs[index];
    run->orphans &= ~run->stored;
    if (!run->orphans || run->state == ROW_FAILED) return;
    if (world->now_ms < later(world->calm_ms, world->orphaned_ms) + LEASE_AGAIN_MS) return;
    for (int i = 0; i < world->worker_count; i++) run->orphans &= ~world->workers[i].held[index];
    if (run->staged)
        run->orphans &= items_of(
            (Range){1, (items_first(~run->stored >> 1) / ROUND_ITEMS + 1) * (int64_t)ROUND_ITEMS});
    if (has_idle_worker(world)) expect_none(world, PROMISE_LEASED_AGAIN, run, run->orphans);
}

static bool holds_nothing(const SimWorker *worker) {
    const Backlog *backlog = worker->liaison.backlog;
    return !worker->node.alive || (!backlog_waiting(backlog) && !backlog_playing(backlog) &&
                                   backlog_due_ms(backlog) == NEVER);
}

bool promises_review(World *world) {
    for (int i = 0; i < world->run_count; i++) {
        const SimRun *run = &world->runs[i];
        review_orphans(world, i);
        if (run->state == ROW_FINISHED || run->state == ROW_FAILED) continue;
        world->played_ms = world->now_ms;
        if (world->now_ms > world->calm_ms + RUNS_END_MS)
            expect_none(world, PROMISE_RUNS_END, run, ~run->stored & ~item_bit(0));
    }
    bool done = world->played_ms < world->now_ms;
    for (int i = 0; done && i < world->worker_count; i++) {
        done = holds_nothing(&world->workers[i]);
        if (!done && world->now_ms > later(world->calm_ms, world->played_ms) + LET_GO_MS)
            breach(world, PROMISE_NOTHING_HELD, "worker %d", i);
    }
    return done || world->verdict.broken;
}
