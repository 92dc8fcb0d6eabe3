/* The expected boards are written out by hand, a rank to a string. */
#include "engine/board_look.h"
#include "tests/support/test.h"

static const Rules *rules;
static Position position;
static BoardPicture picture;

static void set_up(const char *game, const char *text) {
    Error err = {0};
    rules = rules_find(game, &err);
    rules->start(&position);
    if (text) assert_true(rules->parse_position(text, strlen(text), &position, &err));
    rules->look->picture(&position, &picture);
}

/* Squares by the look's own labels; "" for none. */
static void expect_square(int square, const char *name) {
    char label[3] = "";
    if (square >= 0) {
        label[0] = rules->look->files[square % BOARD_SIDE];
        label[1] = rules->look->ranks[square / BOARD_SIDE];
    }
    assert_string_equal(label, name);
}

static void play(const char *text, const char *from, const char *to) {
    Move move = 0;
    assert_true(rules->parse_move(&position, text, strlen(text), &move, &(Error){0}));
    MoveSquares squares = rules->look->move_squares(&position, move);
    expect_square(squares.from, from);
    expect_square(squares.to, to);
    rules->play(&position, move);
    rules->look->picture(&position, &picture);
}

TEST(chess_is_drawn_from_whites_side) {
    set_up("chess", NULL);
    play("e4", "e2", "e4");
    play("f5", "f7", "f5");
    expect_square(picture.check, "");
    play("exf5", "e4", "f5");
    play("a6", "a7", "a6");
    play("Qh5+", "d1", "h5");
    assert_string_equal(picture.squares, "rnbqkbnr"
                                         ".pppp.pp"
                                         "p......."
                                         ".....P.Q"
                                         "........"
                                         "........"
                                         "PPPP.PPP"
                                         "RNB.KBNR");
    expect_square(picture.check, "e8");
    assert_string_equal(picture.captured[COLOR_WHITE], "p");
    assert_string_equal(picture.captured[COLOR_BLACK], "");
}

TEST(a_promoted_pawn_was_not_captured) {
    set_up("chess", "4k3/8/8/8/8/8/PPPPPP2/QQ2K1NR w - - 0 1");
    assert_string_equal(picture.captured[COLOR_BLACK], "RBBNP");
    assert_string_equal(picture.captured[COLOR_WHITE], "qrrbbnnpppppppp");
}

TEST(castling_marks_where_the_king_goes) {
    set_up("chess", "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
    play("O-O", "e1", "g1");
    play("O-O-O", "e8", "c8");
    set_up("chess960", "4k3/8/8/8/8/8/8/6KR w H - 0 1");
    play("O-O", "g1", "g1");
    assert_string_equal(picture.squares + 56, ".....RK.");
}

TEST(othello_has_a1_at_the_top_left) {
    set_up("othello", NULL);
    play("d3", "", "d3");
    assert_string_equal(picture.squares, "........"
                                         "........"
                                         "...X...."
                                         "...XX..."
                                         "...XO..."
                                         "........"
                                         "........"
                                         "........");
    for (const char *square = "c3\0b3\0b2\0f5\0a3\0a1\0c1\0"; *square; square += 3)
        play(square, "", square);
    play("pass", "", "");
}

TEST(every_piece_of_every_game_has_its_own_letter) {
    for (const Rules *const *each = RULES; *each; each++) {
        set_up((*each)->name, NULL);
        char letters[32] = {BOARD_EMPTY};
        for (const PieceLook *piece = rules->look->pieces; piece->letter; piece++) {
            assert_null(strchr(letters, piece->letter));
            letters[strlen(letters)] = piece->letter;
        }
        assert_int_equal(strspn(picture.squares, letters), BOARD_SQUARES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chess_is_drawn_from_whites_side),
        cmocka_unit_test(a_promoted_pawn_was_not_captured),
        cmocka_unit_test(castling_marks_where_the_king_goes),
        cmocka_unit_test(othello_has_a1_at_the_top_left),
        cmocka_unit_test(every_piece_of_every_game_has_its_own_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
