/* Both the vector and the plain code must agree with the twin, and with the published counts. */
#include "engine/othello/flip.h"
#include "engine/othello/othello.h"
#include "tests/support/othello_twin.h"
#include "tests/support/test.h"
#include "tests/support/tsv.h"

#include <stdlib.h>

enum { SEED = 1, GAMES = 100, BOARDS = 4000, MANY_MOVES = 33 };

static const Rules *const OTHELLO = &OTHELLO_RULES;

static struct { int passes, wipe_outs, early_ends, draws; } seen;

static int set_up(void **state) {
    (void)state;
    print_message("seed %d\n", SEED);
    memset(&seen, 0, sizeof seen);
    return 0;
}

static Position position_of(const OthelloTwin *twin) {
    Position position;
    Error err;
    if (!OTHELLO->parse_position(twin->text, strlen(twin->text), &position, &err))
        fail_msg("%s: %s", twin->text, err.text);
    return position;
}

static OthelloTwin after(OthelloTwin twin, int move) {
    if (move == OTHELLO_TWIN_PASS)
        othello_twin_pass(&twin);
    else
        assert_true(othello_twin_place(&twin, move));
    return twin;
}

static void assert_stands(const Position *position, const OthelloTwin *twin) {
    char text[POSITION_TEXT_SIZE];
    OTHELLO->format_position(position, text);
    assert_string_equal(text, twin->text);
}

static void compare_ending(const OthelloTwin *twin, const Position *position, bool is_over) {
    int black = othello_twin_count(twin, 'X'), white = othello_twin_count(twin, 'O');
    int discs[COLOR_COUNT], empty = 64 - black - white;
    OTHELLO->count_discs(position, discs);
    assert_int_equal(discs[COLOR_BLACK], black);
    assert_int_equal(discs[COLOR_WHITE], white);
    Outcome outcome = OTHELLO->outcome(position, NULL, 0);
    assert_int_equal(outcome_is_over(outcome), is_over);
    if (!is_over) return;
    int sign = (black > white) - (black < white), margin = black - white + sign * empty;
    static const Result RESULTS[] = {RESULT_WHITE, RESULT_DRAW, RESULT_BLACK};
    assert_int_equal(outcome.result, RESULTS[sign + 1]);
    assert_int_equal(outcome.termination, TERMINATION_NO_MOVES);
    assert_int_equal(discs_final_score(othello_view(position)->discs),
                     twin->text[OTHELLO_TWIN_MOVER] == 'X' ? margin : -margin);
    seen.wipe_outs += !black || !white;
    seen.early_ends += black && white && empty;
    seen.draws += !sign;
}

/* Every square is tried, and the pass, and the first number that is neither. */
static void compare_moves(const OthelloTwin *twin, const int *expected, int count) {
    const Position position = position_of(twin);
    Move moves[MOVES_MAX], pass = 0;
    assert_int_equal(OTHELLO->legal_moves(&position, moves), count);
    assert_int_equal(OTHELLO->must_pass(&position, &pass),
                     count && expected[0] == OTHELLO_TWIN_PASS);
    for (int move = 0, next = 0; move <= OTHELLO_PASS + 1; move++) {
        Position replayed = position, played = position;
        char text[MOVE_TEXT_SIZE];
        bool is_legal = next < count && expected[next] == move;
        if (is_legal != (OTHELLO->replay(&replayed, (Move)move, text) > 0))
            fail_msg("%s: move %d", twin->text, move);
        if (!is_legal) continue;
        assert_int_equal(moves[next++], move);
        const OthelloTwin moved = after(*twin, move);
        OTHELLO->play(&played, (Move)move);
        assert_stands(&played, &moved);
        assert_stands(&replayed, &moved);
    }
    compare_ending(twin, &position, count == 0);
}

static int compare(const OthelloTwin *twin, int moves[64]) {
    int count = othello_twin_moves(twin, moves);
    cpu_choose(CPU_PLAIN);
    compare_moves(twin, moves, count);
    cpu_choose(CPU_BEST);
    compare_moves(twin, moves, count);
    seen.passes += count && moves[0] == OTHELLO_TWIN_PASS;
    return count;
}

TEST(random_games_agree_with_the_twin) {
    Rng rng = {SEED};
    for (int game = 0; game < GAMES; game++) {
        OthelloTwin twin = {"---------------------------OX------XO--------------------------- X"};
        Position start;
        OTHELLO->start(&start);
        assert_stands(&start, &twin);
        for (int moves[64], count; (count = compare(&twin, moves));)
            twin = after(twin, moves[rng_below(&rng, (uint32_t)count)]);
    }
    assert_true(seen.passes > 10);
}

/* Each has its own share of the three kinds of square, so that some have long runs. */
static OthelloTwin random_board(Rng *rng) {
    OthelloTwin twin = {{0}};
    uint32_t black = 1U << rng_below(rng, 8), white = 1U << rng_below(rng, 8);
    uint32_t all = black + white + (1U << rng_below(rng, 8));
    for (int square = 0; square < 64; square++) {
        uint32_t lot = rng_below(rng, all);
        twin.text[square] = "XO-"[(lot >= black) + (lot >= black + white)];
    }
    twin.text[rng_below(rng, 64)] = "XO"[rng_below(rng, 2)];
    twin.text[64] = ' ';
    twin.text[OTHELLO_TWIN_MOVER] = "XO"[rng_below(rng, 2)];
    return twin;
}

TEST(random_boards_agree_with_the_twin) {
    Rng rng = {SEED};
    for (int i = 0, moves[64]; i < BOARDS; i++) {
        const OthelloTwin twin = random_board(&rng);
        compare(&twin, moves);
    }
    assert_true(seen.passes > 10 && seen.wipe_outs > 10 && seen.early_ends > 10 && seen.draws > 0);
}

/* Such boards are too rare to draw, so squares are changed one at a time while that costs no move.
 */
TEST(boards_with_33_moves_or_more_agree_with_the_twin) {
    Rng rng = {SEED};
    OthelloTwin twin = random_board(&rng);
    int moves[64], most = 0, found = 0;
    for (int step = 0; found < 20; step++) {
        assert_true(step < 100000);
        if (step % 4000 == 0 && most < MANY_MOVES) twin = random_board(&rng), most = 0;
        OthelloTwin trial = twin;
        trial.text[rng_below(&rng, 64)] = "XO-"[rng_below(&rng, 3)];
        int count = othello_twin_moves(&trial, moves);
        if (count < most) continue;
        twin = trial, most = count;
        if (count >= MANY_MOVES) found += compare(&twin, moves) >= MANY_MOVES;
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static uint64_t twin_perft(const OthelloTwin *twin, int depth) {
    int moves[64], count = depth ? othello_twin_moves(twin, moves) : 0;
    uint64_t leaves = count == 0;
    for (int i = 0; i < count; i++) {
        const OthelloTwin next = after(*twin, moves[i]);
        leaves += twin_perft(&next, depth - 1);
    }
    return leaves;
}

TEST(perft_agrees_with_the_twin_through_passes_and_endings) {
    Rng rng = {SEED};
    for (int i = 0; i < 300; i++) {
        const OthelloTwin twin = random_board(&rng);
        const Position position = position_of(&twin);
        int depth = othello_twin_count(&twin, '-') < 6 ? i % 9 : i % 4;
        uint64_t leaves = twin_perft(&twin, depth);
        cpu_choose(CPU_PLAIN);
        assert_int_equal(OTHELLO->perft(&position, depth), leaves);
        cpu_choose(CPU_BEST);
        assert_int_equal(OTHELLO->perft(&position, depth), leaves);
    }
}

static void expect_published_counts(CpuChoice choice, int depth_max) {
    cpu_choose(choice);
    Position start;
    OTHELLO->start(&start);
    Tsv *table = tsv_open("othello/perft.tsv");
    for (int depth = 1; depth <= depth_max; depth++) {
        assert_true(tsv_next(table));
        assert_int_equal(strtol(tsv_cell(table, "depth"), NULL, 10), depth);
        assert_int_equal(OTHELLO->perft(&start, depth),
                         strtoull(tsv_cell(table, "leaves"), NULL, 10));
    }
    tsv_close(table);
}

TEST(perft_gives_the_published_counts) {
    expect_published_counts(CPU_PLAIN, 10);
    expect_published_counts(CPU_BEST, 11);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(random_games_agree_with_the_twin, set_up),
        cmocka_unit_test_setup(random_boards_agree_with_the_twin, set_up),
        cmocka_unit_test_setup(boards_with_33_moves_or_more_agree_with_the_twin, set_up),
        cmocka_unit_test_setup(perft_agrees_with_the_twin_through_passes_and_endings, set_up),
        cmocka_unit_test(perft_gives_the_published_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
