/* Usage: sized_message PART COUNT [ENDPOINT]
 * Makes a message that has COUNT of PART. With ENDPOINT it is sent to that broker, and otherwise
 * read here as either side would. Exits 0 if it is taken, and 2 if it is ignored or refused. */
#include "base/memory.h"
#include "base/text.h"
#include "broker/desk.h"

#include <stdio.h>
#include <zmq.h>

enum { TAKEN = 0, NOT_TAKEN = 2, ASK_EVERY_MS = 100, BIN_HEADER_SIZE = 5 };

static const char *part;
static size_t count;
static bool was_refused;

static size_t count_of(const char *name, size_t otherwise) {
    return strcmp(part, name) == 0 ? count : otherwise;
}

static void pack_hello(Buffer *out, WorkerId worker) {
    size_t name_length = count_of("name", 1), engine_count = count_of("engines", 0);
    size_t holding_count = count_of("holdings", 0), scene_count = count_of("scenes", 0);
    char *name = memset(memory_new(name_length + 1, 1), 'x', name_length);
    Holding *holdings = memory_new(holding_count, sizeof *holdings);
    Scene *scenes = memory_new(scene_count, sizeof *scenes);
    const char **engines = memory_new(engine_count, sizeof *engines);
    for (size_t i = 0; i < engine_count; i++) engines[i] = "engine";
    const Hello hello = {.name = name,
                         .host = "host",
                         .version = "1",
                         .slots = (int)count_of("slots", 1),
                         .engines = engines,
                         .engine_count = engine_count,
                         .holdings = holdings,
                         .holding_count = holding_count,
                         .has_scenes = true,
                         .scenes = scenes,
                         .scene_count = scene_count};
    out->length = 0;
    message_pack(out, &(Message){.type = MESSAGE_HELLO, .worker = worker, .hello = hello});
    free((void *)engines);
    free(scenes);
    free(holdings);
    free(name);
}

static void pack_records(Buffer *out) {
    size_t plies = count_of("plies", 0);
    Move *moves = memory_new(plies, sizeof *moves);
    const Record record = {.start_position = "start",
                           .moves = moves,
                           .ply_count = (int)plies,
                           .outcome = {RESULT_DRAW, TERMINATION_STALEMATE}};
    Buffer packed = {0};
    const Records records = {.count = count_of("records", 1), .packed = &packed};
    for (size_t i = 0; i < records.count; i++) message_pack_record(&packed, 1, &record);
    message_pack(out, &(Message){.type = MESSAGE_RECORDS, .worker = 1, .records = records});
    buffer_free(&packed);
    free(moves);
}

/* With a further field, of the kind that a later version might add. */
static void pad(Buffer *out, size_t size) {
    size_t length = size - out->length - BIN_HEADER_SIZE;
    out->data[0]++;
    buffer_add_char(out, '\xc6');
    for (int shift = 24; shift >= 0; shift -= 8) buffer_add_char(out, (char)(length >> shift));
    while (length--) buffer_add_char(out, 'x');
}

static int ignored(void) {
    puts("it was ignored");
    return NOT_TAKEN;
}

static int read_here(Buffer *bytes, MessageUnpacker *unpacker) {
    if (count_of("items", 0))
        message_pack(bytes, &(Message){.type = MESSAGE_LEASE,
                                       .lease = {.job = "{}", .items = {1, (int64_t)count}}});
    else if (count_of("records", 0) || count_of("plies", 0))
        pack_records(bytes);
    else
        pack_hello(bytes, 1);
    UnpackStatus status =
        message_unpack(unpacker, bytes->data, bytes->length, &(Message){0}, &(Error){0});
    return status == UNPACKED ? TAKEN : ignored();
}

static bool receive(void *socket, MessageUnpacker *unpacker, Message *message) {
    static char bytes[MESSAGE_SIZE_MAX];
    int length = zmq_recv(socket, bytes, sizeof bytes, 0);
    return length >= 0 &&
           message_unpack(unpacker, bytes, (size_t)length, message, &(Error){0}) == UNPACKED;
}

/* A broker answers in order, and always refuses another version: so that refusal with no welcome
 * before it shows both that the hello was ignored and that the broker lives. */
static int send_hello(void *socket, Buffer *bytes, MessageUnpacker *unpacker) {
    pack_hello(bytes, count);
    if (count_of("bytes", 0)) pad(bytes, count);
    for (size_t left = count_of("frames", 1); left--;)
        zmq_send(socket, bytes->data, bytes->length, left ? ZMQ_SNDMORE : 0);
    Message answer;
    do {
        zmq_send(socket, "\x93\x63\x04\x01", 4, 0);
    } while (!receive(socket, unpacker, &answer));
    return answer.type == MESSAGE_REFUSAL ? ignored() : TAKEN;
}

static SendStatus hear_desk(Outlet *outlet, const Route *route, const Message *message) {
    (void)outlet;
    (void)route;
    if (message->type == MESSAGE_REFUSAL) {
        puts(message->refusal);
        was_refused = true;
    }
    return SEND_DONE;
}

/* With the clock standing still, since a busy machine would give up the first before the last came.
 */
static int crowd_a_desk(Buffer *bytes, MessageUnpacker *unpacker) {
    Outlet outlet = {.send = hear_desk};
    Desk *desk = desk_new(&outlet, WORKERS_ANY, 0);
    desk_read_memo(desk, &(Memo){.type = MEMO_SERVING, .serving = true}, 0);
    for (WorkerId worker = 1; worker <= count; worker++) {
        pack_hello(bytes, worker);
        Delivery delivery = {0};
        delivery.status = message_unpack(unpacker, bytes->data, bytes->length, &delivery.message,
                                         &delivery.error);
        desk_receive(desk, &delivery, 0);
    }
    desk_free(desk);
    return was_refused ? NOT_TAKEN : TAKEN;
}

static int send_to(const char *endpoint, Buffer *bytes, MessageUnpacker *unpacker) {
    void *context = zmq_ctx_new(), *socket = zmq_socket(context, ZMQ_DEALER);
    zmq_setsockopt(socket, ZMQ_RCVTIMEO, &(int){ASK_EVERY_MS}, sizeof(int));
    zmq_setsockopt(socket, ZMQ_LINGER, &(int){0}, sizeof(int));
    zmq_connect(socket, endpoint);
    int status = send_hello(socket, bytes, unpacker);
    zmq_close(socket);
    zmq_ctx_term(context);
    return status;
}

int main(int argc, char **argv) {
    int64_t number = 0;
    bool is_understood = argc >= 3 && text_to_integer(argv[2], &number) && number > 0;
    REQUIRE(is_understood);
    part = argv[1];
    count = (size_t)number;
    Buffer bytes = {0};
    MessageUnpacker *unpacker = message_unpacker_new();
    int status = count_of("workers", 0) ? crowd_a_desk(&bytes, unpacker)
                 : argc > 3             ? send_to(argv[3], &bytes, unpacker)
                                        : read_here(&bytes, unpacker);
    message_unpacker_free(unpacker);
    buffer_free(&bytes);
    return status;
}
