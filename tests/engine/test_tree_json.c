#include "engine/trees/tree_file.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>

/* `fields` has ' for ". Fails the test unless there are `finding_count` findings. */
static Tree *read_fields(const char *fields, size_t finding_count) {
    char json[2048];
    snprintf(json, sizeof json, "{'id': 't', 'name': 'T', 'color': 'Black', %s}", fields);
    for (char *c = json; *c; c++)
        if (*c == '\'') *c = '"';
    Error err = {0};
    Findings findings = {0};
    Tree *tree =
        tree_read_bytes("t.json", json, strlen(json), rules_find("chess", &err), &findings, &err);
    assert_non_null(tree);
    assert_int_equal(findings.count, finding_count);
    findings_clear(&findings);
    return tree;
}

static void assert_variation(const Tree *tree, Place place, const char *expected) {
    Buffer variation = {0};
    tree_add_variation(tree, place, &variation);
    assert_string_equal(buffer_text(&variation), expected);
    buffer_free(&variation);
}

/* `expected` is like "e4 3, d4 1". */
static void assert_root_moves(const Tree *tree, const char *expected) {
    TreeMoves moves = tree_moves(tree, tree_facts(tree)->roots[0]);
    Buffer text = {0};
    for (int i = 0; i < moves.count; i++) {
        if (i) buffer_add_text(&text, ", ");
        tree_add_variation(tree, moves.moves[i].to, &text);
        buffer_add_format(&text, " %g", moves.moves[i].weight);
    }
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(responses_have_the_weights_and_other_children_have_none) {
    Tree *tree = read_fields("'moves': [{'san': 'c4'}, {'san': 'd4'}], 'rootWeights': [75, 25],"
                             "'rootResponses': ['e4', 'd4']",
                             1);
    assert_root_moves(tree, "e4 75, d4 25, c4 0");
    assert_int_equal(tree_facts(tree)->color, COLOR_BLACK);
    tree_free(tree);
}

TEST(without_responses_the_children_are_the_responses) {
    Tree *tree = read_fields("'rootResponses': [], 'moves': [{'san': 'c4'}, {'san': 'd4'}]", 0);
    assert_root_moves(tree, "c4 1, d4 1");
    tree_free(tree);
    tree = read_fields("'rootWeights': [3, 0.5], 'moves': [{'san': 'c4'}, {'san': 'd4'}]", 0);
    assert_root_moves(tree, "c4 3, d4 0.5");
    tree_free(tree);
}

TEST(commentary_and_hints_become_one_printable_line) {
    Tree *tree = read_fields("'moves': [{'commentary': ' S\\u00e4misch\\nsaid\\u0000so ', 'san': "
                             "'e4', 'playerResponseHint': 'c5'}]",
                             0);
    const TreeMove *move = tree_moves(tree, tree_facts(tree)->roots[0]).moves;
    assert_string_equal(move->commentary, "Sämisch said so");
    assert_string_equal(move->hint, "c5");
    tree_free(tree);
}

static void assert_defense(const Tree *tree, int lead_plies, const char *line) {
    assert_int_equal(tree_facts(tree)->defense_count, 1);
    const Defense *defense = tree_facts(tree)->defenses;
    assert_int_equal(defense->lead_plies, lead_plies);
    assert_variation(defense->lines, tree_facts(defense->lines)->place_count - 1, line);
}

TEST(of_two_move_orders_a_defense_takes_the_one_with_its_counters) {
    Tree *tree = read_fields(
        "'defenses': [{'id': 'd', 'name': 'D', 'tree': [{'san': 'Nf6', 'children': [{'san': 'c4'}],"
        "'fen': 'rnbqkb1r/ppp1pppp/5n2/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R w KQkq - 2 3'}]}],"
        "'moves': [{'san': 'Nf3', 'children': [{'san': 'd5', 'children': [{'san': 'd4'}]}]},"
        "{'san': 'd4', 'children': [{'san': 'd5', 'children': [{'san': 'Nf3'}]}]}]",
        1);
    assert_defense(tree, 3, "d4 d5 Nf3 Nf6 c4");
    tree_free(tree);
}

TEST(from_may_start_at_the_root_or_at_the_usual_start) {
    static const char *const FROMS[] = {"1... c5", "1.e4 c5"};
    for (size_t i = 0; i < COUNT_OF(FROMS); i++) {
        char fields[512];
        snprintf(fields, sizeof fields,
                 "'rootFen': 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1',"
                 "'moves': [{'san': 'c5'}, {'san': 'e5'}],"
                 "'defenses': [{'id': 'd', 'name': 'D', 'from': '%s', 'tree': [{'san': 'c3'}]}]",
                 FROMS[i]);
        Tree *tree = read_fields(fields, 1);
        assert_defense(tree, 1, "c5 c3");
        tree_free(tree);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(responses_have_the_weights_and_other_children_have_none),
        cmocka_unit_test(without_responses_the_children_are_the_responses),
        cmocka_unit_test(commentary_and_hints_become_one_printable_line),
        cmocka_unit_test(of_two_move_orders_a_defense_takes_the_one_with_its_counters),
        cmocka_unit_test(from_may_start_at_the_root_or_at_the_usual_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
