#include "jobs/document.h"

#include "base/buffer.h"
#include "tests/support/scratch_file.h"
#include "tests/support/test.h"

/* `{key:value,...}` and `[...]`, with `~` for a null. */
static void add_outline(Buffer *out, const Node *node) {
    if (node->key) buffer_add_format(out, "%s:", node->key);
    if (node->type == NODE_NULL || node->type == NODE_TEXT) {
        buffer_add_text(out, node->type == NODE_NULL ? "~" : node->text);
        return;
    }
    buffer_add_char(out, node->type == NODE_MAP ? '{' : '[');
    for (const Node *child = node->first; child; child = child->next) {
        add_outline(out, child);
        if (child->next) buffer_add_char(out, ',');
    }
    buffer_add_char(out, node->type == NODE_MAP ? '}' : ']');
}

/* The file's outline, or its error less the path, must begin with `start`. */
static void expect_bytes(const char *bytes, size_t length, const char *start) {
    Document *document = document_new();
    Error err = {0};
    const char *path = scratch_file(bytes, length);
    const Node *root = document_read_file(document, path, &err);
    Buffer got = {0};
    if (root)
        add_outline(&got, root);
    else
        buffer_add_text(&got, err.text + strlen(path));
    if (strncmp(buffer_text(&got), start, strlen(start)) != 0)
        fail_msg("wanted [%s], got [%.300s]", start, got.data);
    assert_int_equal(err.kind, root ? ERROR_NONE : ERROR_INPUT);
    buffer_free(&got);
    document_free(document);
}

#define EXPECT(literal, start) expect_bytes(literal, sizeof(literal) - 1, start)

static void expect_buffer(Buffer *text, const char *start) {
    expect_bytes(text->data, text->length, start);
    buffer_free(text);
}

static void repeat(Buffer *out, const char *text, int count) {
    while (count--) buffer_add_text(out, text);
}

TEST(only_a_plain_null_is_null) {
    EXPECT("a: ~\nb: null\nc: 'null'\nd:\ne: !!str null\n", "{a:~,b:~,c:null,d:,e:null}");
}

TEST(aliases_repeat_the_latest_anchor_of_their_name) {
    EXPECT("a: &x [1, {b: 2}]\nc: *x\nd: &x 3\ne: *x\n", "{a:[1,{b:2}],c:[1,{b:2}],d:3,e:3}");
}

TEST(a_merge_yields_to_the_maps_own_keys_and_to_earlier_merges) {
    EXPECT("- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {<<: [*a, *b], x: 3}\n- {<<: *b}\n",
           "[{x:1,y:1},{y:2,z:2},{x:3,y:1,z:2},{y:2,z:2}]");
    EXPECT("a: {<<: &m {x: 1, y: 2}, x: 3}\nb: *m\n", "{a:{x:3,y:2},b:{x:1,y:2}}");
}

TEST(byte_order_marks_line_ends_and_utf16_make_no_difference) {
    EXPECT("\xEF\xBB\xBF"
           "a: 1\r\nb: é\r\n",
           "{a:1,b:é}");
    EXPECT("a: 1\rb: é\r", "{a:1,b:é}");
    EXPECT("\xFF\xFE"
           "a\0:\0 \0\xE9\0\r\0\n\0",
           "{a:é}");
    EXPECT("\xFE\xFF\0a\0:\0 \0\xE9\0\n", "{a:é}");
    EXPECT("---\na: 1\n---\n", "{a:1}");
}

TEST(no_break_spaces_count_as_spaces_except_inside_a_value) {
    EXPECT("a:\u00A01\nb:\n\u00A0\u00A0-\u00A0[x,\u00A0y\u00A0z]\n", "{a:1,b:[[x,y\u00A0z]]}");
}

TEST(json_that_yaml_cannot_read_is_read_all_the_same) {
    EXPECT("\xEF\xBB\xBF\t{\"a\": [\"\\ud83d\\ude00\", 0.1, 7, true, null]}",
           "{a:[😀,0.1,7,true,~]}");
}

TEST(mistakes_in_yaml_get_their_line_and_advice) {
    EXPECT("a:\n\t- b\n", ":2: YAML does not allow a tab here; indent with spaces");
    EXPECT("a:\n  b: 1\n\tc: 2\n", ":3: YAML does not allow a tab here");
    EXPECT("a: 1\nfile: *.epd\n", ":2: YAML takes a value that starts with * for an alias");
    EXPECT("a: 1\nb: & c\n", ":2: YAML takes a value that starts with & for an anchor");
    EXPECT("a: 1\nb: *c\n", ":2: *c repeats a value marked &c, but none ends before it");
    EXPECT("a: &x\n  - *x\n", ":2: *x repeats a value marked &x, but none ends before it");
    EXPECT("a: 1\nfile: \"C:\\Users\\a.epd\"\n", ":2: between double quotes a \\ starts an escape");
    EXPECT("a: 1\nfile: \"C:\\chess\"\n", ":2: between double quotes a \\ starts an escape");
    EXPECT("a: 1\nb: 'c\nd: 2\n", ":2: a quote opened on this line is never closed");
    EXPECT("a: 1\nb: [c, d\ne: 2\n",
           ":2: the list that starts here lacks a comma or its closing ]");
    EXPECT("a: 1\nb: {c: 1\ne: 2\n", ":2: the map that starts here lacks a comma or its closing }");
    EXPECT("a: 1\nb: [c,,]\n", ":2: a value or a closing bracket is missing");
    EXPECT("a: 1\nb:2\nc: 3\n", ":2: this line has no key");
    EXPECT("a:\n  - hard\n    depth: 3\n", ":3: a key cannot start here");
    EXPECT("a: 1\nb: - c\n", ":2: a list cannot start here");
    EXPECT("a:\n    b: 1\n  c: 2\n", ":3: this line does not fit those above it");
    EXPECT("a:\n  - b\n  c: 2\n", ":3: this line does not fit those above it");
    EXPECT("a: 1\nb: @c\n", ":2: YAML does not allow a value to start with @");
    EXPECT("```yaml\na: 1\n```\n", ":1: YAML does not allow a ` here; remove Markdown's");
    EXPECT("a: 1\nb: !c\n", ":2: YAML takes !c for a tag");
    EXPECT("a: 1\nb: {{c}}\n", ":2: a key must be a word");
    EXPECT("a: 1\n<<: b\n", ":2: << takes keys from a map");
    EXPECT("a: 1\nb: >x\n", ":2: this is not valid YAML: ");
}

TEST(what_libyaml_would_let_pass_is_refused) {
    EXPECT("a: 1\nb: 2\na: 3\n", ":3: \"a\" is given on line 1 too; keep one of them");
    EXPECT("a: {b: 1, b: 2}\n", ":1: \"b\" is given twice");
    EXPECT("a: 1\n---\nb: 2\n", ":2: a second document starts here");
    EXPECT("a: 1\nb: \"c\\0d\"\n", ":2: this text holds a NUL character");
}

TEST(bytes_that_are_not_text_get_their_line) {
    EXPECT("a: 1\r\nb: caf\xE9\nc: 2\n", ":2: this line is not UTF-8 text; save the file as UTF-8");
    EXPECT("a: 1\rb: 2\rc: \0\n", ":3: this line holds the control character U+0000");
    EXPECT("\xFF\xFE\x0A\x01\n\0\x01\0", ":2: this line holds the control character U+0001");
}

TEST(a_file_may_be_one_mebibyte_and_no_more) {
    for (int extra = 0; extra < 2; extra++) {
        Buffer text = {0};
        buffer_add_text(&text, "a: 1\n");
        repeat(&text, "#", 1024 * 1024 - 5 + extra);
        expect_buffer(&text, extra ? " is larger than 1 MiB" : "{a:1}");
    }
}

TEST(nesting_stops_at_its_limit_through_aliases_too) {
    for (int extra = 0; extra < 2; extra++) {
        Buffer text = {0};
        repeat(&text, "[", 32 + extra);
        buffer_add_text(&text, "x");
        repeat(&text, "]", 32 + extra);
        expect_buffer(&text, extra ? ":1: values are nested too deeply; use 32 levels" : "[[[");

        buffer_add_text(&text, "- &a x\n");
        repeat(&text, "- &a [*a]\n", 31 + extra);
        expect_buffer(&text, extra ? ":2: values are nested too deeply" : "[x,[x],[[x]]");
    }
    Buffer text = {0};
    repeat(&text, "[", 1024 * 1024);
    expect_buffer(&text, ":1: values are nested too deeply");
}

TEST(values_are_counted_with_aliases_written_out) {
    for (int extra = 0; extra < 2; extra++) {
        Buffer text = {0};
        repeat(&text, "- x\n", 99999 + extra);
        expect_buffer(&text, extra ? ":100000: there are too many values" : "[x,x");
    }
    Buffer text = {0};
    buffer_add_text(&text, "[&a x");
    repeat(&text, ", &a [*a, *a, *a, *a, *a, *a, *a, *a, *a]", 20);
    expect_buffer(&text, ":1: there are too many values");
}

TEST(keys_and_anchors_stop_at_their_limits) {
    for (int extra = 0; extra < 2; extra++) {
        Buffer text = {0};
        for (int i = 0; i < 1000 + extra; i++) buffer_add_format(&text, "k%d: 1\n", i);
        expect_buffer(&text, extra ? ":1001: there are too many keys" : "{k0:1,k1:1");

        repeat(&text, "k", 200 + extra);
        buffer_add_text(&text, ": 1");
        expect_buffer(&text, extra ? ":1: this key is too long" : "{kkk");

        repeat(&text, "- &a x\n", 1000 + extra);
        expect_buffer(&text, extra ? ":1001: there are too many anchors" : "[x,x");
    }
}

TEST(a_word_processors_punctuation_is_refused_unless_it_is_quoted) {
    EXPECT("a: 1\nb: \u201Cx\u201D\n", ":2: YAML does not take curly quotes");
    EXPECT("\u2018a\u2019: 1\n", ":1: YAML does not take curly quotes");
    EXPECT("args: [\u2014threads, 2]\n", ":1: \u2014 is a word processor's dash or bullet");
    EXPECT("a:\n  \u2022 {b: 1, c: 2}\n", ":2: \u2022 is a word processor's dash or bullet");
    EXPECT("a: \"\u201Cx\u201D\"\nb: Ann\u2019s \u2013 2\n",
           "{a:\u201Cx\u201D,b:Ann\u2019s \u2013 2}");
    EXPECT("\u200Ba:\u202F1\n", "{a:1}");
    EXPECT("{\\rtf1\\ansi a: 1}", ":1: this is rich text (RTF)");
}

TEST(a_comma_in_a_number_does_not_start_a_key) {
    EXPECT("options: {Hash: 1,024}\n", ":1: the comma before 024 cuts a number in two");
    EXPECT("{a: 1, 50MoveRule: '', b: [1,2]}", "{a:1,50MoveRule:,b:[1,2]}");
    EXPECT("a: 1\n50MoveRule:\n", "{a:1,50MoveRule:}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_plain_null_is_null),
        cmocka_unit_test(aliases_repeat_the_latest_anchor_of_their_name),
        cmocka_unit_test(a_merge_yields_to_the_maps_own_keys_and_to_earlier_merges),
        cmocka_unit_test(byte_order_marks_line_ends_and_utf16_make_no_difference),
        cmocka_unit_test(no_break_spaces_count_as_spaces_except_inside_a_value),
        cmocka_unit_test(json_that_yaml_cannot_read_is_read_all_the_same),
        cmocka_unit_test(mistakes_in_yaml_get_their_line_and_advice),
        cmocka_unit_test(what_libyaml_would_let_pass_is_refused),
        cmocka_unit_test(bytes_that_are_not_text_get_their_line),
        cmocka_unit_test(a_file_may_be_one_mebibyte_and_no_more),
        cmocka_unit_test(nesting_stops_at_its_limit_through_aliases_too),
        cmocka_unit_test(values_are_counted_with_aliases_written_out),
        cmocka_unit_test(keys_and_anchors_stop_at_their_limits),
        cmocka_unit_test(a_word_processors_punctuation_is_refused_unless_it_is_quoted),
        cmocka_unit_test(a_comma_in_a_number_does_not_start_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
