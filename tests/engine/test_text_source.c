#include "base/buffer.h"
#include "engine/files/text_source.h"
#include "tests/support/scratch_file.h"
#include "tests/support/test.h"

/* Each line and a `|`, then any error. The caller frees it. */
static Buffer read_lines(const char *bytes, size_t length, int64_t size_max) {
    Error err = {0};
    Unpacker *unpacker = unpacker_open(scratch_file(bytes, length), size_max, &err);
    assert_non_null(unpacker);
    assert_int_equal(unpacker_next_member(unpacker, &err), READ_OK);
    TextSource *source = text_source_new(unpacker);
    Buffer out = {0};
    for (const char *line = NULL; text_source_read(source, &line, &err) == READ_OK;) {
        buffer_add_text(&out, line);
        buffer_add_char(&out, '|');
    }
    buffer_add_text(&out, err.text);
    buffer_text(&out);
    text_source_free(source);
    unpacker_close(unpacker);
    return out;
}

static void expect_bytes(const char *bytes, size_t length, const char *expected) {
    Buffer lines = read_lines(bytes, length, INT64_MAX);
    assert_string_equal(lines.data, expected);
    buffer_free(&lines);
}

#define EXPECT_LINES(literal, expected) expect_bytes(literal, sizeof(literal) - 1, expected)

static void expect_refusal(const Buffer *file, int64_t size_max, const char *cause) {
    Buffer lines = read_lines(file->data, file->length, size_max);
    assert_contains(lines.data, cause);
    buffer_free(&lines);
}

static void add_copies(Buffer *buffer, char c, size_t count) {
    memset(buffer_reserve(buffer, count), c, count);
    buffer->length += count;
}

TEST(lines_end_in_lf_crlf_cr_or_nothing) {
    EXPECT_LINES("a\nb\r\nc\rd", "a|b|c|d|");
    EXPECT_LINES("\n\r\n\ra\r", "|||a|");
    EXPECT_LINES("a", "a|");
}

TEST(a_crlf_is_one_line_end_wherever_the_reads_fall) {
    for (size_t indent = 0; indent < 3; indent++) {
        Buffer file = {0}, expected = {0};
        add_copies(&file, ' ', indent);
        add_copies(&expected, ' ', indent);
        while (file.length < 3 * TEXT_HEAD_SIZE) {
            buffer_add_text(&file, "a\r\n");
            buffer_add_text(&expected, "a|");
        }
        expect_bytes(file.data, file.length, buffer_text(&expected));
        buffer_free(&file);
        buffer_free(&expected);
    }
}

TEST(invisible_marks_are_dropped) {
    EXPECT_LINES("\uFEFFa\n\uFEFFb\u00A0c\u200B\nd\x1A", "a|b c|d|");
}

TEST(a_line_that_is_not_utf8_is_read_as_windows_1252) {
    EXPECT_LINES("S\xE4misch\nS\u00E4misch\nKing\x92s \x81",
                 "S\u00E4misch|S\u00E4misch|King\u2019s \uFFFD|");
}

TEST(utf16_and_utf32_are_decoded) {
    EXPECT_LINES("\xFF\xFE\xE4\0\r\0\n\0x\0", "\u00E4|x|");
    EXPECT_LINES("\xFE\xFF\0\xE4\0\n\xD8\x3D\xDE\x00", "\u00E4|\U0001F600|");
    EXPECT_LINES("x\0y\0\n\0", "xy|");
    EXPECT_LINES("\xFF\xFE\0\0x\0\0\0", "x|");
    EXPECT_LINES("\xFF\xFE\x00\xDCx\0y", "\uFFFDx\uFFFD|");
}

TEST(a_utf16_character_may_straddle_two_reads) {
    Buffer file = {0}, expected = {0};
    buffer_add_text(&file, "\xFF\xFE");
    while (file.length < TEXT_HEAD_SIZE) {
        buffer_add(&file, "\x3D\xD8\x00\xDE", 4);
        buffer_add_text(&expected, "\U0001F600");
    }
    buffer_add_char(&expected, '|');
    expect_bytes(file.data, file.length, buffer_text(&expected));
    buffer_free(&file);
    buffer_free(&expected);
}

TEST(a_nul_is_refused_with_its_line) {
    Buffer file = {0};
    buffer_add(&file, "one\ntwo\0", 8);
    expect_refusal(&file, INT64_MAX, ":2: this is binary data");
    buffer_free(&file);
}

TEST(a_line_may_reach_its_limit_but_not_pass_it) {
    Buffer file = {0};
    add_copies(&file, 'x', TEXT_LINE_MAX);
    Buffer lines = read_lines(file.data, file.length, INT64_MAX);
    assert_int_equal(lines.length, TEXT_LINE_MAX + 1);
    buffer_add_char(&file, 'x');
    expect_refusal(&file, INT64_MAX, ":1: the line is longer than 16 MiB");
    buffer_free(&lines);
    buffer_free(&file);
}

TEST(a_file_may_reach_its_limit_but_not_pass_it) {
    enum { LIMIT = 1 << 20 };
    Buffer file = {0};
    add_copies(&file, '\n', LIMIT);
    Buffer lines = read_lines(file.data, file.length, LIMIT);
    assert_int_equal(lines.length, LIMIT);
    buffer_add_char(&file, '\n');
    expect_refusal(&file, LIMIT, "holds more than 1 MiB");
    buffer_free(&lines);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_end_in_lf_crlf_cr_or_nothing),
        cmocka_unit_test(a_crlf_is_one_line_end_wherever_the_reads_fall),
        cmocka_unit_test(invisible_marks_are_dropped),
        cmocka_unit_test(a_line_that_is_not_utf8_is_read_as_windows_1252),
        cmocka_unit_test(utf16_and_utf32_are_decoded),
        cmocka_unit_test(a_utf16_character_may_straddle_two_reads),
        cmocka_unit_test(a_nul_is_refused_with_its_line),
        cmocka_unit_test(a_line_may_reach_its_limit_but_not_pass_it),
        cmocka_unit_test(a_file_may_reach_its_limit_but_not_pass_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
