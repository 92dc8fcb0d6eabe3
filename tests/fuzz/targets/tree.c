/* A tree in any format or as a run keeps it, for the first game that takes it. */
#include "engine/trees/finding_text.h"
#include "engine/trees/json/fix.h"
#include "engine/trees/tree_file.h"
#include "engine/trees/tree_format.h"
#include "engine/trees/tree_lines.h"
#include "engine/trees/tree_pack.h"
#include "engine/trees/tree_writer.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/sandbox.h"
#include "tests/fuzz/targets.h"

#include <jansson.h>

enum { FIXED_KINDS = 1 << FINDING_WRONG_FEN | 1 << FINDING_WRONG_COUNTERS };

static void check_places(const Tree *tree) {
    static Game game;
    const TreeFacts *facts = tree_facts(tree);
    for (Place place = 0; place < facts->place_count; place++) {
        tree_set_up(tree, place, &game);
        REQUIRE(tree_find(tree, facts->rules->key(&game.position)) == place);
        promise_printable(tree_label(tree, place).name);
        const TreeMoves known = tree_moves(tree, place);
        for (int i = 0; i < known.count; i++) {
            const TreeMove *move = &known.moves[i];
            Position after = game.position;
            REQUIRE(facts->rules->replay(&after, move->move, (char[MOVE_TEXT_SIZE]){0}));
            REQUIRE(tree_key(tree, move->to) == facts->rules->key(&after) && move->weight >= 0);
            promise_printable(move->commentary);
            promise_printable(move->hint);
        }
        if (tree_has_responses(tree, place)) REQUIRE(tree_draw(tree, place, &(Rng){1})->weight > 0);
    }
}

static void check_packing(const Tree *tree) {
    Buffer packed = {0}, again = {0};
    Error err;
    tree_pack(tree, &packed);
    const char *next = packed.data, *end = packed.data + packed.length;
    Tree *copy = tree_unpack(&next, end, tree_facts(tree)->rules, &err);
    PROMISE(copy && next == end, err.text);
    tree_pack(copy, &again);
    promise_same_bytes(&packed, &again);
    tree_free(copy);
    buffer_free(&again);
    buffer_free(&packed);
}

/* A sound tree that a format can hold reads back from it with as many positions. */
static void check_writing(const Tree *tree, const TreeFormat *format) {
    const TreeFacts *facts = tree_facts(tree);
    Error err = {0};
    TreeWriter writer = tree_writer_begin(tree, NULL, &err);
    if (format->write(&writer)) {
        Findings findings = {0};
        const char *text = buffer_text(&writer.text);
        Tree *copy = tree_read_bytes("copy", text, strlen(text), facts->rules, &findings, &err);
        PROMISE(copy, err.text);
        PROMISE(tree_facts(copy)->place_count == facts->place_count, text);
        tree_free(copy);
        findings_clear(&findings);
    } else {
        promise_error(&err);
    }
    buffer_free(&writer.text);
}

static void check_lines(const Tree *tree) {
    Error err = {0};
    TreeWriter writer = tree_writer_begin(tree, NULL, &err);
    tree_write_outline(&writer, 8);
    promise_valid(buffer_text(&writer.text));
    buffer_free(&writer.text);
    Book *book = tree_to_book(tree, "tree", 0, &err);
    if (book)
        promise_book(tree_facts(tree)->rules, book);
    else
        promise_error(&err);
    book_free(book);
}

static void check_findings(const Tree *tree, const Findings *findings) {
    for (size_t i = 0; i < findings->count; i++) {
        Buffer text = {0};
        finding_add_json(&text, &findings->list[i], "tree", tree);
        json_t *object = json_loadb(text.data, text.length, 0, NULL);
        PROMISE(object, buffer_text(&text));
        json_decref(object);
        finding_add_text(&text, &findings->list[i], NULL, "tree", tree);
        promise_valid(buffer_text(&text));
        buffer_free(&text);
    }
}

static void check_tree(const Tree *tree) {
    const TreeFacts *facts = tree_facts(tree);
    check_places(tree);
    for (int i = 0; i < facts->defense_count; i++) check_places(facts->defenses[i].lines);
    check_packing(tree);
    check_lines(tree);
}

/* Mending a file leaves the same tree, and nothing more of those kinds to mend. */
static void check_fixing(const Tree *tree, const char *bytes, size_t length) {
    const TreeFacts *facts = tree_facts(tree);
    Findings fixed = {0}, left = {0};
    Error err = {0};
    const char *path = sandbox_write("tree.json", bytes, length);
    const JsonFix fix = {path, output_open(path, &err), FIXED_KINDS, &fixed, &left};
    PROMISE(fix.output, err.text);
    Tree *copy = json_tree_fix(&fix, facts->rules, &err);
    output_free(fix.output);
    findings_clear(&fixed);
    findings_clear(&left);
    if (!copy) {
        promise_error(&err);
        return;
    }
    tree_free(copy);
    copy = tree_read(path, facts->rules, &left, &err);
    PROMISE(copy, err.text);
    REQUIRE(tree_facts(copy)->place_count == facts->place_count);
    for (size_t i = 0; i < left.count; i++)
        PROMISE(!(FIXED_KINDS >> left.list[i].kind & 1), left.list[i].message);
    findings_clear(&left);
    tree_free(copy);
}

static bool needs_fixing(const Findings *findings) {
    for (size_t i = 0; i < findings->count; i++)
        if (FIXED_KINDS >> findings->list[i].kind & 1) return true;
    return false;
}

static bool try_file(const Rules *rules, const char *bytes, size_t length) {
    Findings findings = {0};
    Error err = {0};
    Tree *tree = tree_read_bytes("tree", bytes, length, rules, &findings, &err);
    bool is_read = tree != NULL;
    if (is_read) {
        check_tree(tree);
        check_findings(tree, &findings);
        if (needs_fixing(&findings)) check_fixing(tree, bytes, length);
        for (const TreeFormat *const *format = rules->tree_formats; *format; format++)
            if ((*format)->write && !findings_first_error(&findings)) check_writing(tree, *format);
    } else {
        promise_error(&err);
    }
    tree_free(tree);
    findings_clear(&findings);
    return is_read;
}

static bool try_packed(const Rules *rules, const char *bytes, size_t length) {
    Error err = {0};
    Tree *tree = tree_unpack(&bytes, bytes + length, rules, &err);
    if (!tree) {
        promise_error(&err);
        return false;
    }
    check_tree(tree);
    tree_free(tree);
    return true;
}

bool fuzz_tree(const char *bytes, size_t length) {
    for (size_t i = 0; RULES[i]; i++) {
        const Rules *rules = rules_find(RULES[i]->name, &(Error){0});
        if (try_packed(rules, bytes, length) || try_file(rules, bytes, length)) return true;
    }
    return false;
}
