#include "tests/engine/chess/positions.h"

#define KINGS "4k3/8/8/8/8/8/8/4K3"

static void assert_written(const Rules *rules, const char *typed, const char *strict) {
    Position position = position_of(rules, typed);
    char fen[POSITION_TEXT_SIZE];
    assert_int_equal(rules->format_position(&position, fen), strlen(strict));
    assert_string_equal(fen, strict);
}

TEST(counters_may_be_left_out_and_spaces_added) {
    assert_written(&CHESS_RULES, KINGS " b - -", KINGS " b - - 0 1");
    assert_written(&CHESS_RULES, KINGS " b - - 12", KINGS " b - - 12 1");
    assert_written(&CHESS_RULES, KINGS " B - - 0 0", KINGS " b - - 0 1");
    assert_written(&CHESS_RULES, " " KINGS "\tw  - - 150 50000\r\n", KINGS " w - - 150 50000");
}

TEST(an_en_passant_square_is_kept_only_if_the_capture_is_legal) {
    assert_written(&CHESS_RULES, "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
                   "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1");
    assert_written(&CHESS_RULES, "4k3/8/8/3p4/8/8/8/4K3 w - d6", "4k3/8/8/3p4/8/8/8/4K3 w - - 0 1");
    assert_written(&CHESS_RULES, "7k/8/8/K2pP2r/8/8/8/8 w - d6", "7k/8/8/K2pP2r/8/8/8/8 w - - 0 1");
}

TEST(castling_is_read_in_either_spelling_and_written_as_x_fen) {
    assert_written(&CHESS_RULES, "r3k2r/8/8/8/8/8/8/R3K2R w qHAk -",
                   "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
    assert_written(&CHESS960_RULES, "rr2k2r/8/8/8/8/8/8/RR2K1RR w GBhb -",
                   "rr2k2r/8/8/8/8/8/8/RR2K1RR w GBkb - 0 1");
    Position outer = position_of(&CHESS960_RULES, "rr2k2r/8/8/8/8/8/8/RR2K1RR w KQkq -");
    Position named = position_of(&CHESS960_RULES, "rr2k2r/8/8/8/8/8/8/RR2K1RR w HAha -");
    assert_memory_equal(&outer, &named, sizeof outer);
}

static const struct {
    const char *fen;
    const char *message;
} MISTAKES[] = {
    {"", "the position is \"\"; write a FEN"},
    {"\033[2J w - -", "the position is \"\\x1b[2J\"; write a FEN"},
    {"4k3/8/8/8", "the FEN ends inside the placement field"},
    {"4k3/8/8/8/8/8/4K3 w - -", "the FEN has 7 ranks; write 8"},
    {KINGS "/8 w - -", "the FEN has 9 ranks"},
    {"4k3/8/8/8/8P/8/8/4K3 w - -", "rank 4 has 9 squares"},
    {"4k3/8/8/8/8/8/8/4K2 w - -", "rank 1 has 7 squares"},
    {"4k3/8/8/8/8/8/8/4K2X w - -", "unknown piece \"X\" on rank 1"},
    {KINGS, "ends before the side to move"},
    {KINGS " w", "ends before the castling field"},
    {KINGS " w -", "ends before the en passant square"},
    {KINGS " w - - 0 1 bm", "seventh field is \"bm\""},
    {KINGS " white - -", "the side to move is \"white\"; write w or b"},
    {"8/8/8/8/8/8/8/4K3 w - -", "no black king"},
    {"4k3/8/8/8/8/8/8/K3K3 w - -", "2 white kings"},
    {"4k3/8/8/8/8/8/8/p3K3 w - -", "a black pawn on a1"},
    {"P3k3/8/8/8/8/8/8/4K3 w - -", "a white pawn on a8"},
    {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "9 white pawns and promoted pieces"},
    {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -", "9 white pawns and promoted pieces"},
    {"4k3/8/8/8/8/8/8/K3R3 w - -", "the black king is in check with White to move"},
    {"8/8/8/8/8/8/8/3kK3 b - -", "the white king is in check with Black to move"},
    {"4k3/8/5N2/1B6/8/8/8/K3R3 b - -", "in check from 3 pieces"},
    {KINGS " w K -", "castling right K with no rook on h1; remove the right"},
    {KINGS " w q -", "castling right q with no rook on a8"},
    {KINGS " w E -", "castling right E with no rook on e1"},
    {"4k3/8/8/8/8/8/4K3/7R w K -", "castling right K with the king off rank 1"},
    {"4k3/8/8/8/8/8/8/4K2R w KH -", "castling right H is the second on its side"},
    {"4k3/8/8/8/8/8/8/4K2R w K- -", "the castling field is \"K-\""},
    {KINGS " w - e3", "with White to move, write one on rank 6, or -"},
    {KINGS " b - z3", "the en passant square is \"z3\""},
    {KINGS " w - d6", "en passant square d6 with no pawn in front of it"},
    {"4k3/3p4/8/3pP3/8/8/8/4K3 w - d6", "en passant square d6 with a piece on or behind it"},
    {KINGS " w - - -1 1", "the halfmove clock is \"-1\""},
    {KINGS " w - - 151 1", "write a whole number up to 150"},
    {KINGS " w - - 0 99999999999999999999", "write a whole number up to 50000"},
};

static void assert_refused(const Rules *rules, const char *fen, const char *message) {
    Position position;
    Error err = {0};
    if (rules->parse_position(fen, strlen(fen), &position, &err)) fail_msg("%s was read", fen);
    assert_int_equal(err.kind, ERROR_INPUT);
    assert_contains(err.text, message);
}

TEST(each_mistake_is_named_in_both_games) {
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        assert_refused(&CHESS_RULES, MISTAKES[i].fen, MISTAKES[i].message);
        assert_refused(&CHESS960_RULES, MISTAKES[i].fen, MISTAKES[i].message);
    }
}

TEST(chess_sends_a_chess960_position_to_that_game) {
    const char *const fens[] = {"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq -",
                                "4k3/8/8/8/8/8/8/4K1R1 w K -", "4k3/8/8/8/8/8/8/R2K4 w A -"};
    for (size_t i = 0; i < COUNT_OF(fens); i++) {
        assert_refused(&CHESS_RULES, fens[i], "use the game chess960");
        position_of(&CHESS960_RULES, fens[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counters_may_be_left_out_and_spaces_added),
        cmocka_unit_test(an_en_passant_square_is_kept_only_if_the_capture_is_legal),
        cmocka_unit_test(castling_is_read_in_either_spelling_and_written_as_x_fen),
        cmocka_unit_test(each_mistake_is_named_in_both_games),
        cmocka_unit_test(chess_sends_a_chess960_position_to_that_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
