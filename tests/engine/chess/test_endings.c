#include "engine/game.h"
#include "tests/engine/chess/positions.h"

static Game game;

static const char *const SCORES[RESULT_COUNT] = {"*", "1-0", "0-1", "1/2-1/2"};

TEST(games_end_as_the_table_says) {
    Tsv *rows = tsv_open("chess/game_endings.tsv");
    while (tsv_next(rows)) {
        Position start = position_of(&CHESS_RULES, tsv_cell(rows, "fen"));
        game_begin(&game, &CHESS_RULES, &start);
        Error err = {0};
        if (!game_play_line(&game, tsv_cell(rows, "moves"), &err))
            fail_msg("%s: %s", tsv_cell(rows, "name"), err.text);
        const char *status =
            outcome_is_over(game.outcome) ? TERMINATION_NAMES[game.outcome.termination] : "ongoing";
        if (strcmp(status, tsv_cell(rows, "status")) != 0 ||
            strcmp(SCORES[game.outcome.result], tsv_cell(rows, "result")) != 0)
            fail_msg("%s: %s %s", tsv_cell(rows, "name"), status, SCORES[game.outcome.result]);
    }
    tsv_close(rows);
}

TEST(running_out_of_time_loses_only_if_the_other_side_could_mate) {
    Tsv *rows = tsv_open("chess/timeouts.tsv");
    while (tsv_next(rows)) {
        Position position = position_of(&CHESS_RULES, tsv_cell(rows, "fen"));
        Color other = strcmp(tsv_cell(rows, "flagged"), "white") == 0 ? COLOR_BLACK : COLOR_WHITE;
        Result result = CHESS_RULES.can_win(&position, other) ? result_won_by(other) : RESULT_DRAW;
        if (strcmp(SCORES[result], tsv_cell(rows, "result")) != 0)
            fail_msg("%s: %s", tsv_cell(rows, "name"), SCORES[result]);
    }
    tsv_close(rows);
}

static bool white_can_win(const char *fen) {
    Position position = position_of(&CHESS_RULES, fen);
    return CHESS_RULES.can_win(&position, COLOR_WHITE);
}

TEST(bishops_can_win_once_both_colours_of_square_have_one) {
    assert_false(white_can_win("7k/8/8/8/8/4B3/8/K1B5 w - -"));
    assert_false(white_can_win("5b1k/7r/8/8/8/8/8/K1B5 w - -"));
    assert_true(white_can_win("7k/8/8/8/8/8/8/KBB5 w - -"));
    assert_true(white_can_win("2b4k/8/8/8/8/8/8/K1B5 w - -"));
}

/* The figures are those on which three independent libraries agree. Each margin is about four
 * standard errors of this many games. */
TEST(random_games_end_in_the_known_proportions) {
    enum { GAMES = 20000 };
    static const struct {
        Termination termination;
        int per_thousand;
        int margin;
    } SHARES[] = {
        {TERMINATION_CHECKMATE, 153, 10},   {TERMINATION_STALEMATE, 61, 7},
        {TERMINATION_FIFTY_MOVES, 219, 12}, {TERMINATION_INSUFFICIENT_MATERIAL, 542, 14},
        {TERMINATION_REPETITION, 25, 5},
    };
    int counts[TERMINATION_COUNT] = {0};
    int ply_count = 0;
    Position start;
    CHESS_RULES.start(&start);
    Rng rng = {1};
    for (int i = 0; i < GAMES; i++) {
        game_begin(&game, &CHESS_RULES, &start);
        while (!outcome_is_over(game.outcome)) {
            Move moves[MOVES_MAX];
            int count = CHESS_RULES.legal_moves(&game.position, moves);
            game_play(&game, moves[rng_below(&rng, (uint32_t)count)]);
        }
        counts[game.outcome.termination]++;
        ply_count += game.ply_count;
    }
    assert_in_range(ply_count, 337 * GAMES, 344 * GAMES);
    for (size_t i = 0; i < COUNT_OF(SHARES); i++)
        assert_in_range(counts[SHARES[i].termination],
                        (SHARES[i].per_thousand - SHARES[i].margin) * (GAMES / 1000),
                        (SHARES[i].per_thousand + SHARES[i].margin) * (GAMES / 1000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_end_as_the_table_says),
        cmocka_unit_test(running_out_of_time_loses_only_if_the_other_side_could_mate),
        cmocka_unit_test(bishops_can_win_once_both_colours_of_square_have_one),
        cmocka_unit_test(random_games_end_in_the_known_proportions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
