#include "engine/chess/coordinates.h"
#include "tests/engine/chess/positions.h"

#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"
#define PROMOTES "3r3k/4P3/8/8/8/8/8/4K3 w - -"
#define PASSES "4k3/8/8/3pP3/8/8/8/4K3 w - d6"
#define KNIGHTS "4k3/8/8/8/8/5N2/8/1N2K3 w - -"
#define BISHOP_TAKES "4k3/8/8/8/8/2n5/3B4/4K3 w - -"

TEST(moves_are_written_and_read_as_the_table_says) {
    Tsv *rows = tsv_open("chess/san.tsv");
    while (tsv_next(rows)) {
        bool is_960 = strncmp(tsv_cell(rows, "name"), "chess960", strlen("chess960")) == 0;
        const Rules *rules = is_960 ? &CHESS960_RULES : &CHESS_RULES;
        Position position = position_of(rules, tsv_cell(rows, "fen"));
        const char *uci = tsv_cell(rows, "uci");
        const char *san = tsv_cell(rows, "san");
        Move move = 0, from_san = 0, from_uci = 0;
        char text[MOVE_TEXT_SIZE];
        Error err = {0};
        if (!chess_parse_coordinates(board_view(&position), uci, strlen(uci), &move) ||
            !rules->parse_move(&position, san, strlen(san), &from_san, &err) ||
            !rules->parse_move(&position, uci, strlen(uci), &from_uci, &err))
            fail_msg("%s: %s", tsv_cell(rows, "name"), err.text);
        assert_int_equal(from_san, move);
        assert_int_equal(from_uci, move);
        assert_int_equal(rules->format_move(&position, move, text), strlen(san));
        assert_string_equal(text, san);
        assert_int_equal(chess_format_coordinates(board_view(&position), move, text), strlen(uci));
        assert_string_equal(text, uci);
    }
    tsv_close(rows);
}

/* `spellings` has | between them. */
static void assert_read(const Rules *rules, const char *fen, const char *spellings,
                        const char *strict) {
    Position position = position_of(rules, fen);
    while (*spellings) {
        size_t length = strcspn(spellings, "|");
        Move move = 0;
        Error err = {0};
        char text[MOVE_TEXT_SIZE];
        if (!rules->parse_move(&position, spellings, length, &move, &err)) fail_msg("%s", err.text);
        rules->format_move(&position, move, text);
        assert_string_equal(text, strict);
        spellings += length + (spellings[length] == '|');
    }
}

TEST(moves_are_read_as_people_write_them) {
    const Rules *chess = &CHESS_RULES;
    assert_read(chess, FEN_START, "Ngf3|N1f3|Ng1f3|Ng1-f3|g1f3|g1-f3|G1F3|Nxf3|nf3", "Nf3");
    assert_read(chess, FEN_START, "Nf3+|Nf3#|Nf3++|Nf3!?|Nf3+??|♘f3|♞f3|Ng1–f3| Nf3 ", "Nf3");
    assert_read(chess, FEN_START, "e2e4|e2-e4|E2E4|Pe4|♙e4|e4!", "e4");
    assert_read(chess, CASTLES, "0-0|o-o|OO|O–O|0-0+|e1g1|e1h1|Ke1-g1", "O-O");
    assert_read(chess, CASTLES, "0-0-0|OOO|O-O-O!|e1c1|e1a1", "O-O-O");
    assert_read(chess, PROMOTES, "e8Q|e8=Q|e8=q|e8(Q)|e8/Q|e7e8q|e7-e8=Q#|e8=♕", "e8=Q+");
    assert_read(chess, PROMOTES, "exd8B|ed8=B|e7d8b|E7D8B", "exd8=B");
    assert_read(chess, PASSES, "ed6|exd6e.p.|exd6 e.p.|exd6ep|exd6 e.p.+|e5xd6|e:d6|e×d6", "exd6");
    assert_read(chess, BISHOP_TAKES, "Bc3|B:c3|Bd2xc3|♗xc3", "Bxc3");
}

TEST(in_chess960_a_kings_step_is_never_taken_for_castling) {
    const char *fen = "4k3/8/8/8/8/8/8/RK5R w KQ -";
    assert_read(&CHESS960_RULES, fen, "b1c1|Kc1", "Kc1");
    assert_read(&CHESS960_RULES, fen, "b1a1|0-0-0", "O-O-O");
    assert_read(&CHESS960_RULES, fen, "b1h1|b1g1", "O-O");
}

static void assert_refused(const char *fen, const char *text, const char *message) {
    Position position = position_of(&CHESS_RULES, fen);
    Move move = 0;
    Error err = {0};
    assert_false(CHESS_RULES.parse_move(&position, text, strlen(text), &move, &err));
    assert_int_equal(err.kind, ERROR_INPUT);
    assert_contains(err.text, message);
}

TEST(an_illegal_move_is_named_with_its_position) {
    assert_refused(FEN_START, "d5",
                   "illegal move d5; write a move that White can play in " FEN_START);
    assert_refused(FEN_START, "O-O", "illegal move O-O");
    assert_refused(FEN_START, "e4=Q", "illegal move e4=Q");
    assert_refused(FEN_START, "Nbf3", "illegal move Nbf3");
    assert_refused(PROMOTES, "e8=K", "illegal move e8=K");
    assert_refused(PASSES, "d6", "illegal move d6");
    assert_refused(CASTLES, "Kg1", "illegal move Kg1");
    assert_refused(BISHOP_TAKES, "bxc3", "illegal move bxc3");
}

TEST(an_ambiguous_move_lists_what_it_could_mean) {
    assert_refused(KNIGHTS, "Nd2", "ambiguous move Nd2; write Nbd2 or Nfd2");
    assert_refused(PROMOTES, "e8", "ambiguous move e8; write e8=Q+, e8=R+, e8=B or e8=N");
}

TEST(what_is_no_move_is_shown_safely) {
    const char *const texts[] = {"",  "--",      "e",    "e9",  "Sf3",
                                 "O", "O-O-O-O", "-O-O", "e4)", "Ng1g1f3"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_refused(FEN_START, texts[i], "unreadable move");
    assert_refused(FEN_START, "\033[2J\xff", "unreadable move \"\\x1b[2J\\xff\"; write SAN");
    assert_refused(FEN_START, "Nf3!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!", "!...\"");
}

static bool reads_coordinates(const Rules *rules, const char *fen, const char *text) {
    Position position = position_of(rules, fen);
    Move move = 0;
    return chess_parse_coordinates(board_view(&position), text, strlen(text), &move);
}

TEST(coordinates_must_be_those_of_the_game_and_of_a_legal_move) {
    assert_true(reads_coordinates(&CHESS_RULES, PROMOTES, "e7e8Q"));
    assert_false(reads_coordinates(&CHESS_RULES, PROMOTES, "e7e8"));
    assert_false(reads_coordinates(&CHESS_RULES, FEN_START, "e2e5"));
    assert_false(reads_coordinates(&CHESS_RULES, FEN_START, "e2e4q"));
    assert_false(reads_coordinates(&CHESS_RULES, FEN_START, "0000"));
    assert_false(reads_coordinates(&CHESS_RULES, FEN_START, "e2e4 and a long tail"));
    assert_false(reads_coordinates(&CHESS_RULES, CASTLES, "e1h1"));
    assert_false(reads_coordinates(&CHESS960_RULES, CASTLES, "e1g1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_written_and_read_as_the_table_says),
        cmocka_unit_test(moves_are_read_as_people_write_them),
        cmocka_unit_test(in_chess960_a_kings_step_is_never_taken_for_castling),
        cmocka_unit_test(an_illegal_move_is_named_with_its_position),
        cmocka_unit_test(an_ambiguous_move_lists_what_it_could_mean),
        cmocka_unit_test(what_is_no_move_is_shown_safely),
        cmocka_unit_test(coordinates_must_be_those_of_the_game_and_of_a_legal_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
