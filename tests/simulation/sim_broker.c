/* A broker: the real desk, in a loop like that of broker_serve. */
#include "tests/simulation/world.h"

enum { TICK_MS = 100, BEHIND_MEMOS = 24 };

static SendStatus send_message(Outlet *outlet, const Route *route, const Message *message) {
    SimBroker *broker = (SimBroker *)outlet;
    promises_see_broker_send(broker, message);
    return network_to_worker(broker->world, route, message);
}

static void post_memo(Outlet *outlet, const Memo *memo) {
    SimBroker *broker = (SimBroker *)outlet;
    promises_see_post(broker, memo);
    if (broker->world->bug == BUG_POST_TWICE) promises_see_post(broker, memo);
    if (broker->world->bug == BUG_FAIL_NAMELESS && memo->type == MEMO_FAIL) *memo->text = '\0';
    sim_clerk_post(broker, memo);
}

static void hurry(Outlet *outlet) {
    SimBroker *broker = (SimBroker *)outlet;
    if (!broker->clerk.committing)
        broker->clerk.next_ms = earlier(broker->clerk.next_ms, broker->world->now_ms + 1);
}

static void start(SimBroker *broker) {
    trace_event(broker->world, "broker %d starts", broker->index);
    broker->node.alive = true;
    broker->outlet = (Outlet){.send = send_message, .post = post_memo, .hurry = hurry};
    broker->desk = desk_new(&broker->outlet, WORKERS_ANY, broker->world->audit_rate);
}

void sim_broker_end(SimBroker *broker, int64_t starts_ms) {
    if (broker->world->leader == broker->index) broker->world->leader = NOBODY;
    desk_free(broker->desk);
    sim_clerk_free(&broker->clerk);
    node_stop(&broker->node, starts_ms);
}

static bool is_behind(const SimClerk *clerk) {
    int count = 0;
    for (const Memo *memo = clerk->inbox; memo; memo = memo->next) count++;
    return count > BEHIND_MEMOS;
}

static bool has_orphans(const World *world) {
    return world->runs[0].orphans && world->now_ms < world->calm_ms + 2 * SILENCE_MS;
}

void sim_broker_turn(SimBroker *broker) {
    World *world = broker->world;
    SimClerk *clerk = &broker->clerk;
    if (!broker->node.alive) start(broker);
    while (clerk->outbox && clerk->replies_ms <= world->now_ms) {
        Memo *memo = clerk->outbox;
        clerk->outbox = memo->next;
        if (memo->type == MEMO_RUN) promises_see_claim(broker, memo->claim);
        desk_read_memo(broker->desk, memo, world->now_ms);
        memo_free(memo);
    }
    Delivery delivery;
    while (network_receive(world, &broker->node, 0, &delivery)) {
        trace_message(world, "broker", broker->index, &delivery.message);
        desk_receive(broker->desk, &delivery, world->now_ms);
    }
    bool held = is_behind(clerk) || (world->bug == BUG_SLOW_TO_LEASE_AGAIN && has_orphans(world));
    desk_tick(broker->desk, held ? LEASING_HELD : LEASING_OPEN, world->now_ms);
    if (clerk->next_ms <= world->now_ms) sim_clerk_turn(broker);
    broker->node.next_ms = earlier(world->now_ms + TICK_MS, clerk->next_ms);
    if (clerk->outbox) broker->node.next_ms = earlier(broker->node.next_ms, clerk->replies_ms);
}
