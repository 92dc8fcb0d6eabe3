#include "protocol/message.h"
#include "tests/support/test.h"

#define SHA256 "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

static MessageUnpacker *unpacker;
static Buffer bytes;
static Message read_back;
static Error err;

static int set_up(void **state) {
    (void)state;
    unpacker = message_unpacker_new();
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    message_unpacker_free(unpacker);
    buffer_free(&bytes);
    return 0;
}

static UnpackStatus unpack(const char *data, size_t length) {
    return message_unpack(unpacker, data, length, &read_back, &err);
}

#define UNPACK_LITERAL(literal) unpack(literal, sizeof(literal) - 1)

static UnpackStatus round_trip(const Message *message) {
    bytes.length = 0;
    message_pack(&bytes, message);
    return unpack(bytes.data, bytes.length);
}

static void pack_a_record(void) {
    const Move moves[] = {0x0102, 0xFFFF};
    const PlyNote notes[] = {
        {.time_us = -1, .clock_ms = -1},
        {{.score_kind = SCORE_MATE, .score = -3, .depth = 7, .nodes = INT64_C(5000000000)},
         12,
         900}};
    const Record record = {
        .start_position = "start",
        .moves = moves,
        .ply_count = 2,
        .book_plies = 1,
        .outcome = {RESULT_DRAW, TERMINATION_MAX_PLIES},
        .duration_us = 77,
        .time_us = {30, 40},
        .notes = notes,
        .identities = {NULL, &(Identity){"Fish", SHA256}, &(Identity){"Sage", SHA256}},
        .sources = (uint8_t[]){SOURCE_BOOK, SOURCE_RANDOM},
        .analyses = {{1, 0x0304, {SCORE_POINTS, -25, 12, 3000, 0}}, {.ply = 2}},
        .analysis_count = 2,
        .faults = &(Fault){COLOR_BLACK, TERMINATION_STALL, "hung"},
        .fault_count = 1};
    Buffer packed = {0};
    message_pack_record(&packed, 41, &record);
    message_pack(&bytes, &(Message){MESSAGE_RECORDS, 9, .records = {8, 1, NULL, &packed}});
    buffer_free(&packed);
}

TEST(an_acknowledgement_has_the_documented_bytes) {
    RangeSet stored = {0};
    range_set_add(&stored, (Range){1, 300});
    message_pack(&bytes, &(Message){.type = MESSAGE_ACK, .ack = {.run = 7, .stored = stored}});
    const char expected[] = {'\x95', PROTOCOL_VERSION, 3, 7, '\x92', 1, '\xcd', 1, 44, '\x90'};
    assert_int_equal(bytes.length, sizeof expected);
    assert_memory_equal(bytes.data, expected, sizeof expected);
    range_set_free(&stored);
}

TEST(a_record_comes_back_whole) {
    pack_a_record();
    assert_int_equal(unpack(bytes.data, bytes.length), UNPACKED);
    assert_true(read_back.worker == 9 && read_back.records.run == 8 &&
                read_back.records.count == 1);
    const Record *record = &read_back.records.records[0].record;
    assert_int_equal(read_back.records.records[0].item, 41);
    assert_string_equal(record->start_position, "start");
    assert_true(record->ply_count == 2 && record->moves[0] == 0x0102 && record->moves[1] == 0xFFFF);
    assert_true(record->book_plies == 1 && record->duration_us == 77 && record->time_us[1] == 40);
    assert_int_equal(record->outcome.termination, TERMINATION_MAX_PLIES);
    assert_null(record->identities[COLOR_WHITE]);
    assert_string_equal(record->identities[COLOR_BLACK]->sha256, SHA256);
    assert_true(record->fault_count == 1 && record->faults[0].kind == TERMINATION_STALL);
    assert_string_equal(record->faults[0].detail, "hung");
    assert_true(record->notes[0].time_us == -1 && record->notes[1].clock_ms == 900);
    assert_true(record->notes[1].thought.score == -3 &&
                record->notes[1].thought.nodes == 5000000000);
}

TEST(sources_and_analyses_come_back_whole) {
    pack_a_record();
    assert_int_equal(unpack(bytes.data, bytes.length), UNPACKED);
    const Record *record = &read_back.records.records[0].record;
    assert_true(record->sources[0] == SOURCE_BOOK && record->sources[1] == SOURCE_RANDOM);
    assert_string_equal(record->identities[SEAT_ANALYST]->name, "Sage");
    assert_true(record->analysis_count == 2 && record->analyses[1].ply == 2);
    const Analysis *first = &record->analyses[0];
    assert_true(first->ply == 1 && first->best == 0x0304);
    assert_true(first->thought.score_kind == SCORE_POINTS && first->thought.score == -25);
    assert_true(first->thought.depth == 12 && first->thought.nodes == 3000);
}

TEST(a_cue_has_the_documented_bytes_and_comes_back_whole) {
    assert_int_equal(round_trip(&(Message){MESSAGE_CUE, .cue = {7, TRIAL_PLAY, "2x", 20, 99}}),
                     UNPACKED);
    const char expected[] = {'\x97', PROTOCOL_VERSION, 11, 7, 1, '\xa2', '2', 'x', 20, 99};
    assert_int_equal(bytes.length, sizeof expected);
    assert_memory_equal(bytes.data, expected, sizeof expected);
    assert_string_equal(read_back.cue.concurrency, "2x");
    assert_true(read_back.cue.probe_every_ms == 20 && read_back.cue.probe_us == 99);
}

TEST(a_reading_comes_back_whole_if_its_samples_are_in_order_and_under_its_peak) {
    TrialSample samples[] = {{10, 5, 300}, {20, 5, 200}};
    const Message message = {MESSAGE_READING, 9,
                             .reading = {7, TRIAL_FINISH, 2, 3, true, 44, 55, 300, samples, 2}};
    assert_int_equal(round_trip(&message), UNPACKED);
    const Reading *reading = &read_back.reading;
    assert_true(read_back.worker == 9 && reading->attempt == 7 && reading->step == TRIAL_FINISH);
    assert_true(reading->cores == 2 && reading->slots == 3 && reading->is_spoilt);
    assert_true(reading->probe_us == 44 && reading->answer_us == 55 && reading->sample_count == 2);
    assert_memory_equal(reading->samples, samples, sizeof samples);
    const TrialSample wrong[] = {{10, 5, 200}, {20, 4, 200}, {20, 5, 301}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        samples[1] = wrong[i];
        assert_int_equal(round_trip(&message), UNPACK_MALFORMED);
    }
}

TEST(a_lease_must_have_an_opening_for_every_item_or_none) {
    const LeasedOpening openings[] = {{6, "a", "e4"}, {8, "b", ""}};
    Message message = {MESSAGE_LEASE, .lease = {UINT64_MAX, "{}", 1, 2, {5, 8}, openings, 2, 1}};
    assert_int_equal(round_trip(&message), UNPACKED);
    assert_true(read_back.lease.run == UINT64_MAX && read_back.lease.items.last == 8);
    assert_string_equal(read_back.lease.openings[0].moves, "e4");
    message.lease.opening_count = 1;
    assert_int_equal(round_trip(&message), UNPACK_MALFORMED);
    message.lease.opening_count = 0;
    assert_int_equal(round_trip(&message), UNPACKED);
    message.lease.items.last = 5 + LEASE_ITEMS_MAX;
    assert_int_equal(round_trip(&message), UNPACK_MALFORMED);
}

TEST(scenes_come_back_whole_if_they_are_within_their_limits) {
    ItemGlimpse games[GLIMPSES_MAX];
    const Move moves[] = {0x0102, 0xFFFF};
    for (int i = 0; i < GLIMPSES_MAX; i++)
        games[i] = (ItemGlimpse){i + 1, {"start", moves, 2, 700, {-1, 90}}};
    Scene scenes[] = {{7, 50, games, GLIMPSES_MAX - 1}, {8, 2, games + 4, 1}};
    const Message message = {MESSAGE_HELLO, .hello = {"n", "h", "1", 4, .has_scenes = true,
                                                      .scenes = scenes, .scene_count = 2}};
    assert_int_equal(round_trip(&message), UNPACKED);
    assert_true(read_back.hello.has_scenes && read_back.hello.scene_count == 2);
    const Scene *scene = &read_back.hello.scenes[1];
    assert_true(scene->run == 8 && scene->games_in_play == 2 && scene->glimpses[0].item == 5);
    const Glimpse *glimpse = &scene->glimpses[0].glimpse;
    assert_string_equal(glimpse->start_position, "start");
    assert_true(glimpse->ply_count == 2 && glimpse->moves[0] == 0x0102);
    assert_true(glimpse->elapsed_ms == 700 && glimpse->clocks_ms[COLOR_BLACK] == 90);
    scenes[1].glimpse_count = 2;
    assert_int_equal(round_trip(&message), UNPACK_MALFORMED);
    scenes[1] = (Scene){8, 0, games, 1};
    assert_int_equal(round_trip(&message), UNPACK_MALFORMED);
}

TEST(a_name_must_be_printable_text) {
    Message message = {MESSAGE_HELLO, .hello = {.name = "n\xc3\xb8"
                                                        "de",
                                                .host = "h",
                                                .version = "1",
                                                .slots = 4}};
    assert_int_equal(round_trip(&message), UNPACKED);
    const char *const bad[] = {"", "\xff", "a\033[2J"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        message.hello.name = bad[i];
        assert_int_equal(round_trip(&message), UNPACK_MALFORMED);
    }
}

TEST(another_version_is_told_apart_but_its_refusal_is_read) {
    assert_int_equal(UNPACK_LITERAL("\x93\x63\x04\x01"), UNPACK_OTHER_VERSION);
    assert_contains(err.text, "version 99");
    assert_int_equal(UNPACK_LITERAL("\x93\x63\x00\xa2no"), UNPACKED);
    assert_string_equal(read_back.refusal, "no");
}

TEST(a_count_beyond_the_bytes_and_bytes_beyond_the_message_are_refused) {
    assert_int_equal(UNPACK_LITERAL("\xdd\x7f\xff\xff\xff"), UNPACK_MALFORMED);
    assert_int_equal(UNPACK_LITERAL("\x93\x63\x00\xa2noX"), UNPACK_MALFORMED);
    assert_int_equal(UNPACK_LITERAL(""), UNPACK_MALFORMED);
    for (int depth = 0; depth < 100000; depth++) buffer_add_char(&bytes, '\x91');
    buffer_add_char(&bytes, 0);
    assert_int_equal(unpack(bytes.data, bytes.length), UNPACK_MALFORMED);
}

TEST(ranges_must_rise) {
    Range ranges[] = {{5, 6}, {1, 2}};
    const Message message = {MESSAGE_ACK, .ack = {.stored = {ranges, 2, 2, 4}}};
    assert_int_equal(round_trip(&message), UNPACK_MALFORMED);
}

TEST(no_cut_or_changed_byte_gives_a_record_out_of_range) {
    pack_a_record();
    for (size_t at = 0; at < bytes.length; at++) {
        assert_int_equal(unpack(bytes.data, at), UNPACK_MALFORMED);
        char kept = bytes.data[at];
        for (int byte = 0; byte < 256; byte++) {
            bytes.data[at] = (char)byte;
            if (unpack(bytes.data, bytes.length) != UNPACKED || read_back.type != MESSAGE_RECORDS)
                continue;
            for (size_t i = 0; i < read_back.records.count; i++) {
                const Record *record = &read_back.records.records[i].record;
                assert_in_range(record->book_plies, 0, record->ply_count);
                assert_in_range(record->outcome.result, 0, RESULT_COUNT - 1);
                assert_in_range(record->outcome.termination, 0, TERMINATION_COUNT - 1);
                for (int ply = 0; record->sources && ply < record->ply_count; ply++)
                    assert_in_range(record->sources[ply], 0, SOURCE_COUNT - 1);
                assert_in_range(record->analysis_count, 0, RECORD_ANALYSES_MAX);
                for (int n = 0; n < record->analysis_count; n++)
                    assert_in_range(record->analyses[n].ply, 0, record->ply_count);
            }
        }
        bytes.data[at] = kept;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_acknowledgement_has_the_documented_bytes, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_record_comes_back_whole, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_cue_has_the_documented_bytes_and_comes_back_whole, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_reading_comes_back_whole_if_its_samples_are_in_order_and_under_its_peak, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(a_lease_must_have_an_opening_for_every_item_or_none, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_name_must_be_printable_text, set_up, tear_down),
        cmocka_unit_test_setup_teardown(another_version_is_told_apart_but_its_refusal_is_read,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_count_beyond_the_bytes_and_bytes_beyond_the_message_are_refused, set_up, tear_down),
        cmocka_unit_test_setup_teardown(scenes_come_back_whole_if_they_are_within_their_limits,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(ranges_must_rise, set_up, tear_down),
        cmocka_unit_test_setup_teardown(no_cut_or_changed_byte_gives_a_record_out_of_range, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(sources_and_analyses_come_back_whole, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
