#include "engine/chess/bots/evaluate.h"
#include "engine/chess/setup.h"
#include "tests/engine/chess/bots/sparring.h"

enum { FLIP_RANKS = 56, FLIP_FILES = 7 };

/* Flipping the ranks swaps the colours too. */
static Board flipped(const Board *board, int flip) {
    unsigned swap = flip == FLIP_RANKS;
    Board image;
    chess_setup_clear(&image, VARIANT_CHESS960);
    for (Bitboard pieces = board_occupied(board); pieces;) {
        int square = bitboard_pop(&pieces);
        chess_setup_put(&image, (Color)(board_color_at(board, square) ^ swap),
                        board_piece_at(board, square), square ^ flip);
    }
    image.mover = (uint8_t)(board->mover ^ swap);
    image.quiet_plies = board->quiet_plies;
    chess_setup_finish(&image, 0);
    return image;
}

static void compare_with_images(void) {
    const Board *board = board_view(&game.position);
    Board swapped = flipped(board, FLIP_RANKS);
    Board mirrored = flipped(board, FLIP_FILES);
    for (Knowledge knowledge = KNOWLEDGE_BASIC; knowledge <= KNOWLEDGE_KING_SAFETY; knowledge++) {
        assert_int_equal(chess_evaluate(board, knowledge), chess_evaluate(&swapped, knowledge));
        assert_int_equal(chess_evaluate(board, knowledge), chess_evaluate(&mirrored, knowledge));
    }
}

TEST(neither_colour_nor_wing_is_favoured) { visit_positions(200, compare_with_images); }

static int value_of(const char *fen, Knowledge knowledge) {
    Position position = position_of(&CHESS_RULES, fen);
    return chess_evaluate(board_view(&position), knowledge);
}

static void expect_better(const char *better, const char *worse) {
    if (value_of(better, KNOWLEDGE_BASIC) <= value_of(worse, KNOWLEDGE_BASIC))
        fail_msg("%s is not better than %s", better, worse);
}

TEST(an_extra_knight_is_worth_about_three_pawns) {
    const char *fen = "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    assert_in_range(value_of(fen, KNOWLEDGE_BASIC), 250, 400);
}

TEST(a_knight_belongs_in_the_centre) {
    expect_better("4k3/pp6/8/8/3N4/8/PP6/4K3 w - -", "4k3/pp6/8/8/7N/8/PP6/4K3 w - -");
}

TEST(a_passed_pawn_is_better_than_one_that_can_be_stopped) {
    expect_better("4k2r/5p2/8/1P6/8/8/8/4K2R w - -", "4k2r/p7/8/1P6/8/8/8/4K2R w - -");
}

TEST(a_bishop_is_better_outside_its_pawns_than_shut_in) {
    expect_better("4k3/pp6/8/8/8/8/1P1P4/4KB2 w - -", "4k3/pp6/8/8/8/8/1P1P4/2B1K3 w - -");
}

TEST(a_lone_king_is_wanted_on_the_edge) {
    expect_better("4k3/8/4K3/8/8/8/8/R7 w - -", "8/8/8/4k3/8/4K3/8/R7 w - -");
}

TEST(a_minor_piece_alone_is_no_lead) {
    assert_true(value_of("4k3/7p/8/8/8/8/8/2B1K3 w - -", KNOWLEDGE_BASIC) < 30);
}

TEST(only_king_safety_sees_a_bare_king_under_attack) {
    const char *fen = "r1bq1rk1/pppp1p2/2n5/6NQ/8/3B4/PPP2PPP/R4RK1 w - -";
    assert_true(value_of(fen, KNOWLEDGE_KING_SAFETY) > value_of(fen, KNOWLEDGE_BASIC) + 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_colour_nor_wing_is_favoured),
        cmocka_unit_test(an_extra_knight_is_worth_about_three_pawns),
        cmocka_unit_test(a_knight_belongs_in_the_centre),
        cmocka_unit_test(a_passed_pawn_is_better_than_one_that_can_be_stopped),
        cmocka_unit_test(a_bishop_is_better_outside_its_pawns_than_shut_in),
        cmocka_unit_test(a_lone_king_is_wanted_on_the_edge),
        cmocka_unit_test(a_minor_piece_alone_is_no_lead),
        cmocka_unit_test(only_king_safety_sees_a_bare_king_under_attack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
