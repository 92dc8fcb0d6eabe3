#include "engine/chess/uci/info.h"
#include "engine/players/engine.h"
#include "tests/support/bout.h"

#include <stdlib.h>

TEST(options_go_first_and_every_turn_has_the_whole_game) {
    bout_script(&bout.white, "heard=heard moves=e2e4,e7e5,g1f3");
    bout_script(&bout.black, "moves=e2e4,e7e5,g1f3,b8c6");
    bout.white.limits = (Limits){.nodes = 5000000000, .depth = 7};
    bout_option(&bout.white, "hash", "32");
    bout_option(&bout.white, "STYLE", "very risky");
    bout_option(&bout.white, "Ponder", "False");
    bout_option(&bout.white, "Log File", "a b.txt");
    bout_option(&bout.white, "Clear Hash", "");
    bout_option(&bout.white, "threads", "2");
    bout.adjudication.max_plies = 3;
    bout_expect_clean();
    bout.position = "4k3/P7/8/8/8/8/8/4K2R w K - 0 9";
    bout.opening = "O-O Kd7 a8=N Kc6 Nb6 Kc5";
    bout.adjudication.max_plies = 1;
    bout_expect_clean();
    assert_string_equal(bout_read("heard"),
                        "uci\n"
                        "setoption name Threads value 2\n"
                        "setoption name Hash value 32\n"
                        "setoption name Style value Very Risky\n"
                        "setoption name Ponder value false\n"
                        "setoption name Log File value a b.txt\n"
                        "setoption name Clear Hash\n"
                        "ucinewgame\nisready\n"
                        "position startpos\ngo nodes 5000000000 depth 7\n"
                        "position startpos moves e2e4 e7e5\ngo nodes 5000000000 depth 7\n"
                        "ucinewgame\nisready\n"
                        "position fen 4k3/P7/8/8/8/8/8/4K2R w K - 0 9 "
                        "moves e1g1 e8d7 a7a8n d7c6 a8b6 c6c5\ngo nodes 5000000000 depth 7\n");
}

static void expect_refusal(const char *part) {
    Identity identity;
    assert_false(engine_probe(bout.rules, &bout.white, &identity, &bout.err));
    assert_contains(bout.err.text, part);
    settings_free(&bout.white.engine->options);
}

TEST(an_option_that_the_engine_would_not_take_is_refused_with_the_remedy) {
    static const char *const CASES[][3] = {
        {"Treads", "2", "no option \"Treads\"; did you mean \"Threads\"?"},
        {"Contempt", "2", "use Threads, Hash, Ponder"},
        {"Hash", "1025", "\"Hash\" cannot be \"1025\": use a whole number from 1 to 1024"},
        {"Hash", "0", "from 1 to 1024"},
        {"Hash", "1.5", "a whole number"},
        {"Ponder", "1", "use true or false"},
        {"Style", "Wild", "use Solid or Very Risky"},
        {"Clear Hash", "7", "it is a button"},
        {"Log File", "x\nquit", "one line"},
        {"UCI_Chess960", "true", "follows the job's game"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        bout_option(&bout.white, CASES[i][0], CASES[i][1]);
        expect_refusal(CASES[i][2]);
    }
}

TEST(an_untrusted_job_may_set_any_option_but_free_text) {
    Settings *options = &bout.white.engine->options;
    bout_option(&bout.white, "Hash", "1024");
    bout_option(&bout.white, "Style", "Solid");
    bout_option(&bout.white, "log file", "notes");
    options->items[0].untrusted = options->items[1].untrusted = true;
    bout_expect_clean();
    options->items[2].untrusted = true;
    expect_refusal("--trust-jobs");
}

TEST(chess960_is_announced_and_castles_by_taking_the_rook) {
    bout.rules = rules_find("chess960", &bout.err);
    bout.position = "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w KQkq - 0 1";
    bout_script(&bout.white, "moves=e1g1");
    bout_script(&bout.black, "moves=e1g1,e8b8 heard=heard");
    bout.adjudication.max_plies = 2;
    bout_expect_clean();
    assert_contains(bout_read("heard"), "setoption name UCI_Chess960 value true\nucinewgame\n");
    assert_contains(bout_read("heard"), " w GBgb - 0 1 moves e1g1\n");
    char fen[POSITION_TEXT_SIZE];
    bout.rules->format_position(&referee_game(bout.referee)->position, fen);
    assert_string_equal(fen, "2kr2r1/pppppppp/8/8/8/8/PPPPPPPP/1R3RK1 w - - 2 2");

    bout_script(&bout.white, "no-chess960");
    expect_refusal("cannot play chess960");
}

TEST(a_finished_position_is_never_searched) {
    bout_script(&bout.white, "moves=f2f3,e7e5,g2g4 heard=heard");
    bout_script(&bout.black, "moves=f2f3,e7e5,g2g4,d8h4");
    bout_expect(RESULT_BLACK, TERMINATION_CHECKMATE, 4);
    assert_int_equal(bout_count("heard", "\ngo"), 2);
}

/* The number after the `index`th `word` that the engine heard. */
static long heard(const char *word, int index) {
    const char *at = bout_read("heard");
    for (; index >= 0; index--) {
        assert_contains(at, word);
        at = strstr(at, word) + strlen(word);
    }
    return strtol(at, NULL, 10);
}

TEST(each_side_has_its_own_clock_and_movestogo_counts_down_and_refills) {
    bout_script(&bout.white, "heard=heard");
    bout.white.limits = (Limits){.tc = {2, 600000, 100000}};
    bout.black.limits = (Limits){.tc.base_ms = 300000};
    bout_expect_clean();
    assert_contains(bout_read("heard"), "\ngo wtime 700000 btime 300000 winc 100000 movestogo 2\n");
    assert_int_equal(heard("movestogo", 1), 1);
    assert_int_equal(heard("movestogo", 2), 2);
    const PlyNote *notes = bout.record.notes;
    assert_int_equal(heard("wtime", 1), (800000000 - notes[0].time_us) / 1000);
    assert_int_equal(heard("wtime", 2), (1500000000 - notes[0].time_us - notes[2].time_us) / 1000);
    assert_int_equal(heard("btime", 1), notes[1].clock_ms);
}

TEST(an_overrun_inside_the_margin_never_sends_a_negative_time) {
    bout_script(&bout.white, "do=late delay=30 heard=heard");
    bout.white.limits = (Limits){.tc.base_ms = 10, .timemargin_ms = 60000};
    bout_expect_clean();
    assert_contains(bout_read("heard"), "\ngo wtime 10\n");
    assert_int_equal(bout_count("heard", "\ngo wtime 1\n"), 2);
    assert_true(bout.record.notes[0].time_us >= 30000);
}

TEST(a_fixed_time_is_asked_for_anew_at_every_move_and_has_a_margin) {
    bout_script(&bout.white, "do=late delay=25 at=0 heard=heard");
    bout.white.limits = (Limits){.movetime_ms = 20};
    bout_expect_clean();
    assert_int_equal(bout_count("heard", "\ngo movetime 20\n"), 3);
}

TEST(only_the_wait_for_its_own_move_is_on_an_engines_clock) {
    bout_script(&bout.white, "do=late delay=700");
    bout.black.limits = (Limits){.tc.base_ms = 600};
    bout_expect_clean();
    assert_true(bout.record.time_us[COLOR_WHITE] >= 700000);
}

TEST(a_moves_figures_come_from_the_last_exact_score_of_the_main_line) {
    static const struct {
        const char *lines[3];
        Thought thought;
    } CASES[] = {
        {{"depth 9 seldepth 12 multipv 1 score cp -31 nodes 5000000000 nps 1 pv e2e4"},
         {SCORE_POINTS, -31, 9, 5000000000, 12}},
        {{"\tscore  mate -2\tdepth 4"}, {SCORE_MATE, -2, 4, 0, 0}},
        {{"depth 1 score cp +5 nodes 7", "depth 2 nodes 99 time 3"}, {SCORE_POINTS, 5, 1, 7, 0}},
        {{"depth 1 score cp 5", "depth 2 score cp 80 lowerbound"}, {SCORE_POINTS, 5, 1, 0, 0}},
        {{"depth 1 score cp 5 upperbound", "depth 2 score cp 80 lowerbound"},
         {SCORE_POINTS, 80, 2, 0, 0}},
        {{"multipv 1 score cp 5", "multipv 2 score cp 4", "score cp 3 multipv 10"},
         {SCORE_POINTS, 5, 0, 0, 0}},
        {{"score cp 5", "string my score cp 900"}, {SCORE_POINTS, 5, 0, 0, 0}},
        {{"score cp 5", "depth 2 score cp 1.5"}, {SCORE_NONE, 0, 2, 0, 0}},
        {{"score cp 5", "depth 2 pv e2e4 score cp 7"}, {SCORE_NONE, 0, 2, 0, 0}},
        {{"depth -4 nodes 99999999999999999999 score cp -99999999999"},
         {SCORE_POINTS, -INT32_MAX, 0, INT64_MAX, 0}},
        {{"depth 3", "", "score"}, {SCORE_NONE, 0, 0, 0, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        UciInfo info = {0};
        for (size_t at = 0; at < 3 && CASES[i].lines[at]; at++)
            uci_info_read(&info, CASES[i].lines[at]);
        const Thought *got = &info.thought, *wanted = &CASES[i].thought;
        if (got->score_kind != wanted->score_kind || got->score != wanted->score ||
            got->depth != wanted->depth || got->nodes != wanted->nodes ||
            got->seldepth != wanted->seldepth)
            fail_msg("case %zu", i);
    }
}

TEST(stockfish_is_found_by_name_and_mates_a_bot_in_both_games) {
    bout_command(&bout.white, "stockfish");
    bout_option(&bout.white, "Hash", "1");
    bout.white.limits = (Limits){.depth = 6};
    engine_spec_free(bout.black.engine);
    bout.black.engine = NULL;
    bout.black.bot = bot_find(bout.rules, "random", &bout.err);
    bout.adjudication.max_plies = 0;
    for (int game = 0; game < 2; game++) {
        assert_int_equal(bout_try(), PLAYER_OK);
        const Record *record = &bout.record;
        assert_int_equal(record->outcome.termination, TERMINATION_CHECKMATE);
        assert_contains(record->identities[COLOR_WHITE]->name, "Stockfish");
        assert_null(record->identities[COLOR_BLACK]);
        const Thought *first = &record->notes[0].thought;
        assert_true(first->depth == 6 && first->seldepth > 0 && first->nodes > 0);
        const Thought *last = &record->notes[record->ply_count - 1].thought;
        assert_true(last->score_kind == SCORE_MATE && last->score == 1);
        bout.rules = rules_find("chess960", &bout.err);
        bout.position = "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1";
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOUT_TEST(options_go_first_and_every_turn_has_the_whole_game),
        BOUT_TEST(an_option_that_the_engine_would_not_take_is_refused_with_the_remedy),
        BOUT_TEST(an_untrusted_job_may_set_any_option_but_free_text),
        BOUT_TEST(chess960_is_announced_and_castles_by_taking_the_rook),
        BOUT_TEST(a_finished_position_is_never_searched),
        BOUT_TEST(each_side_has_its_own_clock_and_movestogo_counts_down_and_refills),
        BOUT_TEST(an_overrun_inside_the_margin_never_sends_a_negative_time),
        BOUT_TEST(a_fixed_time_is_asked_for_anew_at_every_move_and_has_a_margin),
        BOUT_TEST(only_the_wait_for_its_own_move_is_on_an_engines_clock),
        BOUT_TEST(a_moves_figures_come_from_the_last_exact_score_of_the_main_line),
        BOUT_TEST(stockfish_is_found_by_name_and_mates_a_bot_in_both_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
