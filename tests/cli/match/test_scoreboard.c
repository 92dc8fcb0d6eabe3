#include "cli/match/scoreboard.h"

#include "tests/support/job_text.h"
#include "tests/support/test.h"

#define RULE "--------------------------------------------------\n"

/* `results` are those of games 1, 2... as W, B or =, or a dot for one not yet played. They are
 * added last first. */
static void expect_block(const char *job_text, const char *results, const char *part) {
    Job *job = job_text_read(job_text, NULL);
    Scoreboard *board = scoreboard_new(job);
    for (size_t number = strlen(results); number > 0; number--) {
        char mark = results[number - 1];
        Result result = mark == 'W' ? RESULT_WHITE : mark == 'B' ? RESULT_BLACK : RESULT_DRAW;
        if (mark != '.') scoreboard_add(board, (int64_t)number, result);
    }
    Buffer block = {0};
    scoreboard_write(board, &block);
    assert_contains(buffer_text(&block), part);
    assert_null(strstr(block.data, "nan"));
    assert_null(strstr(block.data, "inf"));
    buffer_free(&block);
    scoreboard_free(board);
    job_free(job);
}

static const char DUEL[] = "players:\n"
                           "- {command: dev, tc: 10+0.1, options: {Threads: 2, hash: 16}}\n"
                           "- {command: base, tc: 10+0.1, options: {Hash: 16}}\n"
                           "openings: books/a.epd\n";

TEST(only_whole_pairs_are_counted) {
    /* The first player scores 2, 1.5, 1 by two draws, 1 by a win and a loss twice, and 0.5. */
    static const char results[] = "WBW===WWBBB=W..B";
    expect_block(DUEL, results,
                 RULE "Results of dev vs base (10+0.1, 2t - default, 16MB, a.epd):\n");
    expect_block(DUEL, results,
                 "%, DrawRatio: 50.00 %, PairsRatio: 2.00\n"
                 "Games: 12, Wins: 5, Losses: 3, Draws: 4, Points: 7.0 (58.33 %)\n"
                 "Ptnml(0-2): [0, 1, 3, 1, 1], WL/DD Ratio: 2.00\n" RULE);
    /* 400 log10(7 / 5) is 58.45; an empty cell counts a little. */
    expect_block(DUEL, results, "\nElo: 58.");
}

TEST(one_pair_is_too_little_to_tell) {
    expect_block("players: [hard, easy]\nsprt: {elo0: 0, elo1: 5}", "WB", "too few games");
    expect_block("players: [hard, easy]\nsprt: {elo0: 0, elo1: 5}",
                 "==", "(-2.94, 2.94) [0.00, 5.00]\nSPRT model: normalized\n" RULE);
}

TEST(games_without_pairs_count_at_once) {
    expect_block(
        "players: [hard, easy]\ncolors: unpaired", "WB=",
        "DrawRatio: 33.33 %\nGames: 3, Wins: 2, Losses: 0, Draws: 1, Points: 2.5 (83.33 %)\n" RULE);
}

TEST(many_players_are_ranked_by_score_with_the_idle_last) {
    expect_block("players: [random, easy, medium]", "..BW",
                 "Draw           Ptnml(0-2)\n"
                 "   1 medium                           n/a        n/a        n/a        n/a"
                 "          2     100.0%       0.0%      [0, 0, 0, 0, 1]\n"
                 "   2 random                           n/a        n/a        n/a        n/a"
                 "          2       0.0%       0.0%      [1, 0, 0, 0, 0]\n"
                 "   3 easy                             n/a        n/a        n/a        n/a"
                 "          0        n/a        n/a      [0, 0, 0, 0, 0]\n" RULE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_whole_pairs_are_counted),
        cmocka_unit_test(one_pair_is_too_little_to_tell),
        cmocka_unit_test(games_without_pairs_count_at_once),
        cmocka_unit_test(many_players_are_ranked_by_score_with_the_idle_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
