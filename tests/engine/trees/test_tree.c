#include "engine/trees/tree_builder.h"
#include "engine/trees/tree_file.h"
#include "engine/trees/tree_lines.h"
#include "engine/trees/tree_pack.h"
#include "tests/support/test.h"

#define FRENCH "rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2"

static Game game;

static const Rules *rules_of(const char *name) {
    Error err;
    return rules_find(name, &err);
}

static Tree *read_with(const char *text, Findings *findings, Error *err) {
    return tree_read_bytes("my/white.pgn.gz", text, strlen(text), rules_of("chess"), findings, err);
}

static Tree *read_sound(const char *text) {
    Findings findings = {0};
    Error err = {0};
    Tree *tree = read_with(text, &findings, &err);
    assert_string_equal(err.text, "");
    assert_int_equal(findings.count, 0);
    return tree;
}

/* Leaves the line in `game`. */
static Place place_after(const Tree *tree, const char *line) {
    Position start;
    Error err;
    tree_facts(tree)->rules->start(&start);
    game_begin(&game, tree_facts(tree)->rules, &start);
    assert_true(game_play_line(&game, line, &err));
    return tree_find(tree, game.keys[game.ply_count]);
}

/* Written as "e4:2 d4:1{commentary}". */
static void expect_moves(const Tree *tree, const char *line, const char *expected) {
    const TreeMoves known = tree_moves(tree, place_after(tree, line));
    Buffer actual = {0};
    for (int i = 0; i < known.count; i++) {
        char text[MOVE_TEXT_SIZE];
        game.rules->format_move(&game.position, known.moves[i].move, text);
        buffer_add_format(&actual, "%s%s:%g", i ? " " : "", text, known.moves[i].weight);
        if (*known.moves[i].commentary)
            buffer_add_format(&actual, "{%s}", known.moves[i].commentary);
    }
    assert_string_equal(buffer_text(&actual), expected);
    buffer_free(&actual);
}

TEST(lines_merge_and_weigh_as_often_as_they_are_written) {
    Tree *tree = read_sound("1. e4 e5\n1. d4\n1. e4 c5 (1... e5 2. Nf3) 2. c3\n");
    expect_moves(tree, "", "e4:2 d4:1");
    expect_moves(tree, "e4", "e5:2 c5:1");
    expect_moves(tree, "e4 c5", "c3:1");
    expect_moves(tree, "a3", "");
    assert_int_equal(tree_facts(tree)->place_count, 7);
    assert_string_equal(tree_facts(tree)->id, "white");
    assert_false(tree_facts(tree)->has_color);
    tree_free(tree);
}

TEST(transpositions_meet_and_cycles_close) {
    Tree *tree = read_sound("1. d4 e6 2. e4 d5\n1. e4 e6 2. d4 c5\n1. Nf3 Nf6 2. Ng1 Ng8 3. c4\n");
    expect_moves(tree, "e4 e6 d4", "d5:1 c5:1");
    expect_moves(tree, "", "d4:1 e4:1 Nf3:1 c4:1");
    Buffer variation = {0};
    tree_add_variation(tree, place_after(tree, "e4 e6 d4 c5"), &variation);
    assert_string_equal(buffer_text(&variation), "d4 e6 e4 c5");
    buffer_free(&variation);
    tree_free(tree);
}

TEST(a_chapter_is_a_root_unless_it_is_empty) {
    Tree *tree = read_sound("[StudyName \"Mine\"]\n\n1. e4 e6 2. d4 *\n\n[FEN \"" FRENCH
                            "\"]\n\n2... d5 *\n\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n*\n");
    assert_int_equal(tree_facts(tree)->root_count, 2);
    assert_int_equal(tree_facts(tree)->roots[1], place_after(tree, "e4 e6 d4"));
    assert_int_equal(tree_facts(tree)->place_count, 5);
    assert_string_equal(tree_facts(tree)->name, "Mine");
    tree_free(tree);
}

TEST(comments_become_commentary_without_their_marks) {
    Tree *tree = read_sound("1. e4 { Best\nby [%cal Gg1f3] test. } $1 {[%clk 0:01:00]} {\x1b} "
                            "({Or} 1. d4 {this.}) 1... e5 (1... c5) {Open.} *");
    expect_moves(tree, "", "e4:1{Best by test. \\x1b} d4:1{Or this.}");
    expect_moves(tree, "e4", "e5:1{Open.} c5:1");
    tree_free(tree);
}

TEST(an_illegal_move_costs_only_what_follows_it) {
    Findings findings = {0};
    Error err;
    Tree *tree = read_with("[Event \"a\"]\n\n1. e4 e5 (1... c5 2. Ke3 d6 (2... e6))\n"
                           "2. Qh6 (2. Nf3) Nc6 *\n\n[FEN \"8/8\"]\n\n1. a3 *\n\n1. d4 *\n",
                           &findings, &err);
    assert_int_equal(findings.count, 3);
    assert_string_equal(findings.list[0].variation, "e4 c5 Ke3");
    assert_string_equal(findings.list[1].variation, "e4 e5 Qh6");
    assert_int_equal(findings.list[1].kind, FINDING_ILLEGAL_MOVE);
    assert_int_equal(findings.list[1].line, 4);
    assert_int_equal(findings.list[2].kind, FINDING_WRONG_FEN);
    expect_moves(tree, "", "e4:1 d4:1");
    expect_moves(tree, "e4 e5", "Nf3:1");
    assert_false(tree_check_sound("a.pgn", &findings, &err));
    assert_contains(err.text, "a.pgn:3: e4 c5 Ke3: illegal");
    findings_clear(&findings);
    tree_free(tree);
}

TEST(joined_tables_are_one_tree_with_their_labels) {
    Tree *tree =
        read_sound("eco\tname\tpgn\nB00\tKing's Pawn\t1. e4\n\n"
                   "PGN\tnote\tName\n\"1.e4 c5!? 2.c3 *\"\t\t\"The \"\"Alapin\"\"\"\n1. d4\n");
    expect_moves(tree, "", "e4:2 d4:1");
    place_after(tree, "e4 c5 c3 d5");
    assert_string_equal(tree_label_game(tree, &game, 4).name, "The \"Alapin\"");
    assert_string_equal(tree_label_game(tree, &game, 2).eco, "B00");
    assert_string_equal(tree_label_game(tree, &game, 0).name, "white");
    assert_string_equal(tree_label(tree, place_after(tree, "d4")).name, "");
    tree_free(tree);
}

TEST(a_table_may_be_saved_with_commas) {
    Tree *tree = read_sound("name,pgn\n\"Sicilian, Closed\",1. e4 c5 2. Nc3\n,\n");
    assert_string_equal(tree_label(tree, place_after(tree, "e4 c5 Nc3")).name, "Sicilian, Closed");
    tree_free(tree);
}

TEST(a_brace_alone_opens_a_comment_or_an_object) {
    Tree *tree = read_sound("{\nMy lines\n}\n\n1. e4 *\n");
    expect_moves(tree, "", "e4:1{My lines}");
    tree_free(tree);
    tree = read_sound("{\n\n\"id\": \"a\", \"name\": \"A\", \"color\": \"white\", \"moves\": "
                      "[{\"san\": \"d4\"}]}");
    assert_true(tree_facts(tree)->has_color);
    tree_free(tree);
}

TEST(a_line_may_not_pass_the_limit_even_in_circles) {
    Buffer text = {0};
    for (int i = 0; i < TREE_PLIES_MAX / 4; i++) buffer_add_text(&text, "Nf3 Nf6 Ng1 Ng8 ");
    tree_free(read_sound(buffer_text(&text)));
    buffer_add_text(&text, "e4");
    Findings findings = {0};
    Error err;
    assert_null(read_with(buffer_text(&text), &findings, &err));
    assert_contains(err.text, ":1: a line is longer than 1000 plies");
    buffer_free(&text);
}

/* Adds random lines, which mostly take one of the first few moves so that they transpose. */
static TreeBuilder *grow(const Rules *rules, Rng *rng, int line_count) {
    TreeBuilder *builder = tree_builder_new(rules);
    for (int line = 0; line < line_count; line++) {
        Position position;
        rules->draw_start(&position, &(Rng){rng_below(rng, 3)});
        Place place = tree_builder_add_root(builder, &position);
        for (int ply = 0; ply < 6; ply++) {
            Move legal[MOVES_MAX];
            Error err;
            if (rules->legal_moves(&position, legal) < 3) break;
            const NewMove move = {.move = legal[rng_below(rng, 3)],
                                  .weight = rng_below(rng, 4) / 7.0};
            rules->play(&position, move.move);
            assert_true(tree_builder_add_move(builder, place, &move, &position, &place, &err));
        }
        if (line % 3 == 0) tree_builder_label(builder, place, "Name", "A00");
    }
    return builder;
}

static Tree *grow_with_defense(const Rules *rules, int line_count) {
    Rng rng = {7};
    TreeBuilder *builder = grow(rules, &rng, line_count);
    tree_builder_set_color(builder, rules->first_color);
    const Defense defense = {"d", "Defense", "1. e4", "", tree_builder_finish(grow(rules, &rng, 1)),
                             2};
    tree_builder_take_defense(builder, &defense);
    return tree_builder_finish(builder);
}

static void expect_same_places(const Tree *a, const Tree *b) {
    const TreeFacts *facts = tree_facts(a);
    assert_int_equal(facts->place_count, tree_facts(b)->place_count);
    assert_int_equal(facts->root_count, tree_facts(b)->root_count);
    assert_memory_equal(facts->roots, tree_facts(b)->roots,
                        sizeof(Place) * (size_t)facts->root_count);
    for (Place place = 0; place < facts->place_count; place++) {
        tree_set_up(b, place, &game);
        assert_int_equal(game.keys[game.ply_count], tree_key(a, place));
        assert_int_equal(tree_find(b, tree_key(a, place)), place);
        assert_int_equal(tree_parent(a, place), tree_parent(b, place));
        assert_string_equal(tree_label(a, place).name, tree_label(b, place).name);
        const TreeMoves first = tree_moves(a, place), second = tree_moves(b, place);
        assert_int_equal(first.count, second.count);
        for (int i = 0; i < first.count; i++) {
            assert_int_equal(first.moves[i].move, second.moves[i].move);
            assert_int_equal(first.moves[i].to, second.moves[i].to);
            assert_true(first.moves[i].weight == second.moves[i].weight);
        }
    }
}

TEST(packing_keeps_a_tree_in_every_game) {
    for (const Rules *const *listed = RULES; *listed; listed++) {
        const Rules *rules = rules_of((*listed)->name);
        Tree *tree = grow_with_defense(rules, 300);
        Buffer bytes = {0};
        tree_pack(tree, &bytes);
        buffer_add_text(&bytes, "next");
        const char *at = buffer_text(&bytes);
        Error err;
        Tree *copy = tree_unpack(&at, at + bytes.length, rules, &err);
        assert_string_equal(at, "next");
        expect_same_places(tree, copy);
        const Defense *defense = tree_facts(copy)->defenses;
        expect_same_places(tree_facts(tree)->defenses->lines, defense->lines);
        assert_string_equal(defense->name, "Defense");
        assert_int_equal(defense->lead_plies, 2);
        assert_true(tree_facts(copy)->has_color && tree_facts(copy)->color == rules->first_color);
        tree_free(copy);
        tree_free(tree);
        buffer_free(&bytes);
    }
}

TEST(damaged_bytes_give_an_error_or_a_coherent_tree) {
    const Rules *rules = rules_of("chess");
    Tree *tree = grow_with_defense(rules, 5);
    Buffer bytes = {0};
    tree_pack(tree, &bytes);
    tree_free(tree);
    for (size_t i = 0; i < bytes.length; i++) {
        Error err;
        const char *at = bytes.data;
        assert_null(tree_unpack(&at, at + i, rules, &err));
        for (int bit = 1; bit < 256; bit *= 2) {
            bytes.data[i] = (char)(bytes.data[i] ^ bit);
            at = bytes.data;
            tree = tree_unpack(&at, at + bytes.length, rules, &err);
            if (tree && tree_facts(tree)->root_count) expect_same_places(tree, tree);
            tree_free(tree);
            bytes.data[i] = (char)(bytes.data[i] ^ bit);
        }
    }
    buffer_free(&bytes);
}

TEST(a_draw_takes_the_response_whose_share_holds_the_random_number) {
    const Rules *rules = rules_of("chess");
    const double weights[] = {0, 1, 0, 3, 0};
    TreeBuilder *builder = tree_builder_new(rules);
    Position start;
    rules->start(&start);
    Place root = tree_builder_add_root(builder, &start), leaf = PLACE_NONE;
    Move legal[MOVES_MAX];
    rules->legal_moves(&start, legal);
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        Position after = start;
        Error err;
        rules->play(&after, legal[i]);
        const NewMove move = {.move = legal[i], .weight = weights[i]};
        assert_true(tree_builder_add_move(builder, root, &move, &after, &leaf, &err));
    }
    Tree *tree = tree_builder_finish(builder);
    Rng rng = {1}, twin = {1};
    for (int i = 0; i < 1000; i++)
        assert_int_equal(tree_draw(tree, root, &rng)->move, legal[rng_next(&twin) >> 62 ? 3 : 1]);
    assert_false(tree_has_responses(tree, leaf));
    assert_null(tree_draw(tree, leaf, &rng));
    tree_free(tree);
}

static bool count_line(void *context, const Game *line, const Defense *defense) {
    (void)line;
    (void)defense;
    ++*(int *)context;
    return true;
}

/* Six stages, each passed in two orders: 64 ways through. */
TEST(transpositions_add_lines_and_do_not_multiply_them) {
    Tree *tree =
        read_sound("1. a3 (1. b3 a6 2. a3) a6 2. b3 b6 3. c3 (3. d3 c6 4. c3) c6 4. d3 d6 "
                   "5. e3 (5. g3 e6 6. e3) e6 6. g3 g6 7. a4 (7. b4 a5 8. a4) a5 8. b4 b5 "
                   "9. c4 (9. d4 c5 10. c4) c5 10. d4 d5 11. e4 (11. g4 e5 12. e4) e5 12. g4 *");
    int count = 0;
    assert_true(tree_visit_lines(tree, 0, count_line, &count));
    assert_int_equal(count, 7);
    tree_free(tree);
}

static void expect_book(const Tree *tree, int plies_max, const char *expected) {
    Error err;
    Book *book = tree_to_book(tree, "tree", plies_max, &err);
    Buffer actual = {0};
    for (size_t i = 0; i < book_count(book); i++) {
        const Opening opening = book_opening(book, i);
        buffer_add_format(&actual, "%s=%s,%s;", opening.moves, opening.name, opening.eco);
    }
    assert_string_equal(buffer_text(&actual), expected);
    buffer_free(&actual);
    book_free(book);
}

TEST(a_book_has_each_final_position_once_with_its_name) {
    Tree *tree = read_sound("eco\tname\tpgn\nB00\tPawn\te4\nC00\tFrench\te4 e6 d4\n"
                            "\t\td4 e6 e4\nA00\tFool\tf3 e5 g4 Qh4#\n");
    expect_book(tree, 0, "e4=Pawn,B00;e4 e6 d4=French,C00;");
    expect_book(tree, 2, "e4=Pawn,B00;e4 e6=Pawn,B00;d4 e6=white,;f3 e5=white,;");
    tree_free(tree);
}

/* The error, or else the first finding, must hold `wanted`. */
static void expect_complaint(const char *text, const char *wanted) {
    Findings findings = {0};
    Error err = {0};
    Tree *tree = read_with(text, &findings, &err);
    const char *got = tree && findings.count ? findings.list[0].message : err.text;
    if (!strstr(got, wanted)) fail_msg("wanted [%s], got [%s]", wanted, got);
    findings_clear(&findings);
    tree_free(tree);
}

TEST(a_quoted_cell_may_hold_line_breaks_and_commas) {
    Tree *tree =
        read_sound("Opening;PGN\r\n\"Open\n\"\"Game\"\"\";\"1. e4 e5,\n\n2. Nf3\"\r\nb;d4\r\n");
    expect_moves(tree, "", "e4:1 d4:1");
    assert_string_equal(tree_label(tree, place_after(tree, "e4 e5 Nf3")).name, "Open \"Game\"");
    tree_free(tree);
}

TEST(a_table_whose_cells_cannot_be_told_apart_is_not_cut_short) {
    expect_complaint("name,pgn\nOpen,1. e4 e5, 2. Nf3\n", "more cells than the header");
    expect_complaint("pgn\tname\ne4\t\"Open\nd4\tClosed\n", ":2: a quote opened in this row");
    expect_complaint("pgn\tname\ne4\t\"Open\nd4\t\"Closed\"\n", ":2: a quote opened in this row");
    expect_complaint("name\tmoves\nOpen\te4\n", "TSV needs a header with a pgn column");
}

TEST(json_keys_may_be_in_any_case_but_not_in_curly_quotes) {
    Tree *tree = read_sound("{\"Id\": \"a\", \"Name\": \"A\", \"Color\": \"white\", \"Moves\": "
                            "[{\"SAN\": \"e4\", \"Children\": [{\"San\": \"c5\"}]}]}");
    expect_moves(tree, "e4", "c5:1");
    tree_free(tree);
    expect_complaint("{\"id\": \u201Ca\u201D}", ":1:8: broken JSON: a curly quote");
    expect_complaint("```json\n{\"id\": \"a\"}\n```\n", "remove the ``` lines");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_merge_and_weigh_as_often_as_they_are_written),
        cmocka_unit_test(transpositions_meet_and_cycles_close),
        cmocka_unit_test(a_chapter_is_a_root_unless_it_is_empty),
        cmocka_unit_test(comments_become_commentary_without_their_marks),
        cmocka_unit_test(an_illegal_move_costs_only_what_follows_it),
        cmocka_unit_test(joined_tables_are_one_tree_with_their_labels),
        cmocka_unit_test(a_table_may_be_saved_with_commas),
        cmocka_unit_test(a_brace_alone_opens_a_comment_or_an_object),
        cmocka_unit_test(a_line_may_not_pass_the_limit_even_in_circles),
        cmocka_unit_test(packing_keeps_a_tree_in_every_game),
        cmocka_unit_test(damaged_bytes_give_an_error_or_a_coherent_tree),
        cmocka_unit_test(a_draw_takes_the_response_whose_share_holds_the_random_number),
        cmocka_unit_test(transpositions_add_lines_and_do_not_multiply_them),
        cmocka_unit_test(a_book_has_each_final_position_once_with_its_name),
        cmocka_unit_test(a_quoted_cell_may_hold_line_breaks_and_commas),
        cmocka_unit_test(a_table_whose_cells_cannot_be_told_apart_is_not_cut_short),
        cmocka_unit_test(json_keys_may_be_in_any_case_but_not_in_curly_quotes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
