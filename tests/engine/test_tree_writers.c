#include "base/memory.h"
#include "engine/trees/tree_file.h"
#include "engine/trees/tree_format.h"
#include "engine/trees/tree_writer.h"
#include "jobs/shipped_trees.h"
#include "tests/support/test.h"

#include <math.h>
#include <unistd.h>

#define GNU_CHESS_BOOK "/usr/share/games/gnuchess/book.bin"

static const Rules *game_named(const char *name) {
    Error err;
    return rules_find(name, &err);
}

static Tree *expect_sound(Tree *tree, Findings *findings, const Error *err) {
    if (!tree) fail_msg("%s", err->text);
    if (findings->count) fail_msg("%s: %s", findings->list[0].variation, findings->list[0].message);
    REQUIRE(tree);
    return tree;
}

static Tree *read_text(const Rules *rules, const char *text) {
    Error err = {0};
    Findings findings = {0};
    return expect_sound(tree_read_bytes("text", text, strlen(text), rules, &findings, &err),
                        &findings, &err);
}

static Tree *open_tree(const char *name) {
    Error err = {0};
    Findings findings = {0};
    return expect_sound(tree_open(name, game_named("chess"), &findings, &err), &findings, &err);
}

static char *write_as(const Tree *tree, const TreeFormat *format) {
    Error err = {0};
    TreeWriter writer = tree_writer_begin(tree, NULL, &err);
    writer.facts.has_color = true;
    if (!format->write(&writer)) fail_msg("%s", err.text);
    return buffer_take(&writer.text);
}

static double total_weight(TreeMoves known) {
    double total = 0;
    for (int i = 0; i < known.count; i++) total += known.moves[i].weight;
    return total;
}

static void expect_same_place(const Tree *a, Place place, const Tree *b) {
    Place twin = tree_find(b, tree_key(a, place));
    assert_int_not_equal(twin, PLACE_NONE);
    assert_string_equal(tree_label(a, place).name, tree_label(b, twin).name);
    assert_string_equal(tree_label(a, place).eco, tree_label(b, twin).eco);
    TreeMoves ours = tree_moves(a, place), theirs = tree_moves(b, twin);
    assert_int_equal(ours.count, theirs.count);
    double our_total = total_weight(ours), their_total = total_weight(theirs);
    for (int i = 0; i < ours.count; i++) {
        const TreeMove *our = &ours.moves[i], *their = &theirs.moves[i];
        assert_int_equal(our->move, their->move);
        assert_true(fabs(our->weight / our_total - their->weight / their_total) < 1e-15);
        assert_string_equal(our->commentary, their->commentary);
        assert_string_equal(our->hint, their->hint);
    }
}

static void expect_same_lines(const Tree *a, const Tree *b) {
    const TreeFacts *ours = tree_facts(a), *theirs = tree_facts(b);
    assert_int_equal(ours->place_count, theirs->place_count);
    assert_int_equal(ours->root_count, theirs->root_count);
    for (int i = 0; i < ours->root_count; i++)
        assert_int_equal(tree_key(a, ours->roots[i]), tree_key(b, theirs->roots[i]));
    for (Place place = 0; place < ours->place_count; place++) expect_same_place(a, place, b);
}

static void expect_same_tree(const Tree *a, const Tree *b) {
    const TreeFacts *ours = tree_facts(a), *theirs = tree_facts(b);
    assert_string_equal(ours->id, theirs->id);
    assert_string_equal(ours->name, theirs->name);
    assert_string_equal(ours->eco, theirs->eco);
    assert_string_equal(ours->description, theirs->description);
    assert_true(theirs->has_color && ours->color == theirs->color);
    expect_same_lines(a, b);
    assert_int_equal(ours->defense_count, theirs->defense_count);
    for (int i = 0; i < ours->defense_count; i++) {
        const Defense *our = &ours->defenses[i], *their = &theirs->defenses[i];
        assert_string_equal(our->id, their->id);
        assert_string_equal(our->name, their->name);
        assert_string_equal(our->moves, their->moves);
        assert_string_equal(our->profile, their->profile);
        assert_int_equal(our->lead_plies, their->lead_plies);
        expect_same_lines(our->lines, their->lines);
    }
}

/* Frees the tree, and returns the length of its longest text. */
static size_t expect_round_trips_take(Tree *tree) {
    const Rules *rules = tree_facts(tree)->rules;
    size_t longest = 0;
    for (const TreeFormat *const *format = rules->tree_formats; *format; format++) {
        if (!(*format)->write) continue;
        char *text = write_as(tree, *format);
        Tree *copy = read_text(rules, text);
        expect_same_tree(tree, copy);
        if (strlen(text) > longest) longest = strlen(text);
        tree_free(copy);
        free(text);
    }
    assert_true(longest > 0);
    tree_free(tree);
    return longest;
}

TEST(shipped_trees_read_back_the_same) {
    const Rules *chess = game_named("chess");
    for (int i = 0; shipped_tree_id(chess, i); i++)
        expect_round_trips_take(open_tree(shipped_tree_id(chess, i)));
}

TEST(a_study_a_book_and_a_table_read_back_the_same) {
    expect_round_trips_take(open_tree(TEST_DATA "/books/lichess_study.pgn"));
    expect_round_trips_take(open_tree(TEST_DATA "/books/small.bin"));
    expect_round_trips_take(read_text(
        game_named("chess"), "eco\tname\tpgn\n"
                             "B20\tSicilian \"Defense\"\t1. e4 c5\nB00\tKing's Pawn\t1. "
                             "e4\nA13\tRéti\t1. Nf3 e6 2. c4\nA13\tEnglish\t1. c4 e6 2. Nf3 d5\n"));
}

TEST(cycles_and_roots_on_other_lines_read_back_the_same) {
    expect_round_trips_take(read_text(
        game_named("chess"), "[Event \"?\"]\n\n1. Nf3 Nf6 2. Ng1 (2. d4 {[%weight 0]}) (2. c4 "
                             "{[%weight 0.1]}) Ng8 3. e4 e5 *\n\n"
                             "[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 "
                             "1\"]\n\n1... c5 2. Nf3 *\n\n"
                             "[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 3 40\"]\n\n40... Ke7 41. e4 *\n"));
}

TEST(other_games_read_back_the_same) {
    expect_round_trips_take(
        read_text(game_named("chess960"),
                  "[Variant \"Chess960\"]\n[FEN \"rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 "
                  "1\"]\n\n1. O-O (1. O-O-O) O-O-O *\n"));
}

/* Six pawns a side, each of which steps once, in any order: 1,716 positions, and 518,400 lines. */
static Tree *build_lattice(const Rules *rules) {
    TreeBuilder *builder = tree_builder_new(rules);
    tree_builder_describe(builder, "lattice", "lattice", NULL, NULL);
    Game *game = memory_new(1, sizeof *game);
    rules->start(&game->position);
    tree_builder_add_root(builder, &game->position);
    for (Place place = 0; place < tree_builder_place_count(builder); place++) {
        tree_builder_set_up(builder, place, game);
        for (int file = 0; file < 6; file++) {
            char text[] = {(char)('a' + file), game->ply_count % 2 ? '6' : '3'};
            NewMove move = {.weight = (file + 1) / 7.0};
            Position after = game->position;
            Place to;
            Error err;
            if (!rules->parse_move(&after, text, sizeof text, &move.move, &err)) continue;
            rules->play(&after, move.move);
            assert_true(tree_builder_add_move(builder, place, &move, &after, &to, &err));
        }
    }
    free(game);
    return tree_builder_finish(builder);
}

TEST(a_tree_of_transpositions_stays_linear) {
    Tree *tree = build_lattice(game_named("chess"));
    assert_int_equal(tree_facts(tree)->place_count, 1716);
    /* No position has more than six moves. */
    assert_in_range(expect_round_trips_take(tree), 1716, 1716 * 6 * 300);
}

/* A random line in which every move is the second choice, so that each opens a variation. */
TEST(variations_nested_deeper_than_pgn_allows_go_on_in_further_games) {
    const Rules *rules = game_named("chess");
    TreeBuilder *builder = tree_builder_new(rules);
    tree_builder_describe(builder, "deep", "deep", NULL, NULL);
    Position position;
    rules->start(&position);
    Place place = tree_builder_add_root(builder, &position), to = place;
    Rng rng = {1};
    for (int ply = 0; ply < 300; ply++, place = to) {
        Move moves[MOVES_MAX];
        int count = rules->legal_moves(&position, moves),
            chosen = (int)rng_below(&rng, (uint32_t)count);
        Position after = position;
        for (int i = 1; i >= 0; i--) {
            Error err;
            NewMove move = {.move = moves[(chosen + i) % count], .weight = 1};
            after = position;
            rules->play(&after, move.move);
            assert_true(tree_builder_add_move(builder, place, &move, &after, &to, &err));
        }
        position = after;
    }
    expect_round_trips_take(tree_builder_finish(builder));
}

TEST(the_gnu_chess_book_reads_back_the_same) {
    if (!getenv("ARBITER_PUBLIC_DATA") || access(GNU_CHESS_BOOK, R_OK) != 0) skip();
    expect_round_trips_take(open_tree(GNU_CHESS_BOOK));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shipped_trees_read_back_the_same),
        cmocka_unit_test(a_study_a_book_and_a_table_read_back_the_same),
        cmocka_unit_test(cycles_and_roots_on_other_lines_read_back_the_same),
        cmocka_unit_test(other_games_read_back_the_same),
        cmocka_unit_test(a_tree_of_transpositions_stays_linear),
        cmocka_unit_test(variations_nested_deeper_than_pgn_allows_go_on_in_further_games),
        cmocka_unit_test(the_gnu_chess_book_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
