#include "engine/chess/bots/exchange.h"
#include "engine/chess/bots/order.h"
#include "engine/chess/generate.h"
#include "tests/engine/chess/bots/sparring.h"

static void expect_exchange(const char *fen, const char *text, int gain) {
    Position position = position_of(&CHESS_RULES, fen);
    Move move = MOVE_NONE;
    Error err;
    assert_true(CHESS_RULES.parse_move(&position, text, strlen(text), &move, &err));
    assert_true(chess_exchange_wins(board_view(&position), move, gain));
    assert_false(chess_exchange_wins(board_view(&position), move, gain + 1));
}

TEST(an_exchange_is_worth_what_is_left_when_the_captures_stop) {
    expect_exchange("4k3/8/8/3p4/8/8/8/3RK3 w - -", "Rxd5", 100);
    expect_exchange("4k3/8/4p3/3p4/8/8/8/3RK3 w - -", "Rxd5", 100 - 500);
    expect_exchange("4k3/8/4p3/3n4/4P3/8/8/3RK3 w - -", "exd5", 325);
    expect_exchange("4k3/8/4p3/8/8/8/8/3RK3 w - -", "Rd5", -500);
}

TEST(a_slider_behind_another_joins_the_exchange) {
    expect_exchange("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", 100);
    expect_exchange("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", 100 - 500);
}

TEST(a_king_takes_back_only_what_is_undefended) {
    expect_exchange("4k3/3p4/8/8/8/8/3R4/4K3 w - -", "Rxd7", 100 - 500);
    expect_exchange("4k3/3p4/8/8/8/8/3R4/3RK3 w - -", "Rxd7", 100);
}

/* The hint and the killers come from other positions of the game, so only some are legal. */
static void pick_every_move(void) {
    static History history;
    const Board *board = board_view(&game.position);
    Move moves[MOVES_MAX];
    int count = chess_legal_moves(board, moves);
    Move hint = game.ply_count % 3 ? history.killers[0][1] : moves[game.ply_count % count];
    Picker picker;
    order_begin(&picker, board, &history, 0, hint, SELECT_ALL);
    for (Move move; (move = chess_order_next(&picker)) != MOVE_NONE;) {
        int at = 0;
        while (at < count && moves[at] != move) at++;
        assert_true(at < count);
        moves[at] = moves[--count];
    }
    assert_int_equal(count, 0);
    if (chess_quiet_moves(board, moves))
        chess_order_learn(&history, board, 0, 3, moves[0], NULL, 0);
}

TEST(every_legal_move_is_handed_out_once) { visit_positions(200, pick_every_move); }

TEST(the_hint_comes_first_then_gains_then_quiet_moves_then_losses) {
    set_up("7k/8/2p5/1p1r1n2/4P3/8/8/1R5K w - -", "");
    Move hint = move_make(square_at(FILE_H, 0), square_at(FILE_G, 1), MOVE_PLAIN);
    Picker picker;
    order_begin(&picker, board_view(&game.position), &(History){0}, 0, hint, SELECT_ALL);
    Move last = MOVE_NONE;
    assert_string_equal(text_of(chess_order_next(&picker)), "Kg2");
    assert_string_equal(text_of(chess_order_next(&picker)), "exd5");
    assert_string_equal(text_of(chess_order_next(&picker)), "exf5");
    for (Move move; (move = chess_order_next(&picker)) != MOVE_NONE;) last = move;
    assert_string_equal(text_of(last), "Rxb5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exchange_is_worth_what_is_left_when_the_captures_stop),
        cmocka_unit_test(a_slider_behind_another_joins_the_exchange),
        cmocka_unit_test(a_king_takes_back_only_what_is_undefended),
        cmocka_unit_test(every_legal_move_is_handed_out_once),
        cmocka_unit_test(the_hint_comes_first_then_gains_then_quiet_moves_then_losses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
