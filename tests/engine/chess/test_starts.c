#include "engine/chess/setup.h"
#include "engine/game.h"
#include "tests/engine/chess/positions.h"

#include <stdlib.h>

static Game game;

static void assert_start(int number, const char *expected) {
    Board board;
    char fen[POSITION_TEXT_SIZE];
    chess_setup_start(&board, VARIANT_CHESS960, number);
    chess_format_fen(&board, fen);
    assert_string_equal(fen, expected);
}

TEST(start_positions_have_their_usual_numbers) {
    assert_start(0, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    assert_start(518, FEN_START);
    assert_start(959, "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1");
}

static int compare_keys(const void *a, const void *b) { return memcmp(a, b, sizeof(uint64_t)); }

static size_t count_distinct(uint64_t *keys, size_t count) {
    qsort(keys, count, sizeof *keys, compare_keys);
    size_t distinct = 1;
    for (size_t i = 1; i < count; i++) distinct += keys[i] != keys[i - 1];
    return distinct;
}

TEST(chess960_draws_all_960_starts_and_no_other) {
    static uint64_t keys[20000];
    Rng rng = {1};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Position position;
        CHESS960_RULES.draw_start(&position, &rng);
        const Board *board = board_view(&position);
        Bitboard bishops = board_pieces(board, COLOR_WHITE, PIECE_BISHOP);
        Bitboard rooks = board_pieces(board, COLOR_WHITE, PIECE_ROOK);
        assert_int_equal(bitboard_count(bishops & BITBOARD_DARK), 1);
        assert_in_range(board_king(board, COLOR_WHITE), bitboard_first(rooks),
                        bitboard_last(rooks));
        assert_int_equal(board_castling_rooks(board, COLOR_WHITE), rooks);
        assert_memory_equal(board->squares, board->squares + square_at(FILE_A, 7), 8);
        keys[i] = board->key;
    }
    assert_int_equal(count_distinct(keys, COUNT_OF(keys)), 960);
}

static bool is_level_after(const char *line) {
    Position start;
    Error err = {0};
    CHESS_RULES.start(&start);
    game_begin(&game, &CHESS_RULES, &start);
    if (!game_play_line(&game, line, &err)) fail_msg("%s", err.text);
    return CHESS_RULES.is_level(&game.position);
}

static bool is_level(const char *fen) {
    Position position = position_of(&CHESS_RULES, fen);
    return CHESS_RULES.is_level(&position);
}

TEST(quiet_openings_and_even_trades_are_level) {
    assert_true(is_level_after(""));
    assert_true(is_level_after("e4 d5"));
    assert_true(is_level_after("e4 c5 Nf3 d6 d4 cxd4 Nxd4"));
}

TEST(an_opening_that_one_side_has_spoilt_is_not_level) {
    assert_false(is_level_after("e4 d5 exd5"));                     /* A pawn up. */
    assert_false(is_level_after("e4 d5 Bb5+"));                     /* In check. */
    assert_false(is_level_after("f3 e5 g4"));                       /* Mate in one. */
    assert_false(is_level_after("e4 e5 Nf3 a6"));                   /* A pawn for nothing. */
    assert_false(is_level_after("e4 d6 a3 Nf6 e5 a6"));             /* A knight for a pawn. */
    assert_false(is_level("7k/P7/8/8/8/8/7p/K7 w - -"));            /* A promotion. */
    assert_false(is_level("4k3/3n4/8/1B2p3/8/5N2/4P3/4K2b w - -")); /* The defender is pinned. */
    assert_false(is_level("8/8/8/8/8/p7/P1k5/K7 w - -"));           /* Stalemate. */
}

TEST(the_default_random_plies_give_many_level_openings) {
    static uint64_t keys[5000];
    Rng rng = {1};
    size_t kept = 0;
    for (size_t tries = 0; kept < COUNT_OF(keys); tries++) {
        assert_true(tries < 3 * COUNT_OF(keys));
        Position position;
        CHESS_RULES.start(&position);
        for (int ply = 0; ply < CHESS_RULES.default_random_plies; ply++) {
            Move moves[MOVES_MAX];
            int count = CHESS_RULES.legal_moves(&position, moves);
            if (count) CHESS_RULES.play(&position, moves[rng_below(&rng, (uint32_t)count)]);
        }
        if (CHESS_RULES.is_level(&position)) keys[kept++] = CHESS_RULES.key(&position);
    }
    assert_true(count_distinct(keys, kept) > 4990);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(start_positions_have_their_usual_numbers),
        cmocka_unit_test(chess960_draws_all_960_starts_and_no_other),
        cmocka_unit_test(quiet_openings_and_even_trades_are_level),
        cmocka_unit_test(an_opening_that_one_side_has_spoilt_is_not_level),
        cmocka_unit_test(the_default_random_plies_give_many_level_openings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
