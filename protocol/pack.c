#include "protocol/message.h"

#include <msgpack.h>

static int append(void *out, const char *bytes, size_t length) {
    buffer_add(out, bytes, length);
    return 0;
}

static void pack_text(msgpack_packer *packer, const char *text) {
    size_t length = strlen(text);
    msgpack_pack_str(packer, length);
    msgpack_pack_str_body(packer, text, length);
}

static void pack_integers(msgpack_packer *packer, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) msgpack_pack_int64(packer, values[i]);
}

#define PACK_INTEGERS(packer, ...)                                                                 \
    pack_integers(packer, (const int64_t[]){__VA_ARGS__},                                          \
                  sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static void pack_set(msgpack_packer *packer, const RangeSet *set) {
    msgpack_pack_array(packer, set->range_count * 2);
    for (size_t i = 0; i < set->range_count; i++)
        PACK_INTEGERS(packer, set->ranges[i].first, set->ranges[i].last);
}

static void pack_lease(msgpack_packer *packer, const Lease *lease) {
    msgpack_pack_uint64(packer, lease->run);
    pack_text(packer, lease->job);
    PACK_INTEGERS(packer, lease->plan_version, lease->bots_version, lease->items.first,
                  lease->items.last);
    msgpack_pack_array(packer, lease->opening_count);
    for (size_t i = 0; i < lease->opening_count; i++) {
        msgpack_pack_array(packer, 3);
        msgpack_pack_int64(packer, lease->openings[i].last_item);
        pack_text(packer, lease->openings[i].position);
        pack_text(packer, lease->openings[i].moves);
    }
    msgpack_pack_int64(packer, lease->run_id);
}

static void pack_moves(msgpack_packer *packer, Buffer *out, const Move *moves, size_t plies) {
    msgpack_pack_bin(packer, plies * 2);
    unsigned char *bytes = (unsigned char *)buffer_reserve(out, plies * 2);
    for (size_t i = 0; i < plies; i++) {
        bytes[2 * i] = (unsigned char)moves[i];
        bytes[2 * i + 1] = (unsigned char)(moves[i] >> 8);
    }
    out->length += plies * 2;
}

static void pack_scene(msgpack_packer *packer, Buffer *out, const Scene *scene) {
    msgpack_pack_array(packer, 3);
    msgpack_pack_uint64(packer, scene->run);
    msgpack_pack_int(packer, scene->games_in_play);
    msgpack_pack_array(packer, scene->glimpse_count);
    for (size_t i = 0; i < scene->glimpse_count; i++) {
        const Glimpse *glimpse = &scene->glimpses[i].glimpse;
        msgpack_pack_array(packer, 6);
        msgpack_pack_int64(packer, scene->glimpses[i].item);
        pack_text(packer, glimpse->start_position);
        pack_moves(packer, out, glimpse->moves, (size_t)glimpse->ply_count);
        PACK_INTEGERS(packer, glimpse->elapsed_ms, glimpse->clocks_ms[COLOR_WHITE],
                      glimpse->clocks_ms[COLOR_BLACK]);
    }
}

static void pack_hello(msgpack_packer *packer, Buffer *out, const Hello *hello) {
    pack_text(packer, hello->name);
    pack_text(packer, hello->host);
    pack_text(packer, hello->version);
    msgpack_pack_int(packer, hello->slots);
    msgpack_pack_array(packer, hello->holding_count);
    for (size_t i = 0; i < hello->holding_count; i++) {
        msgpack_pack_array(packer, 3);
        msgpack_pack_uint64(packer, hello->holdings[i].run);
        msgpack_pack_uint64(packer, hello->holdings[i].progress);
        pack_set(packer, &hello->holdings[i].items);
    }
    msgpack_pack_int(packer, hello->trusts_jobs);
    msgpack_pack_array(packer, hello->engine_count);
    for (size_t i = 0; i < hello->engine_count; i++) pack_text(packer, hello->engines[i]);
    msgpack_pack_int(packer, hello->has_scenes);
    msgpack_pack_array(packer, hello->scene_count);
    for (size_t i = 0; i < hello->scene_count; i++) pack_scene(packer, out, &hello->scenes[i]);
}

static void pack_page(msgpack_packer *packer, Buffer *out, const Page *page) {
    msgpack_pack_uint64(packer, page->run);
    pack_text(packer, page->sha256);
    msgpack_pack_int64(packer, page->number);
    msgpack_pack_bin(packer, page->length);
    buffer_add(out, page->bytes, page->length);
}

static void pack_cue(msgpack_packer *packer, const Cue *cue) {
    msgpack_pack_uint64(packer, cue->attempt);
    PACK_INTEGERS(packer, cue->step);
    pack_text(packer, cue->concurrency);
    PACK_INTEGERS(packer, cue->probe_every_ms, cue->probe_us);
}

static void pack_reading(msgpack_packer *packer, const Reading *reading) {
    msgpack_pack_uint64(packer, reading->attempt);
    PACK_INTEGERS(packer, reading->step, reading->cores, reading->slots, reading->is_spoilt,
                  reading->probe_us, reading->answer_us, reading->peak_rss_bytes);
    msgpack_pack_array(packer, reading->sample_count);
    for (size_t i = 0; i < reading->sample_count; i++) {
        const TrialSample *sample = &reading->samples[i];
        msgpack_pack_array(packer, 3);
        PACK_INTEGERS(packer, sample->elapsed_us, sample->cpu_us, sample->rss_bytes);
    }
}

void message_pack(Buffer *out, const Message *message) {
    static const size_t field_counts[MESSAGE_TYPE_COUNT] = {
        [MESSAGE_REFUSAL] = 1, [MESSAGE_WELCOME] = 2, [MESSAGE_LEASE] = 8,    [MESSAGE_ACK] = 3,
        [MESSAGE_HELLO] = 10,  [MESSAGE_RECORDS] = 3, [MESSAGE_DECLINE] = 4,  [MESSAGE_GOODBYE] = 1,
        [MESSAGE_PAGE] = 4,    [MESSAGE_FETCH] = 5,   [MESSAGE_READING] = 10, [MESSAGE_CUE] = 5};
    msgpack_packer packer;
    msgpack_packer_init(&packer, out, append);
    msgpack_pack_array(&packer, 2 + field_counts[message->type]);
    PACK_INTEGERS(&packer, PROTOCOL_VERSION, message->type);
    if (message_is_from_worker(message->type)) msgpack_pack_uint64(&packer, message->worker);
    switch (message->type) {
    case MESSAGE_REFUSAL: pack_text(&packer, message->refusal); break;
    case MESSAGE_WELCOME:
        msgpack_pack_uint64(&packer, message->session);
        msgpack_pack_int(&packer, message->glimpses_wanted);
        break;
    case MESSAGE_LEASE: pack_lease(&packer, &message->lease); break;
    case MESSAGE_ACK:
        msgpack_pack_uint64(&packer, message->ack.run);
        pack_set(&packer, &message->ack.stored);
        pack_set(&packer, &message->ack.dropped);
        break;
    case MESSAGE_HELLO: pack_hello(&packer, out, &message->hello); break;
    case MESSAGE_RECORDS:
        msgpack_pack_uint64(&packer, message->records.run);
        msgpack_pack_array(&packer, message->records.count);
        buffer_add(out, message->records.packed->data, message->records.packed->length);
        break;
    case MESSAGE_DECLINE:
        msgpack_pack_uint64(&packer, message->decline.run);
        pack_text(&packer, message->decline.reason);
        msgpack_pack_int(&packer, message->decline.player);
        break;
    case MESSAGE_PAGE:
    case MESSAGE_FETCH: pack_page(&packer, out, &message->page); break;
    case MESSAGE_READING: pack_reading(&packer, &message->reading); break;
    case MESSAGE_CUE: pack_cue(&packer, &message->cue); break;
    case MESSAGE_GOODBYE:
    case MESSAGE_TYPE_COUNT: break;
    }
}

static void pack_identity(msgpack_packer *packer, const Identity *identity) {
    msgpack_pack_array(packer, identity ? 2 : 0);
    if (!identity) return;
    pack_text(packer, identity->name);
    pack_text(packer, identity->sha256);
}

static void pack_analyses(msgpack_packer *packer, const Record *record) {
    pack_identity(packer, record->identities[SEAT_ANALYST]);
    msgpack_pack_array(packer, (size_t)record->analysis_count);
    for (int i = 0; i < record->analysis_count; i++) {
        const Analysis *analysis = &record->analyses[i];
        const Thought *thought = &analysis->thought;
        msgpack_pack_array(packer, 6);
        PACK_INTEGERS(packer, analysis->ply, analysis->best, thought->score_kind, thought->score,
                      thought->depth, thought->nodes);
    }
}

static void pack_engines(msgpack_packer *packer, const Record *record) {
    for (int color = 0; color < COLOR_COUNT; color++)
        pack_identity(packer, record->identities[color]);
    msgpack_pack_array(packer, (size_t)record->fault_count);
    for (int i = 0; i < record->fault_count; i++) {
        msgpack_pack_array(packer, 3);
        PACK_INTEGERS(packer, record->faults[i].color, record->faults[i].kind);
        pack_text(packer, record->faults[i].detail);
    }
}

void message_pack_record(Buffer *out, int64_t item, const Record *record) {
    size_t plies = (size_t)record->ply_count;
    msgpack_packer packer;
    msgpack_packer_init(&packer, out, append);
    msgpack_pack_array(&packer, 17);
    msgpack_pack_int64(&packer, item);
    pack_text(&packer, record->start_position);
    pack_moves(&packer, out, record->moves, plies);
    PACK_INTEGERS(&packer, record->book_plies, record->outcome.result, record->outcome.termination,
                  record->duration_us, record->time_us[COLOR_WHITE], record->time_us[COLOR_BLACK]);
    msgpack_pack_array(&packer, record->notes ? plies : 0);
    for (size_t i = 0; record->notes && i < plies; i++) {
        const PlyNote *note = &record->notes[i];
        msgpack_pack_array(&packer, 7);
        PACK_INTEGERS(&packer, note->thought.score_kind, note->thought.score, note->thought.depth,
                      note->thought.nodes, note->time_us, note->clock_ms, note->thought.seldepth);
    }
    pack_engines(&packer, record);
    msgpack_pack_int(&packer, record->clock_permille);
    msgpack_pack_bin(&packer, record->sources ? plies : 0);
    buffer_add(out, record->sources, record->sources ? plies : 0);
    pack_analyses(&packer, record);
}
