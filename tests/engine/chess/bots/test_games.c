#include "engine/chess/setup.h"
#include "tests/engine/chess/bots/sparring.h"

/* The first bot's score in percent, over pairs of games of both variants. */
static int match(const char *first, const char *second, int game_count) {
    Player *players[] = {open_bot(first), open_bot(second)};
    int half_points = 0;
    for (int number = 0; number < game_count; number++) {
        const Rules *rules = number % 4 < 2 ? &CHESS_RULES : &CHESS960_RULES;
        Color color = (Color)(number % 2);
        Position start;
        rules->draw_start(&start, &(Rng){(uint64_t)number / 2});
        game_begin(&game, rules, &start);
        play_on(players[color], players[color_other(color)], (uint64_t)number, GAME_PLIES_MAX);
        half_points += result_half_points(game.outcome.result, color);
    }
    for (size_t i = 0; i < COUNT_OF(players); i++) players[i]->close(players[i]);
    return 50 * half_points / game_count;
}

TEST(easy_beats_random) { assert_in_range(match("easy", "random", 1000), 56, 100); }
TEST(medium_beats_easy) { assert_in_range(match("medium", "easy", 60), 98, 100); }
TEST(hard_beats_medium) { assert_in_range(match("hard", "medium", 8), 75, 100); }

/* White has a king and `piece`, and moves first. */
static void scatter(Piece piece, Rng *rng) {
    for (;;) {
        int squares[3];
        for (size_t i = 0; i < COUNT_OF(squares); i++)
            squares[i] = (int)rng_below(rng, SQUARE_COUNT);
        if (squares[0] == squares[1] || squares[0] == squares[2] || squares[1] == squares[2])
            continue;
        Position start;
        Board *board = board_edit(&start);
        chess_setup_clear(board, VARIANT_STANDARD);
        chess_setup_put(board, COLOR_BLACK, PIECE_KING, squares[0]);
        chess_setup_put(board, COLOR_WHITE, PIECE_KING, squares[1]);
        chess_setup_put(board, COLOR_WHITE, piece, squares[2]);
        if (board_attackers(board, squares[0], board_occupied(board))) continue;
        chess_setup_finish(board, 0);
        game_begin(&game, &CHESS_RULES, &start);
        return;
    }
}

static void expect_mates(const char *bot, Piece piece, uint64_t game_count) {
    Player *hunter = open_bot(bot);
    Player *defender = open_bot("medium");
    for (uint64_t seed = 0; seed < game_count; seed++) {
        scatter(piece, &(Rng){seed});
        play_on(hunter, defender, seed, GAME_PLIES_MAX);
        if (game.outcome.result != RESULT_WHITE) fail_msg("no mate with seed %d", (int)seed);
    }
    hunter->close(hunter);
    defender->close(defender);
}

TEST(a_queen_always_mates_a_lone_king) {
    expect_mates("medium", PIECE_QUEEN, 60);
    expect_mates("hard", PIECE_QUEEN, 5);
}

TEST(a_rook_always_mates_a_lone_king) {
    expect_mates("medium", PIECE_ROOK, 60);
    expect_mates("hard", PIECE_ROOK, 5);
}

static uint64_t self_play(Player *player, uint64_t seed, int ply_count) {
    set_up(FEN_START, "");
    return play_on(player, player, seed, ply_count);
}

TEST(a_game_depends_on_neither_the_one_before_nor_the_processor) {
    for (const Bot *bot = CHESS_RULES.bots; bot->name; bot++) {
        Player *player = bot->open();
        uint64_t first = self_play(player, 1, 20);
        /* A longer search takes a larger table into use. */
        choose(player, (Limits){.nodes = 100000}, &(Rng){2});
        assert_int_equal(self_play(player, 1, 20), first);
        cpu_choose(CPU_PLAIN);
        uint64_t plain = self_play(player, 1, 20);
        cpu_choose(CPU_BEST);
        assert_int_equal(plain, first);
        player->close(player);
    }
}

TEST(games_of_medium_against_itself_differ_within_twenty_moves) {
    enum { GAME_COUNT = 40 };
    uint64_t keys[GAME_COUNT];
    Player *player = open_bot("medium");
    for (int i = 0; i < GAME_COUNT; i++) {
        self_play(player, (uint64_t)i, 40);
        keys[i] = game.keys[game.ply_count];
        for (int j = 0; j < i; j++) assert_int_not_equal(keys[i], keys[j]);
    }
    player->close(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(easy_beats_random),
        cmocka_unit_test(medium_beats_easy),
        cmocka_unit_test(hard_beats_medium),
        cmocka_unit_test(a_queen_always_mates_a_lone_king),
        cmocka_unit_test(a_rook_always_mates_a_lone_king),
        cmocka_unit_test(a_game_depends_on_neither_the_one_before_nor_the_processor),
        cmocka_unit_test(games_of_medium_against_itself_differ_within_twenty_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
