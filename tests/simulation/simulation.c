/* Draws a cluster from a seed, and moves its time from one event to the next. */
#include "base/memory.h"
#include "engine/referee.h"
#include "tests/simulation/world.h"

#define AS_TEXT(name, text) text,
const char *const PROMISE_TEXTS[] = {PROMISES(AS_TEXT)};
const char *const TALLY_TEXTS[] = {TALLIES(AS_TEXT)};

enum { DAWN_MS = 100000, REVIEW_EVERY_MS = 100 };

Simulation *simulation_new(Bug bug) {
    Simulation *simulation = memory_new(1, sizeof *simulation);
    simulation->bug = bug;
    simulation->referee = referee_new(&simulation->pulse);
    simulation->unpacker = message_unpacker_new();
    scripts_open(simulation);
    return simulation;
}

void simulated_cluster_free(Simulation *simulation) {
    scripts_close(simulation);
    buffer_free(&simulation->message);
    buffer_free(&simulation->received);
    buffer_free(&simulation->record);
    message_unpacker_free(simulation->unpacker);
    referee_free(simulation->referee);
    free(simulation);
}

int64_t simulated_cluster_tally(const Simulation *simulation, Tally tally) {
    return simulation->tallies[tally];
}

static void draw_run(World *world, SimRun *run) {
    static const int64_t item_ms[] = {5, 60, 250, 700};
    run->script = &world->simulation->scripts[world_draw(world, 0, SCRIPT_COUNT - 1)];
    run->item_ms = item_ms[world_draw(world, 0, COUNT_OF(item_ms) - 1)];
    run->item_count = ROUND_ITEMS * world_draw(world, 1, run->item_ms < 100 ? 5 : 3);
    run->priority = (int)world_draw(world, 0, 1);
    run->repeatable = world_chance(world, 60);
    run->staged = world_chance(world, 20);
    if (run == world->runs && world_chance(world, 5))
        run->poison = world_draw(world, 1, run->item_count);
    trace_event(world,
                "run %d: %" PRId64 " games of %" PRId64 " ms, priority %d, poison %" PRId64 "%s%s",
                (int)(run - world->runs) + 1, run->item_count, run->item_ms, run->priority,
                run->poison, run->repeatable ? ", repeatable" : "", run->staged ? ", staged" : "");
}

/* The first worker is sound, so that every run can end. */
static void draw_worker(World *world, int index) {
    SimWorker *worker = &world->workers[index];
    *worker = (SimWorker){.world = world, .index = index, .lacks = NOBODY};
    worker->slot_count = (int)world_draw(world, 1, SLOTS_MAX);
    worker->node.starts_ms = world->now_ms + world_draw(world, 0, 300);
    if (index > 0 && world_chance(world, 15)) worker->lacks = (int)world_draw(world, 0, 2);
    worker->lies = index > 0 && world_chance(world, 10);
    trace_event(world, "worker %d: %d slots, lacks player %d%s", index, worker->slot_count,
                worker->lacks, worker->lies ? ", lies" : "");
}

static void draw_world(World *world) {
    static const double audit_rates[] = {0, AUDIT_RATE_DEFAULT, 0.3, 1};
    world->audit_rate = audit_rates[world_draw(world, 0, COUNT_OF(audit_rates) - 1)];
    world->latency_ms = world_draw(world, 1, 30);
    world->run_count = world_chance(world, 60) ? 1 : (int)world_draw(world, 2, RUNS_MAX);
    world->broker_count = (int)world_draw(world, 1, BROKERS_MAX);
    world->worker_count = (int)world_draw(world, 1, WORKERS_MAX);
    for (int i = 0; i < world->run_count; i++) draw_run(world, &world->runs[i]);
    for (int i = 0; i < world->worker_count; i++) draw_worker(world, i);
    for (int i = 0; i < world->broker_count; i++)
        world->brokers[i] = (SimBroker){.world = world, .index = i};
    /* With more, bad luck could strike one game as often as poison does, and no broker can tell
     * the two apart. A poisonous game makes suspects of its neighbours, so they are part way. */
    world->crashes_left = SCHEDULER_CRASHES_TO_FAIL - 1;
    if (world->runs[0].poison) world->crashes_left -= SCHEDULER_CRASHES_TO_SUSPECT;
    faults_plan(world);
}

static int64_t wakes_ms(const SimNode *node) {
    if (!node->alive) return node->starts_ms;
    return later(node->thaws_ms,
                 node->inbox ? earlier(node->next_ms, node->inbox->arrives_ms) : node->next_ms);
}

/* Does all that is due, and returns when more is. */
static int64_t step(World *world) {
    if (faults_next_ms(world) <= world->now_ms) faults_strike(world);
    for (int i = 0; i < world->broker_count; i++)
        if (wakes_ms(&world->brokers[i].node) <= world->now_ms) sim_broker_turn(&world->brokers[i]);
    for (int i = 0; i < world->worker_count; i++)
        if (wakes_ms(&world->workers[i].node) <= world->now_ms) sim_worker_turn(&world->workers[i]);
    int64_t next_ms = faults_next_ms(world);
    for (int i = 0; i < world->broker_count; i++)
        next_ms = earlier(next_ms, wakes_ms(&world->brokers[i].node));
    for (int i = 0; i < world->worker_count; i++)
        next_ms = earlier(next_ms, wakes_ms(&world->workers[i].node));
    return later(next_ms, world->now_ms + 1);
}

Verdict simulation_run(Simulation *simulation, uint64_t seed, FILE *trace) {
    World world = {.simulation = simulation,
                   .bug = simulation->bug,
                   .trace = trace,
                   .rng = {rng_mix(seed)},
                   .now_ms = DAWN_MS,
                   .calm_ms = DAWN_MS,
                   .session_ends_ms = NEVER,
                   .leader = NOBODY};
    draw_world(&world);
    for (int64_t review_ms = 0;; world.now_ms = step(&world)) {
        if (world.now_ms < review_ms) continue;
        if (promises_review(&world)) break;
        review_ms = world.now_ms + REVIEW_EVERY_MS;
    }
    for (int i = 0; i < world.worker_count; i++)
        if (world.workers[i].node.alive) sim_worker_end(&world.workers[i], END_KILLED, NEVER);
    for (int i = 0; i < world.broker_count; i++)
        if (world.brokers[i].node.alive) sim_broker_end(&world.brokers[i], NEVER);
    world.verdict.duration_ms = world.now_ms - DAWN_MS;
    return world.verdict;
}
