/* What goes wrong, and when. */
#include "tests/simulation/world.h"

enum {
    FAULT_KIND_COUNT = TALLY_PAUSE + 1,
    SESSION_TIMEOUT_MS = 15000, /* After which the database ends a frozen broker's session. */
};

void faults_plan(World *world) {
    /* Few kinds in a seed, so that each can come several times and pile up. */
    uint64_t kinds = rng_next(&world->rng);
    if (world_chance(world, 50)) kinds &= rng_next(&world->rng);
    if (!(kinds & ((1U << FAULT_KIND_COUNT) - 1))) return;
    int64_t gap_ms = world_chance(world, 50) ? world->runs[0].item_ms + 100 : 1500;
    int64_t at_ms = world->now_ms;
    world->fault_count = (int)world_draw(world, 1, FAULTS_MAX);
    for (int i = world->fault_count - 1; i >= 0; i--) {
        int64_t kind = 0;
        do kind = world_draw(world, 0, FAULT_KIND_COUNT - 1);
        while (!(kinds >> kind & 1));
        at_ms += world_draw(world, 0, gap_ms);
        world->faults[i] = (PlannedFault){at_ms, (Tally)kind};
    }
}

int64_t faults_next_ms(const World *world) {
    int64_t next_ms = world->fault_count ? world->faults[world->fault_count - 1].at_ms : NEVER;
    for (const SimRun *run = world->runs; run < world->runs + world->run_count; run++)
        if (run->state == ROW_PAUSED) next_ms = earlier(next_ms, run->resumes_ms);
    return earlier(next_ms, world->session_ends_ms);
}

/* Mostly short, and sometimes long enough for one side to give the other up. */
static int64_t draw_end_ms(World *world) {
    int64_t length_ms = world_draw(world, 1, 1500);
    if (world_chance(world, 20)) length_ms += world_draw(world, 0, SILENCE_MS + 2000);
    return world->now_ms + length_ms;
}

static bool stick_slot(SimWorker *worker) {
    SimSlot *slot = &worker->slots[world_draw(worker->world, 0, worker->slot_count - 1)];
    /* It can take a minute to get over, so it is kept rare. */
    if (!slot->task.run || !world_chance(worker->world, 30)) return false;
    slot->ends_ms = NEVER;
    return worker->was_stuck = true;
}

static bool spend_crash(World *world) { return world->crashes_left-- > 0; }

static bool strike_worker(World *world, SimWorker *worker, Tally kind, int64_t end_ms) {
    if (!worker->node.alive) return false;
    switch (kind) {
    case TALLY_CUT_LINK: worker->cut_until_ms = later(worker->cut_until_ms, end_ms); return true;
    case TALLY_WORKER_FREEZE: worker->node.thaws_ms = end_ms; return true;
    case TALLY_SLOW_WORKER: worker->slow_until_ms = end_ms; return true;
    case TALLY_STUCK_SLOT: return stick_slot(worker);
    case TALLY_WORKER_GOODBYE:
        /* One that is not heard looks like a crash. */
        if (world->now_ms < later(world->bad_network_until_ms, worker->cut_until_ms) &&
            !spend_crash(world))
            return false;
        sim_worker_end(worker, END_GOODBYE, end_ms);
        return true;
    case TALLY_BROKEN_LINK:
        /* ZeroMQ dials again by itself, and the liaison never knows. */
        worker->connection = ++world->serial;
        return true;
    default:
        if (!spend_crash(world)) return false;
        /* The first worker always comes back, so that the runs can end. */
        bool for_good = worker->index > 0 && world_chance(world, 30);
        sim_worker_end(worker, kind == TALLY_WORKER_KILL ? END_KILLED : END_POWER_CUT,
                       for_good ? NEVER : end_ms);
        return true;
    }
}

static bool strike_broker(World *world, SimBroker *broker, Tally kind, int64_t *end_ms) {
    if (!broker->node.alive || broker->node.thaws_ms > world->now_ms) return false;
    if (kind == TALLY_BROKER_KILL) {
        sim_broker_end(broker, *end_ms);
        return true;
    }
    if (world->leader == broker->index && world_chance(world, 10)) {
        world->session_ends_ms = world->now_ms + SESSION_TIMEOUT_MS;
        *end_ms += SESSION_TIMEOUT_MS;
    }
    broker->node.thaws_ms = *end_ms;
    return true;
}

static bool give_order(World *world, SimRun *run, Tally kind, int64_t end_ms) {
    if (run->state == ROW_FAILED || run->state == ROW_PAUSED) return false;
    if (kind == TALLY_PAUSE) {
        if (run->state == ROW_FINISHED) return false;
        run->state = ROW_PAUSED;
        run->resumes_ms = end_ms;
    } else if (kind == TALLY_DISCARD) {
        /* As when a worker is barred. */
        Items discarded = run->stored & rng_next(&world->rng);
        if (!discarded) return false;
        run->stored &= ~discarded;
        run->dequeued_epoch = ++run->epoch;
        if (run->state == ROW_FINISHED) run->state = ROW_QUEUED;
    } else {
        if (run->item_count == ITEMS_MAX) return false;
        run->item_count += ROUND_ITEMS;
        if (run->state == ROW_FINISHED) run->state = ROW_QUEUED;
    }
    sim_clerks_notify(world);
    return true;
}

static void strike(World *world, Tally kind) {
    int64_t end_ms = draw_end_ms(world), target = 0;
    bool struck = true;
    if (kind == TALLY_BAD_NETWORK) {
        world->bad_network_until_ms = end_ms += 1000;
    } else if (kind == TALLY_BAD_DATABASE) {
        world->bad_database_until_ms = end_ms += 1000;
    } else if (kind == TALLY_DATABASE_DOWN) {
        world->database_down_until_ms = end_ms;
        world->leader = NOBODY;
    } else if (kind == TALLY_EXTENSION || kind == TALLY_DISCARD || kind == TALLY_PAUSE) {
        target = world_draw(world, 1, world->run_count);
        struck = give_order(world, &world->runs[target - 1], kind, end_ms);
    } else if (kind == TALLY_BROKER_KILL || kind == TALLY_BROKER_FREEZE) {
        target = world->leader != NOBODY && world_chance(world, 75)
                     ? world->leader
                     : world_draw(world, 0, world->broker_count - 1);
        struck = strike_broker(world, &world->brokers[target], kind, &end_ms);
    } else {
        target = world_draw(world, 0, world->worker_count - 1);
        struck = strike_worker(world, &world->workers[target], kind, end_ms);
    }
    if (!struck) return;
    world_count(world, kind);
    trace_event(world, "FAULT %s: number %" PRId64 ", until %.3f", TALLY_TEXTS[kind], target,
                (double)end_ms / 1000);
    bool is_death = kind == TALLY_WORKER_KILL || kind == TALLY_WORKER_POWER_CUT;
    world->calm_ms = later(world->calm_ms, is_death ? world->now_ms : end_ms);
}

void faults_strike(World *world) {
    if (world->session_ends_ms <= world->now_ms) {
        world->session_ends_ms = NEVER;
        if (world->leader != NOBODY && world->brokers[world->leader].node.thaws_ms > world->now_ms)
            world->leader = NOBODY;
    }
    for (SimRun *run = world->runs; run < world->runs + world->run_count; run++) {
        if (run->state != ROW_PAUSED || run->resumes_ms > world->now_ms) continue;
        run->state = ROW_QUEUED;
        sim_clerks_notify(world);
    }
    while (world->fault_count && world->faults[world->fault_count - 1].at_ms <= world->now_ms)
        strike(world, world->faults[--world->fault_count].kind);
}
