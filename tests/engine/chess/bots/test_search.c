#include "engine/chess/generate.h"
#include "engine/chess/play.h"
#include "tests/engine/chess/bots/sparring.h"

#include <stdlib.h>

static const char *const SEARCHERS[] = {"medium", "hard"};

static bool can_mate(const Board *board, int move_count);

/* The search's plain twin: whether the mover is mated within so many of the other's moves. */
static bool is_lost(const Board *board, int move_count) {
    if (!move_count) return board->checkers && !chess_has_legal_move(board);
    Move moves[MOVES_MAX];
    int count = chess_legal_moves(board, moves);
    for (int i = 0; i < count; i++) {
        Board next = *board;
        chess_play(&next, moves[i]);
        if (!can_mate(&next, move_count)) return false;
    }
    return count || board->checkers;
}

static bool can_mate(const Board *board, int move_count) {
    Move moves[MOVES_MAX];
    for (int i = chess_legal_moves(board, moves); i--;) {
        Board next = *board;
        chess_play(&next, moves[i]);
        if (is_lost(&next, move_count - 1)) return true;
    }
    return false;
}

static bool finds_mate(const char *bot, int move_count) {
    Choice choice = ask(bot, (Limits){0}, (uint64_t)game.ply_count);
    if (choice.thought.score_kind != SCORE_MATE || choice.thought.score != move_count) return false;
    Board next = *board_view(&game.position);
    chess_play(&next, choice.move);
    assert_true(is_lost(&next, move_count - 1));
    return true;
}

static int mates[4], mates_in_three_found;

static void look_for_mate(void) {
    const Board *board = board_view(&game.position);
    if (board->quiet_plies > 3) return; /* The twin knows nothing of draws. */
    int move_count = 1;
    while (move_count <= 3 && !can_mate(board, move_count)) move_count++;
    if (move_count > 3) return;
    mates[move_count]++;
    if (move_count == 3)
        mates_in_three_found += finds_mate("hard", 3);
    else
        assert_true(finds_mate("medium", move_count) && finds_mate("hard", move_count));
}

TEST(every_mate_in_one_or_two_is_found_and_hard_finds_most_in_three) {
    visit_positions(30, look_for_mate);
    assert_true(mates[1] >= 20 && mates[2] >= 20 && mates[3] >= 20);
    assert_true(mates_in_three_found >= mates[3] * 9 / 10);
}

static void expect_choice(const char *text, ScoreKind kind, int least, int most) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        Choice choice = ask(SEARCHERS[seed % 2], (Limits){0}, seed);
        if (text) assert_string_equal(text_of(choice.move), text);
        assert_int_equal(choice.thought.score_kind, kind);
        if (choice.thought.score < least || choice.thought.score > most)
            fail_msg("%s scores %d", text_of(choice.move), choice.thought.score);
    }
}

TEST(a_mate_that_starts_with_a_quiet_sacrifice_is_found) {
    set_up("kbK5/pp6/1P6/8/8/8/8/R7 w - -", "");
    expect_choice("Ra6", SCORE_MATE, 2, 2);
}

TEST(a_mate_by_underpromotion_is_found) {
    set_up("6br/5Ppk/6pp/8/8/8/8/K7 w - -", "");
    expect_choice("f8=N#", SCORE_MATE, 1, 1);
}

TEST(being_mated_has_a_negative_score) {
    set_up("kbK5/pp6/1P6/8/8/8/8/R7 w - -", "Ra6");
    expect_choice(NULL, SCORE_MATE, -1, -1);
}

TEST(a_lost_position_scores_below_zero) {
    set_up("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq -", "");
    expect_choice(NULL, SCORE_POINTS, -1300, -700);
}

#define FEN_QUEEN_UP "4k3/pp6/8/8/8/8/PP6/3QK3 w - - 0 1"

TEST(the_side_behind_takes_a_third_repetition_but_does_not_count_on_a_second) {
    set_up(FEN_QUEEN_UP, "Kf1 Kf8 Ke1 Ke8 Kf1 Kf8 Ke1");
    expect_choice("Ke8", SCORE_POINTS, 0, 0);
    set_up(FEN_QUEEN_UP, "Kf1 Kf8 Ke1");
    expect_choice(NULL, SCORE_POINTS, -2500, -700);
}

TEST(the_side_ahead_gives_up_a_fork_that_would_be_a_third_repetition) {
    set_up("r3k3/7p/N7/8/8/8/1PPPP3/4K2R w - - 0 1", "");
    expect_choice("Nc7+", SCORE_POINTS, 500, 2000);
    set_up("r3k3/7p/N7/8/8/8/1PPPP3/4K2R w - - 0 1", "Nc7+ Kd8 Nb5 Ke8 Nc7+ Kd8 Na6 Ke8");
    for (uint64_t seed = 0; seed < 10; seed++)
        assert_string_not_equal(text_of(ask(SEARCHERS[seed % 2], (Limits){0}, seed).move), "Nc7+");
}

TEST(a_perpetual_check_saves_a_lost_game) {
    set_up("6k1/6p1/8/7Q/8/7K/rr6/q7 w - - 0 1", "");
    Choice choice = ask("hard", (Limits){0}, 1);
    assert_string_equal(text_of(choice.move), "Qe8+");
    assert_int_equal(choice.thought.score, 0);
}

TEST(the_fiftieth_move_is_a_pawn_move_or_a_mate_or_else_a_draw) {
    set_up("4k3/8/8/8/8/8/P7/1R2K3 w - - 99 80", "");
    for (size_t i = 0; i < COUNT_OF(SEARCHERS); i++)
        assert_int_equal(text_of(ask(SEARCHERS[i], (Limits){0}, 1).move)[0], 'a');
    set_up("4k3/8/4K3/8/8/8/8/1R6 w - - 99 80", "");
    expect_choice("Rb8#", SCORE_MATE, 1, 1);
    set_up("4k3/8/8/8/8/8/8/1R2K3 w - - 99 80", "");
    expect_choice(NULL, SCORE_POINTS, 0, 0);
}

TEST(a_promotion_to_a_rook_avoids_stalemate) {
    set_up("8/5P1k/5K2/8/8/8/8/8 w - -", "");
    expect_choice("f8=R", SCORE_MATE, 2, 2);
}

/* Material is level and nothing can be won, but most blocks of the check give a piece away. */
TEST(a_check_at_the_horizon_is_met_by_its_best_answer) {
    static const char *const OPENINGS[] = {"e4 d5",           "e4 c5 Nf3 d6",     "e4 e6 d4 d5",
                                           "e4 d6 d4 Nf6",    "d4 e6 c4 Nf6 Nf3", "d4 d5 c4 e6",
                                           "d4 Nf6 c4 c5 Nf3"};
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        set_up("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", OPENINGS[i]);
        for (uint64_t seed = 0; seed < 4; seed++) {
            Choice choice = ask(SEARCHERS[seed % 2], (Limits){.depth = 1}, seed);
            if (abs(choice.thought.score) > 150)
                fail_msg("after %s, %s scores %d", OPENINGS[i], text_of(choice.move),
                         choice.thought.score);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mate_in_one_or_two_is_found_and_hard_finds_most_in_three),
        cmocka_unit_test(a_mate_that_starts_with_a_quiet_sacrifice_is_found),
        cmocka_unit_test(a_mate_by_underpromotion_is_found),
        cmocka_unit_test(being_mated_has_a_negative_score),
        cmocka_unit_test(a_lost_position_scores_below_zero),
        cmocka_unit_test(the_side_behind_takes_a_third_repetition_but_does_not_count_on_a_second),
        cmocka_unit_test(the_side_ahead_gives_up_a_fork_that_would_be_a_third_repetition),
        cmocka_unit_test(a_perpetual_check_saves_a_lost_game),
        cmocka_unit_test(the_fiftieth_move_is_a_pawn_move_or_a_mate_or_else_a_draw),
        cmocka_unit_test(a_promotion_to_a_rook_avoids_stalemate),
        cmocka_unit_test(a_check_at_the_horizon_is_met_by_its_best_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
