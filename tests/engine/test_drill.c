#include "engine/trees/drill.h"
#include "engine/trees/tree_builder.h"
#include "tests/support/test.h"

static const Rules *chess;
static Game game;
static Error err;

static void play(const char *moves) { assert_true(game_play_line(&game, moves, &err)); }

static void add_line(TreeBuilder *builder, const char *lead, const char *moves) {
    Position position;
    chess->start(&position);
    game_begin(&game, chess, &position);
    play(lead);
    position = game.position;
    Place place = tree_builder_add_root(builder, &position);
    int first = game.ply_count;
    play(moves);
    for (int ply = first; ply < game.ply_count; ply++) {
        chess->play(&position, game.moves[ply]);
        assert_true(tree_builder_add_move(builder, place,
                                          &(NewMove){.move = game.moves[ply], .weight = 1},
                                          &position, &place, &err));
    }
}

static Tree *tree_of(const char *moves) {
    TreeBuilder *builder = tree_builder_new(chess);
    add_line(builder, "", moves);
    return tree_builder_finish(builder);
}

static Advice advise(Drill *drill) { return drill->guide.advise(&drill->guide, &game); }

/* The mover's player is asked, and answers with `move`. */
static void answer(Drill *drill, MoveSource source, const char *move) {
    Advice advice = advise(drill);
    assert_int_equal(advice.action, ADVICE_ASK);
    assert_int_equal(advice.source, source);
    play(move);
}

static void expect_book(Drill *drill, const char *move) {
    Advice advice = advise(drill);
    assert_true(advice.action == ADVICE_PLAY && advice.source == SOURCE_BOOK);
    play(move);
    assert_int_equal(advice.move, game.moves[game.ply_count - 1]);
}

TEST(the_book_goes_on_when_a_person_transposes_back_into_it) {
    Tree *tree = tree_of("d4 d5 Nf3 Nf6 c4");
    Drill drill = drill_make(&(DrillTerms){
        .tree = tree, .learner = COLOR_WHITE, .asks_learner = true, .plies_after_book = 4});
    drill_set_up(&drill, &game);
    answer(&drill, SOURCE_PLAYER, "Nf3");
    answer(&drill, SOURCE_FALLBACK, "d5");
    answer(&drill, SOURCE_PLAYER, "d4");
    expect_book(&drill, "Nf6");
    answer(&drill, SOURCE_PLAYER, "c4");
    assert_int_equal(drill.game.exit_ply, 1);
    assert_int_equal(advise(&drill).action, ADVICE_STOP);
    tree_free(tree);
}

TEST(only_the_first_deviation_of_an_attempt_may_change_trees) {
    Tree *own = tree_of("e4 e5 Nf3 Nc6 Bc4"), *petrov = tree_of("e4 e5 Nf3 Nf6 Nxe5"),
         *sicilian = tree_of("e4 c5 c3");
    const TreeList trees = {(const Tree *[]){own, petrov, sicilian}, 3};
    Drill drill = drill_make(&(DrillTerms){.tree = own,
                                           .mode = MODE_HYBRID,
                                           .probability = 1,
                                           .learner = COLOR_WHITE,
                                           .accepted = trees,
                                           .plies_after_book = -1});
    drill_set_up(&drill, &game);
    assert_int_equal(drill_find_transposition(trees, own, game.keys[0]), -1);
    expect_book(&drill, "e4");
    answer(&drill, SOURCE_DEVIATION, "e5");
    expect_book(&drill, "Nf3");
    answer(&drill, SOURCE_DEVIATION, "Nf6");
    answer(&drill, SOURCE_PLAYER, "d3");
    assert_int_equal(drill.game.exit_ply, 4);

    drill_set_up(&drill, &game);
    drill.guide.begin(&drill.guide, &game);
    expect_book(&drill, "e4");
    answer(&drill, SOURCE_DEVIATION, "c5");
    expect_book(&drill, "c3");
    drill_finish(&drill, &game);
    assert_int_equal(drill.game.exit_ply, 3);
    tree_free(sicilian);
    tree_free(petrov);
    tree_free(own);
}

TEST(each_root_is_drawn_as_often_as_another) {
    TreeBuilder *builder = tree_builder_new(chess);
    add_line(builder, "e4", "c6");
    add_line(builder, "d4", "f5");
    Tree *tree = tree_builder_finish(builder);
    int firsts = 0;
    for (uint64_t i = 0; i < 400; i++)
        firsts +=
            drill_make(&(DrillTerms){.tree = tree, .rng = rng_stream(1, RNG_GUIDE, i)}).root ==
            tree_facts(tree)->roots[0];
    assert_in_range(firsts, 160, 240);
    tree_free(tree);
}

int main(void) {
    chess = rules_find("chess", &err);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_book_goes_on_when_a_person_transposes_back_into_it),
        cmocka_unit_test(only_the_first_deviation_of_an_attempt_may_change_trees),
        cmocka_unit_test(each_root_is_drawn_as_often_as_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
