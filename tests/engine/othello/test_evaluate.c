#include "engine/othello/bots/patterns.h"
#include "engine/othello/flip.h"
#include "engine/othello/symmetry.h"
#include "tests/support/test.h"

/* The board from a1 on, X being the mover; what is left out is empty. */
static Discs drawn(const char *board) {
    Discs discs = {0};
    for (int square = 0; board[square]; square++) {
        if (board[square] == 'X') discs.own |= bitboard_of(square);
        if (board[square] == 'O') discs.other |= bitboard_of(square);
    }
    return discs;
}

static Discs turned(int symmetry, Discs discs) {
    return (Discs){symmetry_turn(symmetry, discs.own), symmetry_turn(symmetry, discs.other)};
}

TEST(each_term_has_its_weight_on_every_side_and_for_both_colours) {
    static const struct {
        const char *board;
        int basic, full; /* In points. Every disc here is on the frontier. */
    } CASES[] = {
        {"X", 100, 100 - 1},
        {"---------X", -25, -25 - 1},
        {"O--------X", -100, -100},        /* The corner is taken, so the X square is free. */
        {"-X", -10, -10 + 5 - 1},          /* Nothing can flip it. */
        {"XXX", 100, 100 + 2 * 10 - 3},    /* Joined to the corner. */
        {"XXXXXXX", 90, 90 + 6 * 10 - 7},  /* The last is beside an empty corner. */
        {"X-X", 100, 100 + 5 - 2},         /* Not joined. */
        {"OXX", -100, -100 - 1},           /* d1 flips both. */
        {"OXXXXXX", -110, -110 - 5},       /* h1 flips all six. */
        {"--XXOX", 0, -5 - 2},             /* Only the wedged disc is safe. */
        {"XOXXXOXO", 0, (4 - 2) * 10 - 2}, /* A full edge. */
        {"------------------XXO", 0, -2 + 1},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            Discs discs = turned(symmetry, drawn(CASES[i].board));
            assert_int_equal(evaluate_basic(discs, 0), 10 * CASES[i].basic);
            assert_int_equal(evaluate_full(discs, 0), 10 * CASES[i].full);
            assert_int_equal(evaluate_full(discs_pass(discs), 0), -10 * CASES[i].full);
            assert_int_equal(evaluate_full(discs, 2), 10 * (CASES[i].full + 2 * 3));
        }
}

TEST(discs_and_parity_count_for_more_towards_the_end) {
    static const int WEIGHTS[][2] = {{45, 0}, {44, 5}, {20, 5}, {19, 20}, {10, 20}, {9, 50}};
    for (size_t i = 0; i < sizeof WEIGHTS / sizeof *WEIGHTS; i++)
        assert_int_equal(evaluate_disc_weight(WEIGHTS[i][0]), WEIGHTS[i][1]);
    /* The mover has every square but d4: 4 corners, 24 edge discs, 8 on the frontier. */
    Discs discs = {.own = ~bitboard_of(27)};
    assert_int_equal(evaluate_full(discs, 0), 10 * (400 + 240 - 8 + 63 * 5 + 10));
    assert_int_equal(evaluate_full(discs_pass(discs), 0), 10 * (-400 - 240 + 8 - 63 * 5 + 10));
    discs.own ^= bitboard_of(28);
    assert_int_equal(evaluate_full(discs, 0), 10 * (400 + 240 - 10 + 62 * 5));
    assert_int_equal(evaluate_discs(discs), 6200);
}

static Patterns patterns;

static int by_patterns(Discs discs) {
    return patterns_evaluate(&patterns, discs, discs_moves(discs), discs_moves(discs_pass(discs)));
}

TEST(patterns_judge_all_images_of_a_position_alike) {
    othello_patterns_load(&patterns, &OTHELLO_WEIGHTS);
    Rng rng = {1};
    for (int i = 0; i < 500; i++) {
        Bitboard taken = rng_next(&rng), own = rng_next(&rng);
        taken |= rng_next(&rng);
        Discs discs = {taken & own, taken & ~own};
        for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++)
            assert_int_equal(by_patterns(turned(symmetry, discs)), by_patterns(discs));
    }
}

TEST(patterns_like_a_corner_and_fear_the_square_inside_it) {
    othello_patterns_load(&patterns, &OTHELLO_WEIGHTS);
    Discs discs = drawn("------------------XXO-----OXXO----XOOX-----OX");
    int level = by_patterns(discs);
    assert_true(by_patterns((Discs){discs.own | 1, discs.other}) > level + 3 * DISC);
    assert_true(by_patterns((Discs){discs.own, discs.other | 1}) < level - 3 * DISC);
    assert_true(by_patterns((Discs){discs.own | bitboard_of(9), discs.other}) < level - 3 * DISC);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_term_has_its_weight_on_every_side_and_for_both_colours),
        cmocka_unit_test(discs_and_parity_count_for_more_towards_the_end),
        cmocka_unit_test(patterns_judge_all_images_of_a_position_alike),
        cmocka_unit_test(patterns_like_a_corner_and_fear_the_square_inside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
