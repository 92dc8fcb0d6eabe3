#include "engine/chess/bots/checks.h"
#include "engine/chess/generate.h"
#include "tests/engine/chess/bots/sparring.h"

#include <math.h>

enum { TRIALS = 40000 };

static double share_of(int count, int total) { return total ? (double)count / total : 0; }

/* Each move must come up as often as the bot's description says, within five standard errors.
 * Captures and checks are told by the moves' notation, and must be as many as the caller counted.
 */
static void expect_odds(const char *bot, const char *fen, int captures, int checks,
                        double capture_odds, double check_odds) {
    set_up(fen, "");
    Move moves[MOVES_MAX];
    int count = game.rules->legal_moves(&game.position, moves);
    static int seen[UINT16_MAX + 1];
    memset(seen, 0, sizeof seen);
    Player *player = open_bot(bot);
    Rng rng = {1};
    for (int i = 0; i < TRIALS; i++) seen[choose(player, (Limits){0}, &rng).move]++;
    player->close(player);

    double total = 0;
    for (int i = 0; i < count; i++) {
        const char *text = text_of(moves[i]);
        double odds = capture_odds * share_of(strchr(text, 'x') != NULL, captures) +
                      check_odds * share_of(strpbrk(text, "+#") != NULL, checks) +
                      (1 - capture_odds - check_odds) / count;
        total += odds;
        if (fabs(seen[moves[i]] - odds * TRIALS) > 5 * sqrt(odds * (1 - odds) * TRIALS))
            fail_msg("%s came up %d times, not about %.0f", text, seen[moves[i]], odds * TRIALS);
    }
    assert_float_equal(total, 1, 1e-6);
}

#define FEN_CAPTURES_AND_CHECKS "4k3/8/8/3p1p2/4P3/8/8/R3K2B w - - 0 1"

TEST(random_plays_every_move_equally_often) {
    expect_odds("random", FEN_CAPTURES_AND_CHECKS, 2, 1, 0, 0);
}

TEST(easy_captures_seven_times_in_ten_and_else_checks_half_the_time) {
    expect_odds("easy", FEN_CAPTURES_AND_CHECKS, 2, 1, 0.7, 0.15);
}

TEST(easy_checks_half_the_time_when_nothing_can_be_taken) {
    /* Rf1+ and O-O+. */
    expect_odds("easy", "5k2/8/8/8/8/8/7P/4K2R w K - 0 1", 0, 2, 0, 0.5);
}

TEST(easy_plays_at_random_without_captures_or_checks) {
    expect_odds("easy", FEN_START, 0, 0, 0, 0);
}

TEST(en_passant_is_a_capture_to_easy_and_a_bare_promotion_is_not) {
    expect_odds("easy", "8/P7/7k/3pP3/8/8/8/4K3 w - d6 0 1", 1, 0, 0.7, 0);
}

TEST(random_and_easy_ignore_limits_and_report_no_thought) {
    set_up(FEN_BUSY, "");
    for (uint64_t seed = 0; seed < 20; seed++) {
        const char *bot = seed % 2 ? "random" : "easy";
        Choice choice = ask(bot, (Limits){.depth = 9, .nodes = 5}, seed);
        assert_int_equal(choice.move, ask(bot, (Limits){0}, seed).move);
        assert_int_equal(choice.thought.score_kind, SCORE_NONE);
        assert_int_equal(choice.thought.nodes, 0);
    }
}

static void compare_checks_with_playing(void) {
    const Board *board = board_view(&game.position);
    Checks checks = checks_find(board);
    Move moves[MOVES_MAX];
    for (int i = chess_legal_moves(board, moves); i--;) {
        Board next = *board;
        chess_play(&next, moves[i]);
        assert_int_equal(checks_include(&checks, board, moves[i]), next.checkers != 0);
    }
}

TEST(the_masks_find_exactly_the_moves_that_give_check) {
    visit_positions(300, compare_checks_with_playing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_plays_every_move_equally_often),
        cmocka_unit_test(easy_captures_seven_times_in_ten_and_else_checks_half_the_time),
        cmocka_unit_test(easy_checks_half_the_time_when_nothing_can_be_taken),
        cmocka_unit_test(easy_plays_at_random_without_captures_or_checks),
        cmocka_unit_test(en_passant_is_a_capture_to_easy_and_a_bare_promotion_is_not),
        cmocka_unit_test(random_and_easy_ignore_limits_and_report_no_thought),
        cmocka_unit_test(the_masks_find_exactly_the_moves_that_give_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
