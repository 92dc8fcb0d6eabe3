#include "base/time.h"
#include "engine/chess/bots/search.h"
#include "tests/engine/chess/bots/sparring.h"

#include <pthread.h>

TEST(medium_looks_four_plies_ahead_and_hard_seven_unless_told_otherwise) {
    set_up(FEN_BUSY, "");
    assert_int_equal(ask("medium", (Limits){0}, 1).thought.depth, 4);
    assert_int_equal(ask("hard", (Limits){0}, 1).thought.depth, 7);
    assert_int_equal(ask("medium", (Limits){.depth = 8}, 1).thought.depth, 8);
    assert_int_equal(ask("hard", (Limits){.depth = 1}, 1).thought.depth, 1);
}

TEST(a_node_limit_is_met_exactly_and_replaces_the_depth) {
    set_up(FEN_BUSY, "");
    Thought thought = ask("medium", (Limits){.nodes = 100000}, 1).thought;
    assert_int_equal(thought.nodes, 100000);
    assert_true(thought.depth > 4);
}

TEST(a_search_cut_short_anywhere_still_takes_a_hanging_queen) {
    set_up(FEN_START, "e4 e5 Nf3 Qg5");
    for (int64_t nodes = 1; nodes < 3000; nodes += 7) {
        Choice choice = ask("hard", (Limits){.nodes = nodes}, (uint64_t)nodes);
        assert_string_equal(text_of(choice.move), "Nxg5");
        assert_in_range(choice.thought.score, 700, 1300);
    }
}

TEST(an_empty_clock_gets_a_move_from_the_first_iteration) {
    set_up(FEN_BUSY, "");
    assert_int_equal(ask("hard", (Limits){.tc.base_ms = 1000}, 1).thought.depth, 1);
}

TEST(a_movetime_ends_a_search_that_nothing_else_would) {
    set_up(FEN_BUSY, "");
    assert_in_range(ask("medium", (Limits){.movetime_ms = 5}, 1).thought.depth, 1, 30);
}

TEST(a_crowd_of_queens_does_not_swamp_the_first_iteration) {
    set_up("krqqqqqq/rnq2q1q/8/8/8/8/RNQ2Q1Q/KRQQQQQQ w - -", "");
    assert_in_range(ask("hard", (Limits){.nodes = 1}, 1).thought.nodes, 1, 200000);
}

typedef struct {
    Player *player;
    Pulse pulse;
    Choice choice;
    PlayerStatus status;
} Thinker;

static void *think_without_end(void *argument) {
    Thinker *thinker = argument;
    Turn turn = {&game, &(Limits){.depth = LIMITS_DEPTH_MAX}, (Clock[COLOR_COUNT]){{0}}, &(Rng){1},
                 &thinker->pulse};
    Error err;
    thinker->status = thinker->player->choose(thinker->player, &turn, &thinker->choice, &err);
    return NULL;
}

static pthread_t start_thinking(Thinker *thinker) {
    thinker->player = open_bot("hard");
    begin(thinker->player);
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, 1 << 20), 0);
    assert_int_equal(pthread_create(&thread, &attributes, think_without_end, thinker), 0);
    pthread_attr_destroy(&attributes);
    return thread;
}

static void finish_thinking(Thinker *thinker, pthread_t thread) {
    assert_int_equal(pthread_join(thread, NULL), 0);
    thinker->player->close(thinker->player);
}

TEST(the_greatest_depth_is_clamped_and_fits_a_stack_of_one_megabyte) {
    set_up("k1b5/1p1p4/1P1P4/4p1p1/p1p1P1P1/P1P5/8/4K3 w - - 0 1", "");
    Thinker thinker = {0};
    finish_thinking(&thinker, start_thinking(&thinker));
    assert_int_equal(thinker.status, PLAYER_OK);
    assert_int_equal(thinker.choice.thought.depth, SEARCH_DEPTH_MAX);
}

TEST(a_long_search_beats_the_pulse_and_stops_when_told) {
    set_up(FEN_BUSY, "");
    Thinker thinker = {0};
    pthread_t thread = start_thinking(&thinker);
    for (int64_t deadline_ms = time_now_ms() + 60000;
         thinker.pulse.beats < 100 && time_now_ms() < deadline_ms;)
        time_sleep_ms(1);
    thinker.pulse.stop = true;
    finish_thinking(&thinker, thread);
    assert_true(thinker.pulse.beats >= 100);
    assert_int_equal(thinker.status, PLAYER_STOPPED);
}

TEST(every_bot_stops_for_a_game_that_nobody_wants) {
    set_up(FEN_BUSY, "");
    for (const Bot *bot = CHESS_RULES.bots; bot->name; bot++) {
        Thinker thinker = {.player = bot->open(), .pulse.stop = true};
        begin(thinker.player);
        think_without_end(&thinker);
        thinker.player->close(thinker.player);
        assert_int_equal(thinker.status, PLAYER_STOPPED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(medium_looks_four_plies_ahead_and_hard_seven_unless_told_otherwise),
        cmocka_unit_test(a_node_limit_is_met_exactly_and_replaces_the_depth),
        cmocka_unit_test(a_search_cut_short_anywhere_still_takes_a_hanging_queen),
        cmocka_unit_test(an_empty_clock_gets_a_move_from_the_first_iteration),
        cmocka_unit_test(a_movetime_ends_a_search_that_nothing_else_would),
        cmocka_unit_test(a_crowd_of_queens_does_not_swamp_the_first_iteration),
        cmocka_unit_test(the_greatest_depth_is_clamped_and_fits_a_stack_of_one_megabyte),
        cmocka_unit_test(a_long_search_beats_the_pulse_and_stops_when_told),
        cmocka_unit_test(every_bot_stops_for_a_game_that_nobody_wants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
