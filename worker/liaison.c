#include "worker/liaison.h"

#include "base/log.h"

enum {
    /* A broker that has never answered is given less time than one that has fallen silent. */
    ANSWER_MS = 4 * HEARTBEAT_MS,
    COMPLAIN_EVERY_MS = 60000,
    /* Refused by one broker, it gives those that are silent this long to start or take over. */
    OTHERS_MS = 20000,
    /* Resending all at once after an outage would overflow the socket's queue. */
    MESSAGES_A_TURN = 32,
    TURN_MS = 5,
};

const Endpoint *liaison_broker(const Liaison *liaison) {
    return &liaison->brokers[liaison->broker];
}

void liaison_send(Liaison *liaison, Message *message) {
    message->worker = liaison->id;
    liaison->uplink->send(liaison->uplink, message);
}

bool liaison_start(Liaison *liaison, int64_t now_ms, Error *err) {
    liaison->welcomed = false;
    liaison->heard_ms = liaison->hello_ms = now_ms;
    return liaison->uplink->connect(liaison->uplink, liaison_broker(liaison), err);
}

static bool try_next_broker(Liaison *liaison, int64_t now_ms, Error *err) {
    liaison->broker = (liaison->broker + 1) % liaison->broker_count;
    return liaison_start(liaison, now_ms, err);
}

static bool on_welcome(Liaison *liaison, uint64_t session, int64_t now_ms, Error *err) {
    liaison->refusals = liaison->silences = 0;
    liaison->give_up_ms = 0;
    if (session == SESSION_OVER) {
        log_event("the broker at %s has stopped serving", liaison_broker(liaison)->text);
        return try_next_broker(liaison, now_ms, err);
    }
    if (liaison->welcomed && session == liaison->session) return true;
    log_event("connected to the broker at %s", liaison_broker(liaison)->text);
    liaison->welcomed = liaison->met_broker = true;
    liaison->session = session;
    liaison->complaint_ms = 0;
    backlog_resend(liaison->backlog);
    return true;
}

static bool on_refusal(Liaison *liaison, const char *reason, int64_t now_ms, Error *err) {
    error_set(err, ERROR_FAILED, "the broker at %s refused this worker: %s",
              liaison_broker(liaison)->text, reason);
    if (!liaison->give_up_ms) liaison->give_up_ms = now_ms + OTHERS_MS;
    if (++liaison->refusals >= liaison->broker_count || now_ms >= liaison->give_up_ms) return false;
    log_warning("%s; trying the next", err->text);
    return try_next_broker(liaison, now_ms, err);
}

bool liaison_receive(Liaison *liaison, const Delivery *delivery, int64_t now_ms, Error *err) {
    const Message *message = &delivery->message;
    if (delivery->status != UNPACKED) {
        log_warning("ignored the broker, which sent %s", delivery->error.text);
        return true;
    }
    liaison->heard_ms = now_ms;
    if (message->type == MESSAGE_REFUSAL) return on_refusal(liaison, message->refusal, now_ms, err);
    if (message->type == MESSAGE_WELCOME) {
        liaison->glimpses_wanted = message->glimpses_wanted;
        return on_welcome(liaison, message->session, now_ms, err);
    }
    if (message->type == MESSAGE_LEASE) backlog_lease(liaison->backlog, &message->lease, now_ms);
    if (message->type == MESSAGE_ACK) backlog_ack(liaison->backlog, &message->ack);
    return true;
}

/* It grows each time round the brokers. One that thousands have dialled at once is slow to answer,
 * and would never get through their handshakes if they kept starting again. */
static int64_t patience_ms(const Liaison *liaison) {
    int64_t answer_ms = ANSWER_MS * (int64_t)(1 + liaison->silences / liaison->broker_count);
    return liaison->welcomed || answer_ms > SILENCE_MS ? SILENCE_MS : answer_ms;
}

static bool check_silence(Liaison *liaison, int64_t now_ms, Error *err) {
    if (now_ms - liaison->heard_ms < patience_ms(liaison)) return true;
    liaison->silences += !liaison->welcomed;
    liaison->refusals = 0;
    if (now_ms >= liaison->complaint_ms) {
        log_warning("no answer from a broker at %s; still trying", liaison_broker(liaison)->text);
        liaison->complaint_ms = now_ms + COMPLAIN_EVERY_MS;
    }
    return try_next_broker(liaison, now_ms, err);
}

static void say_hello(Liaison *liaison, int64_t now_ms) {
    Message message = {.type = MESSAGE_HELLO, .hello = liaison->hello};
    backlog_describe(liaison->backlog, &message.hello, now_ms);
    if (liaison->uplink->look && liaison->welcomed && now_ms >= liaison->scenes_ms) {
        liaison->uplink->look(liaison->uplink, liaison->glimpses_wanted, &message.hello);
        liaison->scenes_ms = now_ms + SCENES_EVERY_MS;
    }
    liaison_send(liaison, &message);
    liaison->hello_ms = now_ms + HEARTBEAT_MS;
}

/* Returns when it should next be called. */
static int64_t send_due(Liaison *liaison, int64_t now_ms, int count_max) {
    if (!liaison->welcomed) return liaison->hello_ms;
    Message message;
    for (int i = 0; i < count_max; i++) {
        if (!backlog_next_message(liaison->backlog, now_ms, &message)) {
            int64_t due_ms = backlog_due_ms(liaison->backlog);
            return due_ms < liaison->hello_ms ? due_ms : liaison->hello_ms;
        }
        if (message.type == MESSAGE_DECLINE)
            log_event("declined games: %s", message.decline.reason);
        liaison_send(liaison, &message);
    }
    return now_ms + TURN_MS;
}

bool liaison_tick(Liaison *liaison, int64_t now_ms, int64_t *next_ms, Error *err) {
    if (!check_silence(liaison, now_ms, err)) return false;
    if (now_ms >= liaison->hello_ms) say_hello(liaison, now_ms);
    *next_ms = send_due(liaison, now_ms, MESSAGES_A_TURN);
    return true;
}

void liaison_leave(Liaison *liaison, int64_t now_ms) {
    send_due(liaison, now_ms, 4 * MESSAGES_A_TURN);
    liaison_send(liaison, &(Message){.type = MESSAGE_GOODBYE});
}
