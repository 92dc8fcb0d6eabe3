#include "engine/cpu.h"
#include "engine/othello/bots/patterns.h"
#include "engine/othello/flip.h"
#include "engine/othello/othello.h"
#include "engine/players/player.h"
#include "tests/support/test.h"
#include "tests/support/tsv.h"

#include <stdlib.h>

enum { RANDOM, EASY, MEDIUM, HARD, EXPERT, BOT_COUNT };

static const Rules *const rules = &OTHELLO_RULES;
static const Limits DEFAULTS;
static Player *players[BOT_COUNT];
static Patterns patterns;
static Game game;
static Pulse pulse;
static Clock clocks[COLOR_COUNT];
static Error err;

static int open_bots(void **state) {
    (void)state;
    static const char *const NAMES[] = {"random", "easy", "medium", "hard", "expert"};
    for (int bot = 0; bot < BOT_COUNT; bot++)
        players[bot] = bot_find(rules, NAMES[bot], &err)->open();
    othello_patterns_load(&patterns, &OTHELLO_WEIGHTS);
    return 0;
}

static int close_bots(void **state) {
    (void)state;
    for (int bot = 0; bot < BOT_COUNT; bot++) players[bot]->close(players[bot]);
    return 0;
}

static Discs discs_now(void) { return othello_view(&game.position)->discs; }

static Choice ask(int bot, Limits limits, uint64_t seed) {
    Choice choice = {0};
    Turn turn = {&game, &limits, clocks, &(Rng){seed}, &pulse};
    assert_int_equal(players[bot]->choose(players[bot], &turn, &choice, &err), PLAYER_OK);
    Bitboard moves = discs_moves(discs_now());
    assert_true(choice.move == OTHELLO_PASS ? !moves : bitboard_has(moves, choice.move));
    return choice;
}

static Bitboard square_of(Choice choice) {
    return choice.move < SQUARE_COUNT ? bitboard_of(choice.move) : 0;
}

/* Stops before a move that would end the game. */
static void open_at_random(uint64_t seed, int plies) {
    Position start;
    rules->start(&start);
    game_begin(&game, rules, &start);
    for (int ply = 0; ply < plies && !outcome_is_over(game.outcome); ply++)
        game_play(&game, ask(RANDOM, DEFAULTS, rng_mix(seed) + (uint64_t)ply).move);
    if (outcome_is_over(game.outcome)) game_copy_plies(&game, &game, game.ply_count - 1);
}

static Discs after(Discs discs, Move move) {
    return move == OTHELLO_PASS ? discs_pass(discs) : discs_play(discs, move);
}

/* The search's plain twin: no window, table or ordering. */
static int minimax(int bot, Discs discs, int depth) {
    Bitboard moves = discs_moves(discs), replies = discs_moves(discs_pass(discs));
    int mobility = bitboard_count(moves) - bitboard_count(replies), best = -MARGIN_INFINITE;
    if (!moves && !replies) return margin_of_finished(discs);
    if (depth == 0 && bot == EASY) return evaluate_discs(discs);
    if (depth == 0 && bot == MEDIUM) return evaluate_basic(discs, mobility);
    if (depth == 0 && bot == HARD) return evaluate_full(discs, mobility);
    if (depth == 0) return patterns_evaluate(&patterns, discs, moves, replies);
    if (!moves) return -minimax(bot, discs_pass(discs), depth - 1);
    while (moves) {
        int score = -minimax(bot, discs_play(discs, bitboard_pop(&moves)), depth - 1);
        if (score > best) best = score;
    }
    return best;
}

static void expect_minimax(int bot, int depth, uint64_t seed) {
    Choice choice = ask(bot, (Limits){.depth = depth}, seed);
    int best = minimax(bot, discs_now(), depth);
    assert_int_equal(choice.thought.score, margin_reported(best));
    assert_int_equal(-minimax(bot, after(discs_now(), choice.move), depth - 1), best);
}

TEST(the_move_and_score_are_those_of_plain_minimax) {
    for (int i = 0; i < 80; i++) {
        open_at_random((uint64_t)i, 10 + i % 30);
        expect_minimax(EASY + i % 4, 1 + i / 4 % 4 + (i % 27 == 0), (uint64_t)i);
    }
    /* Deep enough for transpositions, passes and finished games. */
    for (int i = 0; i < 150; i++) {
        open_at_random((uint64_t)i, 52 + i % 8);
        expect_minimax(EASY + i % 2, 5 + i % 7, (uint64_t)i);
    }
}

TEST(every_best_move_is_played_and_no_other) {
    int ties = 0;
    for (uint64_t opening = 0; opening < 20; opening++) {
        open_at_random(opening, (int)opening);
        Bitboard best = 0, played = 0;
        for (Bitboard moves = discs_moves(discs_now()); moves;) {
            int square = bitboard_pop(&moves);
            if (-minimax(EASY, discs_play(discs_now(), square), 1) == minimax(EASY, discs_now(), 2))
                best |= bitboard_of(square);
        }
        for (uint64_t seed = 0; seed < 100; seed++) played |= square_of(ask(EASY, DEFAULTS, seed));
        assert_int_equal(played, best);
        ties += bitboard_has_several(best);
    }
    assert_true(ties >= 5);
}

static void expect_perfect(int bot, const Tsv *row) {
    Choice choice = ask(bot, DEFAULTS, discs_now().own);
    assert_int_equal(choice.thought.score, 100 * strtol(tsv_cell(row, "score"), NULL, 10));
    char move[MOVE_TEXT_SIZE];
    rules->format_move(&game.position, choice.move, move);
    if (choice.move != OTHELLO_PASS) assert_contains(tsv_cell(row, "best_moves"), move);
}

TEST(hard_is_perfect_from_14_empty_squares_and_expert_from_16) {
    Tsv *row = tsv_open("othello/endgames.tsv");
    int solved = 0;
    while (tsv_next(row)) {
        Buffer text = {0};
        buffer_add_format(&text, "%s %s", tsv_cell(row, "board"), tsv_cell(row, "to_move"));
        Position position;
        assert_true(rules->parse_position(buffer_text(&text), text.length, &position, &err));
        buffer_free(&text);
        game_begin(&game, rules, &position);
        int empties = bitboard_count(discs_empty(discs_now()));
        if (outcome_is_over(game.outcome) || empties > 16) continue;
        expect_perfect(empties <= 14 ? HARD : EXPERT, row);
        solved++;
    }
    tsv_close(row);
    assert_true(solved >= 50);
}

TEST(each_bot_has_its_own_reach_until_a_limit_replaces_it) {
    open_at_random(1, 20);
    for (int bot = EASY; bot <= HARD; bot++)
        assert_int_equal(ask(bot, DEFAULTS, 1).thought.depth, 2 * bot);
    assert_in_range(ask(EXPERT, DEFAULTS, 1).thought.nodes, 90000, 100000);
    for (int bot = EASY; bot <= EXPERT; bot++) {
        assert_int_equal(ask(bot, (Limits){.depth = 5}, 1).thought.depth, 5);
        assert_int_equal(ask(bot, (Limits){.nodes = 120000}, 1).thought.nodes, 120000);
        assert_int_equal(ask(bot, (Limits){.nodes = 1}, 1).thought.depth, 1);
        assert_int_equal(ask(bot, (Limits){.depth = 3, .nodes = 120000}, 1).thought.depth, 3);
    }
}

TEST(a_limit_stops_the_solver_and_a_larger_one_starts_it_sooner) {
    open_at_random(2, 44);
    assert_int_equal(ask(EXPERT, DEFAULTS, 1).thought.depth, 16);
    Thought cut = ask(EXPERT, (Limits){.nodes = 3000}, 1).thought;
    assert_in_range(cut.depth, 4, 15);
    assert_in_range(cut.nodes, 3000, 4000); /* The solver counts its nodes in batches. */
    /* The clocks stand at zero. */
    assert_in_range(ask(EXPERT, (Limits){.tc.base_ms = 1000}, 1).thought.depth, 1, 15);
    Thought early = ask(HARD, (Limits){.nodes = 100000000}, 1).thought;
    assert_int_equal(early.depth, 16);
    assert_int_equal(early.score, ask(EXPERT, DEFAULTS, 1).thought.score);
}

TEST(a_search_ends_at_its_movetime_or_when_the_pulse_says_so) {
    open_at_random(3, 20);
    assert_in_range(ask(HARD, (Limits){.movetime_ms = 2}, 1).thought.depth, 1, 30);
    Pulse stopped = {.stop = true};
    Turn turn = {&game, &DEFAULTS, clocks, &(Rng){1}, &stopped};
    for (int bot = EASY; bot <= EXPERT; bot++)
        assert_int_equal(players[bot]->choose(players[bot], &turn, &(Choice){0}, &err),
                         PLAYER_STOPPED);
}

TEST(expert_opens_from_its_book) {
    open_at_random(1, 1);
    Bitboard played = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Choice choice = ask(EXPERT, DEFAULTS, seed);
        assert_int_equal(choice.thought.nodes, 0);
        played |= square_of(choice);
    }
    assert_int_equal(bitboard_count(played), 2);
}

/* Returns a hash of all that was played and thought. Expert thinks a twentieth as long as usual. */
static uint64_t play_game(int black, int white, uint64_t seed) {
    uint64_t hash = 0;
    for (open_at_random(seed, 6); !outcome_is_over(game.outcome);) {
        int bot = rules->mover(&game.position) == COLOR_BLACK ? black : white;
        Choice choice = ask(bot, (Limits){.nodes = bot == EXPERT && game.ply_count < 46 ? 5000 : 0},
                            seed + hash);
        hash = rng_mix(hash + choice.move) +
               (uint64_t)(choice.thought.nodes * 20000 + choice.thought.score);
        game_play(&game, choice.move);
    }
    return hash;
}

TEST(a_seed_gives_one_game_whatever_came_before_and_on_any_processor) {
    for (int bot = MEDIUM; bot <= EXPERT; bot += 2) {
        uint64_t first = play_game(bot, bot - 1, 1);
        assert_int_not_equal(play_game(bot, bot - 1, 2), first);
        cpu_choose(CPU_PLAIN);
        uint64_t again = play_game(bot, bot - 1, 1);
        cpu_choose(CPU_BEST);
        assert_int_equal(again, first);
    }
}

TEST(each_bot_beats_the_one_below_it) {
    static const int GAMES[BOT_COUNT] = {[EASY] = 200, [MEDIUM] = 40, [HARD] = 12, [EXPERT] = 12};
    for (int bot = EASY; bot <= EXPERT; bot++) {
        int half_points = 0;
        for (int i = 0; i < GAMES[bot]; i++) {
            play_game(bot - i % 2, bot - 1 + i % 2, (uint64_t)i / 2);
            half_points += game.outcome.result == RESULT_DRAW;
            half_points +=
                2 * (game.outcome.result == result_won_by(i % 2 ? COLOR_WHITE : COLOR_BLACK));
        }
        assert_in_range(50 * half_points / GAMES[bot], 70, 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_move_and_score_are_those_of_plain_minimax),
        cmocka_unit_test(every_best_move_is_played_and_no_other),
        cmocka_unit_test(hard_is_perfect_from_14_empty_squares_and_expert_from_16),
        cmocka_unit_test(each_bot_has_its_own_reach_until_a_limit_replaces_it),
        cmocka_unit_test(a_limit_stops_the_solver_and_a_larger_one_starts_it_sooner),
        cmocka_unit_test(a_search_ends_at_its_movetime_or_when_the_pulse_says_so),
        cmocka_unit_test(expert_opens_from_its_book),
        cmocka_unit_test(a_seed_gives_one_game_whatever_came_before_and_on_any_processor),
        cmocka_unit_test(each_bot_beats_the_one_below_it),
    };
    return cmocka_run_group_tests(tests, open_bots, close_bots);
}
