/* One thread looks at a referee's games while another plays them. */
#include "base/thread.h"
#include "base/time.h"
#include "engine/referee.h"
#include "engine/replay.h"
#include "tests/support/test.h"

#include <sched.h>

enum { GLIMPSES = 2000, PATIENCE_MS = 60000 };

static Pulse pulse;
static Referee *referee;

/* Chess and Othello by turns, so that a glimpse made of two games would not be legal. */
static void *play_until_stopped(void *unused) {
    Error err;
    for (uint64_t number = 1; !pulse.stop; number++) {
        const Rules *rules = rules_find(number % 2 ? "chess" : "othello", &err);
        const PlayerSpec player = {.bot = bot_find(rules, "random", &err)};
        Position start;
        rules->start(&start);
        game_begin(referee_game(referee), rules, &start);
        const Fixture fixture = {{&player, &player}, &(Adjudication){0}, .rng = {number}};
        referee_play(referee, &fixture, &(Record){0}, &err);
    }
    return unused;
}

TEST(every_glimpse_is_a_legal_game_and_there_is_none_of_a_young_or_finished_one) {
    referee = referee_new(&pulse);
    Replay *replay = replay_new();
    Buffer moves = {0};
    Glimpse glimpse;
    Error err;
    pthread_t thread;
    assert_true(thread_start(&thread, "slot", play_until_stopped, NULL, &err));
    int seen = 0, illegal = 0, early = 0;
    for (int64_t until_ms = time_now_ms() + PATIENCE_MS;
         seen < GLIMPSES && time_now_ms() < until_ms;) {
        early += referee_glimpse(referee, 10 * (int64_t)PATIENCE_MS, &glimpse, &moves);
        moves.length = 0;
        if (!referee_glimpse(referee, 0, &glimpse, &moves) || !glimpse.ply_count) {
            sched_yield();
            continue;
        }
        seen++;
        const Rules *rules = rules_find(*glimpse.start_position == 'r' ? "chess" : "othello", &err);
        illegal += !replay_glimpse(replay, rules, &glimpse, &err);
    }
    pulse.stop = true;
    pthread_join(thread, NULL);
    assert_int_equal(seen, GLIMPSES);
    assert_int_equal(illegal, 0);
    assert_int_equal(early, 0);
    assert_false(referee_glimpse(referee, 0, &glimpse, &moves));
    buffer_free(&moves);
    replay_free(replay);
    referee_free(referee);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_glimpse_is_a_legal_game_and_there_is_none_of_a_young_or_finished_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
