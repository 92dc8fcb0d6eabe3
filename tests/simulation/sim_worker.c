/* A worker: the real liaison and backlog, and slots whose games take virtual time. */
#include "kinds/kinds.h"
#include "tests/simulation/world.h"

enum {
    SLOW_FACTOR = 10,
    LIE_PERCENT = 20,
    SEARCH_MS = 2500, /* A new worker may try the standby first. */
};

static const Endpoint BROKERS[BROKERS_MAX] = {{"0"}, {"1"}};

/* Which of its finished records are in the message is known only once it has been unpacked. */
static Items items_in(const SimWorker *worker, const Message *message) {
    Buffer bytes = {0};
    message_pack(&bytes, message);
    MessageUnpacker *unpacker = worker->world->simulation->unpacker;
    Message read;
    REQUIRE(message_unpack(unpacker, bytes.data, bytes.length, &read, &(Error){0}) == UNPACKED);
    Items items = 0;
    for (size_t i = 0; i < read.records.count; i++) items |= item_bit(read.records.records[i].item);
    buffer_free(&bytes);
    return items;
}

static bool is_resent(SimWorker *worker, const Message *message) {
    Items *sent = &worker->sent[message->records.run - 1], before = *sent;
    *sent |= items_in(worker, message);
    return *sent == before;
}

static void send_message(Uplink *uplink, const Message *message) {
    SimWorker *worker = (SimWorker *)uplink;
    Bug bug = worker->world->bug;
    promises_see_worker_send(worker, message);
    if (message->type == MESSAGE_RECORDS && (bug == BUG_NO_RESEND || bug == BUG_FORGET_ONCE_SENT) &&
        is_resent(worker, message))
        return;
    network_to_broker(worker->world, worker, message);
}

static void forget_sent(SimWorker *worker) {
    for (int run = 0; run < RUNS_MAX; run++) {
        Ack ack = {.run = (RunToken)run + 1};
        for (; worker->sent[run]; worker->sent[run] &= worker->sent[run] - 1)
            range_set_add(&ack.stored, range_of(items_first(worker->sent[run])));
        backlog_ack(worker->liaison.backlog, &ack);
        range_set_free(&ack.stored);
    }
}

static bool connect_to(Uplink *uplink, const Endpoint *broker, Error *err) {
    (void)err;
    SimWorker *worker = (SimWorker *)uplink;
    worker->broker = (int)(broker - BROKERS);
    worker->connection = ++worker->world->serial;
    trace_event(worker->world, "worker %d dials broker %d", worker->index, worker->broker);
    return true;
}

static void start(SimWorker *worker) {
    static const char *const no_engines[] = {NULL};
    static const char *const names[WORKERS_MAX] = {"0", "1", "2", "3"};
    World *world = worker->world;
    worker->node.alive = true;
    worker->busy_ms = world->now_ms + SEARCH_MS;
    worker->uplink = (Uplink){.send = send_message, .connect = connect_to};
    worker->liaison =
        (Liaison){.uplink = &worker->uplink,
                  .backlog = backlog_new(&(Equipment){.kinds = KINDS}),
                  .id = (WorkerId)++world->serial * WORKERS_MAX + (WorkerId)worker->index,
                  .hello = {.name = names[worker->index],
                            .host = "h",
                            .version = "1",
                            .slots = worker->slot_count,
                            .engines = no_engines},
                  .brokers = BROKERS,
                  .broker_count = (size_t)world->broker_count};
    Error err;
    REQUIRE(liaison_start(&worker->liaison, world->now_ms, &err));
}

void sim_worker_end(SimWorker *worker, WorkerEnd end, int64_t starts_ms) {
    World *world = worker->world;
    Backlog *backlog = worker->liaison.backlog;
    backlog_stop(backlog);
    for (int i = 0; i < worker->slot_count; i++) {
        if (worker->slots[i].task.run) backlog_abandon(backlog, &worker->slots[i].task);
        buffer_free(&worker->slots[i].task.text);
    }
    if (end == END_GOODBYE) liaison_leave(&worker->liaison, world->now_ms);
    /* Nothing closes the connections of a machine that has lost its power. */
    if (end == END_POWER_CUT) worker->cut_until_ms = later(worker->cut_until_ms, starts_ms);
    worker->connection = 0;
    worker->closes_ms = world->now_ms + world->latency_ms;
    for (int run = 0; run < RUNS_MAX; run++) {
        world->runs[run].orphans |= worker->held[run];
        worker->held[run] = worker->finished[run] = worker->sent[run] = 0;
    }
    backlog_free(backlog);
    node_stop(&worker->node, starts_ms);
}

static void finish(SimWorker *worker, SimSlot *slot) {
    World *world = worker->world;
    Simulation *simulation = world->simulation;
    Task *task = &slot->task;
    Item item = task->item;
    item.stream += world->bug == BUG_WRONG_STREAM && worker->index == 1;
    Record record;
    Error err;
    REQUIRE(task->job->kind->play(task->job, &item, task->has_opening ? &task->opening : NULL,
                                  simulation->referee, &record, &err) == PLAYER_OK);
    record.duration_us = (slot->ends_ms - slot->began_ms) * 1000;
    if (worker->lies && world_chance(world, LIE_PERCENT)) {
        world_count(world, TALLY_ILLEGAL_RECORD);
        record.ply_count--;
    }
    simulation->record.length = 0;
    message_pack_record(&simulation->record, item.number, &record);
    worker->finished[task->run_id - 1] |= item_bit(item.number);
    backlog_finish(worker->liaison.backlog, task, &record, &simulation->record, world->now_ms);
}

static void begin(SimWorker *worker, SimSlot *slot) {
    World *world = worker->world;
    Task *task = &slot->task;
    while (backlog_take(worker->liaison.backlog, task)) {
        const int *players = task->item.players;
        if (players[COLOR_WHITE] == worker->lacks || players[COLOR_BLACK] == worker->lacks) {
            world_count(world, TALLY_DECLINE);
            backlog_decline(worker->liaison.backlog, task, worker->lacks, "it would not start");
            continue;
        }
        int64_t item_ms = world->runs[task->run_id - 1].item_ms;
        if (world->now_ms < worker->slow_until_ms) item_ms *= SLOW_FACTOR;
        slot->began_ms = world->now_ms;
        slot->ends_ms = world->now_ms + world_draw(world, 1 + item_ms / 2, item_ms * 3 / 2);
        if (world->now_ms < worker->slow_until_ms)
            world->calm_ms = later(world->calm_ms, slot->ends_ms);
        return;
    }
}

/* Returns false if its game has crashed the worker. */
static bool work(SimWorker *worker, SimSlot *slot) {
    World *world = worker->world;
    Task *task = &slot->task;
    if (task->run && task->pulse.stop) backlog_abandon(worker->liaison.backlog, task);
    if (task->run && slot->ends_ms != NEVER) pulse_beat(&task->pulse);
    if (task->run && slot->ends_ms <= world->now_ms) {
        if (task->item.number == world->runs[task->run_id - 1].poison) return false;
        finish(worker, slot);
    }
    if (!task->run) begin(worker, slot);
    return true;
}

void sim_worker_turn(SimWorker *worker) {
    World *world = worker->world;
    if (!worker->node.alive) start(worker);
    Delivery delivery;
    Error err;
    while (network_receive(world, &worker->node, worker->connection, &delivery)) {
        Message *message = &delivery.message;
        trace_message(world, "worker", worker->index, message);
        if (message->type == MESSAGE_ACK && world->bug == BUG_IGNORE_DROPS)
            message->ack.dropped = (RangeSet){0};
        promises_see_worker_receive(worker, message);
        REQUIRE(liaison_receive(&worker->liaison, &delivery, world->now_ms, &err));
    }
    int64_t ends_ms = NEVER;
    for (SimSlot *slot = worker->slots; slot < worker->slots + worker->slot_count; slot++) {
        if (!work(worker, slot)) {
            trace_event(world, "worker %d dies of poison", worker->index);
            world->orphaned_ms = world->now_ms;
            sim_worker_end(worker, END_KILLED, world->now_ms + world_draw(world, 10, 1000));
            return;
        }
        if (!slot->task.run) continue;
        ends_ms = earlier(ends_ms, slot->ends_ms);
        worker->busy_ms = later(worker->busy_ms, world->now_ms);
    }
    REQUIRE(liaison_tick(&worker->liaison, world->now_ms, &worker->node.next_ms, &err));
    if (world->bug == BUG_FORGET_ONCE_SENT) forget_sent(worker);
    worker->node.next_ms = earlier(worker->node.next_ms, ends_ms);
}
