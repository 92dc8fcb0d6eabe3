#include "protocol/message.h"

#include "base/memory.h"
#include "base/text.h"
#include "protocol/scan.h"

#include <limits.h>
#include <msgpack.h>
#include <stdio.h>

#define ITEM_MAX (INT64_C(1) << 40)
#define TIME_MAX (INT64_C(1) << 50)

struct MessageUnpacker {
    msgpack_zone zone;
    bool malformed;
};

/* What is left of an array. A value that is missing or wrong marks the message as malformed and
 * reads as zero or empty, so that a reader need not check each one. Values left over are for later
 * versions to add. */
typedef struct {
    MessageUnpacker *unpacker;
    const msgpack_object *next;
    size_t left;
} Fields;

MessageUnpacker *message_unpacker_new(void) {
    MessageUnpacker *unpacker = memory_new(1, sizeof *unpacker);
    bool ready = msgpack_zone_init(&unpacker->zone, 256 * 1024);
    REQUIRE(ready);
    return unpacker;
}

void message_unpacker_free(MessageUnpacker *unpacker) {
    if (!unpacker) return;
    msgpack_zone_destroy(&unpacker->zone);
    free(unpacker);
}

static bool expect(Fields *fields, bool holds) {
    if (!holds) fields->unpacker->malformed = true;
    return holds;
}

static void *allocate(Fields *fields, size_t count, size_t size) {
    enum { ALIGNMENT = 8 }; /* The zone itself aligns to an int in some versions. */
    char *block = msgpack_zone_malloc_no_align(&fields->unpacker->zone, count * size + ALIGNMENT);
    REQUIRE(block);
    return block + -(uintptr_t)block % ALIGNMENT;
}

static msgpack_object_union take(Fields *fields, msgpack_object_type type) {
    if (!expect(fields, fields->left > 0)) return (msgpack_object_union){.array = {0}};
    const msgpack_object *value = fields->next++;
    fields->left--;
    return expect(fields, value->type == type) ? value->via : (msgpack_object_union){.array = {0}};
}

static uint64_t take_unsigned(Fields *fields) {
    return take(fields, MSGPACK_OBJECT_POSITIVE_INTEGER).u64;
}

static int64_t take_integer(Fields *fields, int64_t least, int64_t most) {
    bool negative = fields->left && fields->next->type == MSGPACK_OBJECT_NEGATIVE_INTEGER;
    int64_t value = negative ? take(fields, MSGPACK_OBJECT_NEGATIVE_INTEGER).i64
                             : (int64_t)take_unsigned(fields);
    return expect(fields, (value < 0) == negative && value >= least && value <= most) ? value : 0;
}

static int take_int(Fields *fields, int least, int most) {
    return (int)take_integer(fields, least, most);
}

static const char *take_text(Fields *fields, size_t length_max) {
    msgpack_object_str text = take(fields, MSGPACK_OBJECT_STR).str;
    if (!expect(fields, text.size <= length_max && text_is_valid(text.ptr, text.size)) ||
        !text.size)
        return "";
    char *copy = allocate(fields, text.size + 1, 1);
    memcpy(copy, text.ptr, text.size);
    copy[text.size] = '\0';
    return copy;
}

static const char *take_name(Fields *fields) {
    const char *name = take_text(fields, WORKER_NAME_MAX);
    expect(fields, *name && text_is_printable(name, strlen(name)));
    return name;
}

static Fields take_array(Fields *fields, size_t count_max) {
    msgpack_object_array array = take(fields, MSGPACK_OBJECT_ARRAY).array;
    bool fits = expect(fields, array.size <= count_max);
    return (Fields){fields->unpacker, array.ptr, fits ? array.size : 0};
}

static Fields take_fields(Fields *fields) { return take_array(fields, SIZE_MAX); }

static RangeSet take_set(Fields *fields) {
    Fields bounds = take_fields(fields);
    RangeSet set = {.ranges = allocate(fields, bounds.left / 2 + 1, sizeof(Range))};
    for (int64_t least = 1; bounds.left && !fields->unpacker->malformed;) {
        Range range = {.first = take_integer(&bounds, least, ITEM_MAX)};
        range.last = take_integer(&bounds, range.first, ITEM_MAX);
        set.ranges[set.range_count++] = range;
        set.size += range_size(range);
        least = range.last + 2;
    }
    return set;
}

static const Move *take_moves(Fields *fields, int *ply_count) {
    msgpack_object_bin packed = take(fields, MSGPACK_OBJECT_BIN).bin;
    bool fits = expect(fields, packed.size % 2 == 0 && packed.size / 2 <= GAME_PLIES_MAX);
    size_t count = fits ? packed.size / 2 : 0;
    const unsigned char *bytes = (const unsigned char *)packed.ptr;
    Move *moves = allocate(fields, count, sizeof *moves);
    for (size_t i = 0; i < count; i++) moves[i] = (Move)(bytes[2 * i] | bytes[2 * i + 1] << 8);
    *ply_count = (int)count;
    return moves;
}

static void read_lease(Fields *fields, Lease *lease) {
    lease->run = take_unsigned(fields);
    lease->job = take_text(fields, MESSAGE_SIZE_MAX);
    lease->plan_version = take_int(fields, 0, INT_MAX);
    lease->bots_version = take_int(fields, 0, INT_MAX);
    int64_t first = lease->items.first = take_integer(fields, 1, ITEM_MAX);
    lease->items.last = take_integer(fields, first, first + LEASE_ITEMS_MAX - 1);
    Fields list = take_array(fields, LEASE_ITEMS_MAX);
    lease->opening_count = list.left;
    LeasedOpening *openings = allocate(fields, list.left, sizeof *openings);
    for (size_t i = 0; i < lease->opening_count; i++) {
        Fields opening = take_fields(&list);
        openings[i].last_item = take_integer(&opening, first, lease->items.last);
        openings[i].position = take_text(&opening, POSITION_TEXT_SIZE - 1);
        openings[i].moves = take_text(&opening, (size_t)OPENING_PLIES_MAX * MOVE_TEXT_SIZE);
        first = openings[i].last_item + 1;
    }
    expect(fields, !lease->opening_count || first == lease->items.last + 1);
    lease->openings = openings;
    lease->run_id = take_integer(fields, 0, INT64_MAX);
}

static void read_glimpse(Fields *fields, ItemGlimpse *game) {
    Glimpse *glimpse = &game->glimpse;
    game->item = take_integer(fields, 1, ITEM_MAX);
    snprintf(glimpse->start_position, sizeof glimpse->start_position, "%s",
             take_text(fields, POSITION_TEXT_SIZE - 1));
    glimpse->moves = take_moves(fields, &glimpse->ply_count);
    glimpse->elapsed_ms = take_integer(fields, 0, TIME_MAX);
    for (int color = 0; color < COLOR_COUNT; color++)
        glimpse->clocks_ms[color] = take_integer(fields, -1, TIME_MAX);
}

static void read_scenes(Fields *fields, Hello *hello) {
    hello->has_scenes = take_int(fields, 0, 1);
    Fields list = take_array(fields, SCENES_MAX);
    hello->scene_count = list.left;
    Scene *scenes = allocate(fields, list.left, sizeof *scenes);
    for (size_t i = 0, room = GLIMPSES_MAX; i < hello->scene_count; i++) {
        Fields scene = take_fields(&list);
        scenes[i].run = take_unsigned(&scene);
        scenes[i].games_in_play = take_int(&scene, 0, WORKER_SLOTS_MAX);
        Fields games = take_array(&scene, room);
        expect(fields, games.left <= (size_t)scenes[i].games_in_play);
        room -= scenes[i].glimpse_count = games.left;
        ItemGlimpse *glimpses = allocate(fields, games.left, sizeof *glimpses);
        for (size_t n = 0; n < scenes[i].glimpse_count; n++) {
            Fields game = take_fields(&games);
            read_glimpse(&game, &glimpses[n]);
        }
        scenes[i].glimpses = glimpses;
    }
    hello->scenes = scenes;
}

static void read_hello(Fields *fields, Hello *hello) {
    enum { HOLDINGS_MAX = 4096, ENGINES_MAX = 256 };
    hello->name = take_name(fields);
    hello->host = take_name(fields);
    hello->version = take_name(fields);
    hello->slots = take_int(fields, 1, WORKER_SLOTS_MAX);
    Fields list = take_array(fields, HOLDINGS_MAX);
    hello->holding_count = list.left;
    Holding *holdings = allocate(fields, list.left, sizeof *holdings);
    for (size_t i = 0; i < hello->holding_count; i++) {
        Fields holding = take_fields(&list);
        holdings[i].run = take_unsigned(&holding);
        holdings[i].progress = take_unsigned(&holding);
        holdings[i].items = take_set(&holding);
    }
    hello->holdings = holdings;
    hello->trusts_jobs = take_int(fields, 0, 1);
    list = take_array(fields, ENGINES_MAX);
    hello->engine_count = list.left;
    const char **engines = allocate(fields, list.left, sizeof *engines);
    for (size_t i = 0; i < hello->engine_count; i++) engines[i] = take_name(&list);
    hello->engines = engines;
    read_scenes(fields, hello);
}

static void read_thought(Fields *fields, Thought *thought) {
    thought->score_kind = (ScoreKind)take_int(fields, SCORE_NONE, SCORE_MATE);
    thought->score = take_int(fields, -INT32_MAX, INT32_MAX);
    thought->depth = take_int(fields, 0, INT_MAX);
    thought->nodes = take_integer(fields, 0, INT64_MAX);
}

static void read_notes(Fields *fields, Record *record) {
    Fields list = take_fields(fields);
    if (!list.left || !expect(fields, list.left == (size_t)record->ply_count)) return;
    PlyNote *notes = allocate(fields, list.left, sizeof *notes);
    for (int i = 0; i < record->ply_count; i++) {
        Fields note = take_fields(&list);
        read_thought(&note, &notes[i].thought);
        notes[i].time_us = take_integer(&note, -1, TIME_MAX);
        notes[i].clock_ms = take_integer(&note, -1, TIME_MAX);
        notes[i].thought.seldepth = take_int(&note, 0, INT_MAX);
    }
    record->notes = notes;
}

static const Identity *take_identity(Fields *fields) {
    Fields pair = take_fields(fields);
    if (!pair.left) return NULL;
    Identity *identity = allocate(fields, 1, sizeof *identity);
    snprintf(identity->name, sizeof identity->name, "%s", take_text(&pair, ENGINE_NAME_SIZE - 1));
    snprintf(identity->sha256, sizeof identity->sha256, "%s",
             take_text(&pair, SHA256_TEXT_SIZE - 1));
    expect(fields, sha256_is_text(identity->sha256));
    return identity;
}

static void read_faults(Fields *fields, Record *record) {
    Fields list = take_array(fields, RECORD_FAULTS_MAX);
    record->fault_count = (int)list.left;
    Fault *faults = allocate(fields, list.left, sizeof *faults);
    for (int i = 0; i < record->fault_count; i++) {
        Fields fault = take_fields(&list);
        faults[i].color = (Color)take_int(&fault, 0, COLOR_COUNT - 1);
        faults[i].kind = (Termination)take_int(&fault, TERMINATION_TIME_FORFEIT, TERMINATION_STALL);
        faults[i].detail = take_text(&fault, FAULT_DETAIL_SIZE);
    }
    record->faults = faults;
}

static void read_sources(Fields *fields, Record *record) {
    msgpack_object_bin packed = take(fields, MSGPACK_OBJECT_BIN).bin;
    if (!packed.size || !expect(fields, packed.size == (size_t)record->ply_count)) return;
    uint8_t *sources = memcpy(allocate(fields, packed.size, 1), packed.ptr, packed.size);
    for (size_t i = 0; i < packed.size; i++) expect(fields, sources[i] < SOURCE_COUNT);
    record->sources = sources;
}

static void read_analyses(Fields *fields, Record *record) {
    record->identities[SEAT_ANALYST] = take_identity(fields);
    Fields list = take_array(fields, RECORD_ANALYSES_MAX);
    while (list.left) {
        Fields given = take_fields(&list);
        Analysis *analysis = &record->analyses[record->analysis_count++];
        analysis->ply = take_int(&given, 0, record->ply_count);
        analysis->best = (Move)take_int(&given, 0, UINT16_MAX);
        read_thought(&given, &analysis->thought);
    }
}

static void read_record(Fields *fields, ItemRecord *item) {
    *item = (ItemRecord){.item = take_integer(fields, 1, ITEM_MAX)};
    Record *record = &item->record;
    record->start_position = take_text(fields, POSITION_TEXT_SIZE - 1);
    record->moves = take_moves(fields, &record->ply_count);
    record->book_plies = take_int(fields, 0, record->ply_count);
    record->outcome.result = (Result)take_int(fields, 0, RESULT_COUNT - 1);
    record->outcome.termination = (Termination)take_int(fields, 0, TERMINATION_COUNT - 1);
    record->duration_us = take_integer(fields, 0, TIME_MAX);
    record->time_us[COLOR_WHITE] = take_integer(fields, 0, TIME_MAX);
    record->time_us[COLOR_BLACK] = take_integer(fields, 0, TIME_MAX);
    read_notes(fields, record);
    record->identities[COLOR_WHITE] = take_identity(fields);
    record->identities[COLOR_BLACK] = take_identity(fields);
    read_faults(fields, record);
    record->clock_permille = take_int(fields, 0, INT_MAX);
    read_sources(fields, record);
    read_analyses(fields, record);
}

static void read_records(Fields *fields, Records *records) {
    enum { RECORDS_MAX = 16384 };
    records->run = take_unsigned(fields);
    Fields list = take_array(fields, RECORDS_MAX);
    records->count = list.left;
    ItemRecord *items = allocate(fields, list.left, sizeof *items);
    for (size_t i = 0; i < records->count; i++) {
        Fields record = take_fields(&list);
        read_record(&record, &items[i]);
    }
    records->records = items;
}

static void read_page(Fields *fields, Page *page) {
    page->run = take_unsigned(fields);
    snprintf(page->sha256, sizeof page->sha256, "%s", take_text(fields, SHA256_TEXT_SIZE - 1));
    page->number = take_integer(fields, 0, INT_MAX);
    msgpack_object_bin bytes = take(fields, MSGPACK_OBJECT_BIN).bin;
    page->bytes = bytes.ptr;
    page->length = bytes.size;
}

static void read_cue(Fields *fields, Cue *cue) {
    cue->attempt = take_unsigned(fields);
    cue->step = (TrialStep)take_int(fields, TRIAL_PREPARE, TRIAL_FINISH);
    cue->concurrency = take_name(fields);
    cue->probe_every_ms = take_int(fields, 1, HEARTBEAT_MS);
    cue->probe_us = take_integer(fields, 0, INT64_MAX);
}

static void read_reading(Fields *fields, Reading *reading) {
    /* Small enough that the sums over all of a broker's workers cannot overflow. */
    const int64_t amount_max = INT64_C(1) << 48;
    reading->attempt = take_unsigned(fields);
    reading->step = (TrialStep)take_int(fields, TRIAL_PREPARE, TRIAL_FINISH);
    reading->cores = take_int(fields, 1, UINT16_MAX);
    reading->slots = take_int(fields, 1, TRIAL_SLOTS_MAX);
    reading->is_spoilt = take_int(fields, 0, 1);
    reading->probe_us = take_integer(fields, 0, INT64_MAX);
    reading->answer_us = take_integer(fields, 0, TIME_MAX);
    reading->peak_rss_bytes = take_integer(fields, 0, amount_max);
    Fields list = take_array(fields, TRIAL_SAMPLES_MAX);
    reading->sample_count = list.left;
    TrialSample *samples = allocate(fields, list.left, sizeof *samples);
    TrialSample last = {0};
    for (size_t i = 0; i < reading->sample_count; i++) {
        Fields sample = take_fields(&list);
        last.elapsed_us = take_integer(&sample, last.elapsed_us + 1, TIME_MAX);
        last.cpu_us = take_integer(&sample, last.cpu_us, amount_max);
        last.rss_bytes = take_integer(&sample, 0, reading->peak_rss_bytes);
        samples[i] = last;
    }
    reading->samples = samples;
}

static void read_body(Fields *fields, Message *message) {
    if (message_is_from_worker(message->type)) message->worker = take_unsigned(fields);
    switch (message->type) {
    case MESSAGE_REFUSAL: message->refusal = take_text(fields, ERROR_TEXT_SIZE); break;
    case MESSAGE_WELCOME:
        message->session = take_unsigned(fields);
        message->glimpses_wanted = take_int(fields, 0, GLIMPSES_MAX);
        break;
    case MESSAGE_LEASE: read_lease(fields, &message->lease); break;
    case MESSAGE_ACK:
        message->ack.run = take_unsigned(fields);
        message->ack.stored = take_set(fields);
        message->ack.dropped = take_set(fields);
        break;
    case MESSAGE_HELLO: read_hello(fields, &message->hello); break;
    case MESSAGE_RECORDS: read_records(fields, &message->records); break;
    case MESSAGE_DECLINE:
        message->decline.run = take_unsigned(fields);
        message->decline.reason = take_text(fields, ERROR_TEXT_SIZE);
        message->decline.player = take_int(fields, EVERY_PLAYER, INT_MAX);
        break;
    case MESSAGE_PAGE:
    case MESSAGE_FETCH: read_page(fields, &message->page); break;
    case MESSAGE_READING: read_reading(fields, &message->reading); break;
    case MESSAGE_CUE: read_cue(fields, &message->cue); break;
    case MESSAGE_GOODBYE:
    case MESSAGE_TYPE_COUNT: break;
    }
}

UnpackStatus message_unpack(MessageUnpacker *unpacker, const void *bytes, size_t length,
                            Message *message, Error *err) {
    msgpack_zone_clear(&unpacker->zone);
    memset(message, 0, sizeof *message);
    msgpack_object root;
    unpacker->malformed =
        length > MESSAGE_SIZE_MAX || !scan_is_one_value(bytes, length) ||
        msgpack_unpack(bytes, length, NULL, &unpacker->zone, &root) != MSGPACK_UNPACK_SUCCESS;
    Fields whole = {unpacker, &root, unpacker->malformed ? 0 : 1};
    Fields fields = take_fields(&whole);
    int version = take_int(&fields, 1, INT_MAX);
    int type = take_int(&fields, 0, INT_MAX);
    if (!unpacker->malformed && version != PROTOCOL_VERSION && type != MESSAGE_REFUSAL) {
        error_input(err, "protocol version %d", version);
        return UNPACK_OTHER_VERSION;
    }
    if (expect(&fields, type < MESSAGE_TYPE_COUNT)) {
        message->type = (MessageType)type;
        read_body(&fields, message);
    }
    if (!unpacker->malformed) return UNPACKED;
    error_input(err, "a malformed message of %zu bytes", length);
    return UNPACK_MALFORMED;
}
