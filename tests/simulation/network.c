/* Carries packed messages. It is worse than TCP: within one connection too they may be lost,
 * doubled or overtaken. */
#include "base/memory.h"
#include "tests/simulation/world.h"

enum { LOST_PERCENT = 20, DOUBLED_PERCENT = 15, LATE_PERCENT = 25, LATE_MS_MAX = 5000 };

typedef struct {
    int worker;
    uint32_t connection;
} Address;

static void enqueue(World *world, SimNode *to, const SimWorker *worker, int64_t delay_ms) {
    const Buffer *bytes = &world->simulation->message;
    Packet *packet = memory_resize(NULL, 1, sizeof *packet + bytes->length);
    Packet **link = &to->inbox;
    int64_t arrives_ms = world->now_ms + delay_ms;
    while (*link && (*link)->arrives_ms <= arrives_ms) link = &(*link)->next;
    *packet = (Packet){*link, arrives_ms, worker->index, worker->connection, bytes->length};
    memcpy(packet->bytes, bytes->data, bytes->length);
    *link = packet;
}

static bool befalls(World *world, Tally tally, int percent) {
    if (world->now_ms >= world->bad_network_until_ms || !world_chance(world, percent)) return false;
    world_count(world, tally);
    return true;
}

static void carry(World *world, SimNode *to, const SimWorker *worker, const Message *message) {
    world_count(world, TALLY_MESSAGE);
    world->verdict.history = rng_mix(world->verdict.history + (uint64_t)world->now_ms * 256 +
                                     (uint64_t)worker->index * 32 + message->type);
    if (!to->alive || world->now_ms < worker->cut_until_ms ||
        befalls(world, TALLY_MESSAGE_LOST, LOST_PERCENT))
        return;
    world->simulation->message.length = 0;
    message_pack(&world->simulation->message, message);
    for (int copies = 1 + befalls(world, TALLY_MESSAGE_DOUBLED, DOUBLED_PERCENT); copies--;) {
        int64_t delay_ms = world->latency_ms;
        if (befalls(world, TALLY_MESSAGE_LATE, LATE_PERCENT)) {
            int64_t most_ms = world_chance(world, 25) ? LATE_MS_MAX : HEARTBEAT_MS;
            delay_ms += world_draw(world, 1, most_ms);
            world->calm_ms = later(world->calm_ms, world->now_ms + delay_ms);
        }
        enqueue(world, to, worker, delay_ms);
    }
}

void network_to_broker(World *world, const SimWorker *from, const Message *message) {
    carry(world, &world->brokers[from->broker].node, from, message);
}

SendStatus network_to_worker(World *world, const Route *route, const Message *message) {
    Address address;
    memcpy(&address, route->bytes, sizeof address);
    SimWorker *worker = &world->workers[address.worker];
    if (worker->connection != address.connection)
        return world->now_ms < later(worker->cut_until_ms, worker->closes_ms) ? SEND_DONE
                                                                              : SEND_GONE;
    carry(world, &worker->node, worker, message);
    return SEND_DONE;
}

bool network_receive(World *world, SimNode *node, uint32_t connection, Delivery *delivery) {
    while (node->inbox && node->inbox->arrives_ms <= world->now_ms) {
        Packet *packet = node->inbox;
        node->inbox = packet->next;
        bool wanted = !connection || packet->connection == connection;
        if (wanted) {
            Buffer *bytes = &world->simulation->received;
            bytes->length = 0;
            buffer_add(bytes, packet->bytes, packet->length);
            const Address address = {packet->worker, packet->connection};
            memcpy(delivery->route.bytes, &address, sizeof address);
            delivery->route.length = sizeof address;
            delivery->key = (Badge){0};
            delivery->status = message_unpack(world->simulation->unpacker, bytes->data,
                                              bytes->length, &delivery->message, &delivery->error);
            REQUIRE(delivery->status == UNPACKED);
        }
        free(packet);
        if (wanted) return true;
    }
    return false;
}

void node_stop(SimNode *node, int64_t starts_ms) {
    for (Packet *packet = node->inbox, *next = NULL; packet; packet = next) {
        next = packet->next;
        free(packet);
    }
    *node = (SimNode){.starts_ms = starts_ms};
}
