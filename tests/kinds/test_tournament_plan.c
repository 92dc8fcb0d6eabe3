#include "kinds/tournament/tournament.h"

#include "base/buffer.h"
#include "tests/support/job_text.h"
#include "tests/support/test.h"

enum { PLAYERS_MAX = 7, ROUNDS = 3 };

static Job *make_job(int player_count, const char *keys) {
    Buffer text = {0};
    buffer_add_format(&text, "%s\nplayers:\n", keys);
    while (player_count--) buffer_add_text(&text, "- easy\n");
    Job *job = job_text_read(buffer_text(&text), NULL);
    buffer_free(&text);
    return job;
}

/* Each game as White, Black, round, cell and pair, with players as letters. */
static void expect_schedule(Job *job, const char *wanted) {
    Buffer got = {0};
    for (int64_t number = 1; number <= TOURNAMENT.size(job).items; number++) {
        Item item = TOURNAMENT.plan(job, number);
        buffer_add_format(&got, "%c%c%d%d%d ", 'a' + item.players[COLOR_WHITE],
                          'a' + item.players[COLOR_BLACK], (int)item.round, item.cell,
                          (int)item.pair_number);
    }
    assert_string_equal(buffer_text(&got), wanted);
    buffer_free(&got);
    job_free(job);
}

TEST(small_tournaments_follow_the_schedule_worked_by_hand) {
    expect_schedule(make_job(3, "rounds: 2"),
                    "ab011 ba011 ac022 ca022 bc033 cb033 ab114 ba114 ac125 ca125 bc136 cb136 ");
    expect_schedule(make_job(3, "rounds: 2\nformat: gauntlet"),
                    "ab011 ba011 ac022 ca022 ab113 ba113 ac124 ca124 ");
    expect_schedule(make_job(3, "rounds: 2\ncolors: fixed"),
                    "ab010 ac020 bc030 ab110 ac120 bc130 ");
}

TEST(the_first_listed_player_starts_with_the_games_first_color) {
    Job *job = make_job(2, "rounds: 1");
    Rules black_first = *job->rules;
    black_first.first_color = COLOR_BLACK;
    job->rules = &black_first;
    expect_schedule(job, "ba011 ab011 ");
}

static void expect_balance(int player_count, bool gauntlet, bool fixed) {
    Buffer keys = {0};
    buffer_add_format(&keys, "rounds: %d\nformat: %s\ncolors: %s", ROUNDS,
                      gauntlet ? "gauntlet" : "round-robin", fixed ? "fixed" : "alternate");
    Job *job = make_job(player_count, buffer_text(&keys));
    RunSize size = TOURNAMENT.size(job);
    assert_int_equal(size.rounds, ROUNDS);
    assert_int_equal(size.games, size.items);
    int met[ROUNDS][PLAYERS_MAX][PLAYERS_MAX] = {0};
    for (int64_t number = 1; number <= size.items; number++) {
        Item item = TOURNAMENT.plan(job, number);
        int white = item.players[COLOR_WHITE], black = item.players[COLOR_BLACK];
        assert_int_equal(item.number, number);
        assert_int_equal(item.game_number, number);
        assert_int_equal(item.stream, number);
        assert_int_equal(item.stage, 0);
        assert_int_equal(item.round, (number - 1) * ROUNDS / size.items);
        Pairing pairing = tournament_of(job)->pairings[item.cell - 1];
        assert_int_equal(pairing.first, white < black ? white : black);
        assert_int_equal(pairing.second, white < black ? black : white);
        met[item.round][white][black]++;
    }
    for (int white = 0; white < player_count; white++) {
        for (int black = 0; black < player_count; black++) {
            bool meet = (fixed ? white < black : white != black) && (!gauntlet || !white || !black);
            for (int round = 0; round < ROUNDS; round++)
                assert_int_equal(met[round][white][black], meet);
        }
    }
    job_free(job);
    buffer_free(&keys);
}

TEST(every_round_holds_each_meeting_exactly_once) {
    for (int count = 2; count <= PLAYERS_MAX; count++)
        for (int form = 0; form < 4; form++) expect_balance(count, form / 2, form % 2);
}

TEST(a_short_run_plans_the_last_game_of_the_longest) {
    Job *job = make_job(256, "rounds: 1");
    assert_int_equal(job->games, 256 * 255);
    Item item = TOURNAMENT.plan(job, INT64_C(15318) * 256 * 255);
    assert_int_equal(item.round, 15317);
    assert_int_equal(item.cell, 32640);
    assert_int_equal(item.pair_number, 499979520);
    assert_int_equal(item.players[COLOR_WHITE], 255);
    assert_int_equal(item.players[COLOR_BLACK], 254);
    job_free(job);
}

TEST(a_gauntlets_seeds_meet_everyone_and_the_rest_meet_only_them) {
    expect_schedule(make_job(4, "rounds: 1\nformat: gauntlet\nseeds: 2\ncolors: fixed"),
                    "ab010 ac020 ad030 bc040 bd050 ");
    expect_schedule(make_job(3, "rounds: 1\nformat: gauntlet\nseeds: 3\ncolors: fixed"),
                    "ab010 ac020 bc030 ");
    job_text_expect_refusal("players: [easy, easy, easy]\nseeds: 2", NULL,
                            "job:2: seeds is for a gauntlet");
}

TEST(unpaired_games_swap_colours_from_round_to_round_in_every_pairing) {
    expect_schedule(make_job(2, "rounds: 3\ncolors: unpaired"), "ab010 ba110 ab210 ");
    expect_schedule(make_job(3, "rounds: 2\ncolors: unpaired\nformat: gauntlet"),
                    "ab010 ca020 ba110 ac120 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_tournaments_follow_the_schedule_worked_by_hand),
        cmocka_unit_test(the_first_listed_player_starts_with_the_games_first_color),
        cmocka_unit_test(every_round_holds_each_meeting_exactly_once),
        cmocka_unit_test(a_short_run_plans_the_last_game_of_the_longest),
        cmocka_unit_test(a_gauntlets_seeds_meet_everyone_and_the_rest_meet_only_them),
        cmocka_unit_test(unpaired_games_swap_colours_from_round_to_round_in_every_pairing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
