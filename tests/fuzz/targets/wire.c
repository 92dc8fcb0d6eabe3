/* A message between a worker and its broker, and what its receiver first does with it. */
#include "engine/openings/set_up.h"
#include "engine/replay.h"
#include "protocol/message.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/targets.h"

static void pack(Buffer *out, Message message) {
    Buffer records = {0};
    if (message.type == MESSAGE_RECORDS) {
        for (size_t i = 0; i < message.records.count; i++) {
            const ItemRecord *entry = &message.records.records[i];
            message_pack_record(&records, entry->item, &entry->record);
        }
        message.records.packed = &records;
    }
    message_pack(out, &message);
    buffer_free(&records);
}

static void check_packing(const Message *message) {
    static MessageUnpacker *unpacker;
    if (!unpacker) unpacker = message_unpacker_new();
    Buffer packed = {0}, again = {0};
    Message read;
    Error err;
    pack(&packed, *message);
    PROMISE(message_unpack(unpacker, packed.data, packed.length, &read, &err) == UNPACKED,
            err.text);
    pack(&again, read);
    promise_same_bytes(&packed, &again);
    buffer_free(&again);
    buffer_free(&packed);
}

static void replay_records(Replay *replay, const Rules *rules, const Records *records) {
    static const Adjudication TERMS[] = {{0}, {20, {300, 2, true}, {10, 2, 3}}};
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->records[i].record;
        for (int n = 0; n < record->fault_count; n++) promise_valid(record->faults[n].detail);
        Error err = {0};
        if (replay_record(replay, rules, &TERMS[records->run % 2], record, &err))
            promise_position(rules, &replay->game.position);
        else
            promise_error(&err);
    }
}

static void replay_scenes(Replay *replay, const Rules *rules, const Hello *hello) {
    promise_printable(hello->name);
    for (size_t i = 0; i < hello->scene_count; i++)
        for (size_t n = 0; n < hello->scenes[i].glimpse_count; n++)
            if (replay_glimpse(replay, rules, &hello->scenes[i].glimpses[n].glimpse, &(Error){0}))
                promise_position(rules, &replay->game.position);
}

static void set_up_openings(Game *game, const Rules *rules, const Lease *lease) {
    promise_valid(lease->job);
    for (size_t i = 0; i < lease->opening_count; i++) {
        const Opening opening = {lease->openings[i].position, lease->openings[i].moves, "", ""};
        if (set_up_from_book(game, rules, &opening, &(Error){0}))
            REQUIRE(!outcome_is_over(game->outcome));
    }
}

bool fuzz_wire(const char *bytes, size_t length) {
    static MessageUnpacker *unpacker;
    static Replay *replay;
    if (!unpacker) unpacker = message_unpacker_new();
    if (!replay) replay = replay_new();
    Message message;
    Error err = {0};
    if (message_unpack(unpacker, bytes, length, &message, &err) != UNPACKED) {
        promise_error(&err);
        return false;
    }
    check_packing(&message);
    for (size_t i = 0; RULES[i]; i++) {
        const Rules *rules = rules_find(RULES[i]->name, &err);
        if (message.type == MESSAGE_RECORDS) replay_records(replay, rules, &message.records);
        if (message.type == MESSAGE_HELLO) replay_scenes(replay, rules, &message.hello);
        if (message.type == MESSAGE_LEASE) set_up_openings(&replay->game, rules, &message.lease);
    }
    return true;
}
