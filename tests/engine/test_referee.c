#include "base/time.h"
#include "engine/chess/chess.h"
#include "engine/chess/fen.h"
#include "engine/openings/set_up.h"
#include "engine/players/clock.h"
#include "tests/support/refereeing.h"

#include <stdlib.h>

static const Rules *const chess = &CHESS_RULES;
static Error err;

/* A player that always overruns a clock of a millisecond. */
static PlayerStatus dawdle(Player *player, const Turn *turn, Choice *choice, Error *error) {
    (void)player, (void)error;
    Move moves[MOVES_MAX];
    chess->legal_moves(&turn->game->position, moves);
    choice->move = moves[0];
    time_sleep_ms(3);
    return PLAYER_OK;
}

static Player *dawdler_open(void) { return refereeing_open_player(dawdle); }

static const Bot DAWDLER = {"dawdler", dawdler_open};

static PlayerStatus play(const char *position, const char *moves, const PlayerSpec *white,
                         int max_plies, Record *record) {
    const PlayerSpec black = {.bot = bot_find(chess, "random", &err)};
    assert_true(
        set_up_from_book(referee_game(referee), chess, &(Opening){position, moves, "", ""}, &err));
    const Fixture fixture = {
        {white ? white : &black, &black}, &(Adjudication){.max_plies = max_plies}, .rng = {1}};
    return referee_play(referee, &fixture, record, &err);
}

TEST(max_plies_counts_from_the_end_of_the_opening) {
    Record record;
    assert_int_equal(play(FEN_START, "e4 e5 Nf3", NULL, 2, &record), PLAYER_OK);
    assert_int_equal(record.book_plies, 3);
    assert_int_equal(record.ply_count, 5);
    assert_int_equal(record.outcome.result, RESULT_DRAW);
    assert_int_equal(record.outcome.termination, TERMINATION_MAX_PLIES);
    assert_null(record.notes);
}

TEST(mate_on_the_last_allowed_ply_is_still_mate) {
    Record record;
    const PlayerSpec medium = {.bot = bot_find(chess, "medium", &err)};
    play("7k/8/6K1/8/8/8/8/R7 w - - 0 1", "", &medium, 1, &record);
    assert_int_equal(record.outcome.termination, TERMINATION_CHECKMATE);
    assert_int_equal(record.notes[0].thought.score_kind, SCORE_MATE);
}

TEST(running_out_of_time_loses_unless_the_other_cannot_mate) {
    Record record;
    const PlayerSpec slow = {.bot = &DAWDLER, .limits = {.tc = {.base_ms = 1}}};
    play(FEN_START, "", &slow, 0, &record);
    assert_int_equal(record.outcome.termination, TERMINATION_TIME_FORFEIT);
    assert_int_equal(record.outcome.result, RESULT_BLACK);
    assert_int_equal(record.ply_count, 0);
    assert_int_equal(record.fault_count, 1);
    assert_contains(record.faults[0].detail, "after its time ran out");
    play("4k3/8/8/8/8/8/8/R3K3 w - - 0 60", "", &slow, 0, &record);
    assert_int_equal(record.outcome.result, RESULT_DRAW);
}

TEST(a_stopped_game_has_no_result) {
    Record record;
    pulse.stop = true;
    assert_int_equal(play(FEN_START, "", NULL, 0, &record), PLAYER_STOPPED);
}

TEST(a_clock_counts_its_moves_down_and_refills) {
    const Limits limits = {.tc = {.moves = 2, .base_ms = 1000, .increment_ms = 10}};
    Clock clock = clock_start(&limits);
    int64_t start_us = clock.remaining_us;
    clock_charge(&clock, &limits, 300000);
    assert_int_equal(clock.moves_to_go, 1);
    assert_int_equal(clock.remaining_us, start_us - 290000);
    clock_charge(&clock, &limits, 100000);
    assert_int_equal(clock.moves_to_go, 2);
    assert_int_equal(clock.remaining_us, start_us - 380000 + 1000000);
}

TEST(an_overrun_inside_the_margin_leaves_no_negative_time) {
    const Limits limits = {.tc = {.base_ms = 100}, .timemargin_ms = 50};
    Clock clock = clock_start(&limits);
    assert_int_equal(clock_allowance_us(&clock, &limits), 150000);
    clock_charge(&clock, &limits, 140000);
    assert_int_equal(clock.remaining_us, 0);
}

TEST(a_fixed_time_is_whole_again_at_every_move) {
    const Limits limits = {.movetime_ms = 100, .timemargin_ms = 5};
    Clock clock = clock_start(&limits);
    clock_charge(&clock, &limits, 100000);
    assert_int_equal(clock_allowance_us(&clock, &limits), 105000);
}

TEST(random_openings_follow_their_stream_and_differ_between_streams) {
    Game *game = referee_game(referee);
    uint64_t keys[3];
    for (uint64_t i = 0; i < 3; i++) {
        set_up_at_random(game, chess, 8, rng_stream(1, RNG_OPENING, i % 2));
        assert_int_equal(game->ply_count, 8);
        assert_true(chess->is_level(&game->position));
        keys[i] = game->keys[8];
    }
    assert_true(keys[0] == keys[2] && keys[0] != keys[1]);
}

static Record fools_mate(void) {
    Game *game = referee_game(referee);
    assert_true(set_up_from_book(game, chess, &(Opening){FEN_START, "f3 e5", "", ""}, &err));
    assert_true(game_play_line(game, "g2g4 d8h4", &err));
    return (Record){.start_position = FEN_START,
                    .moves = game->moves,
                    .ply_count = 4,
                    .book_plies = 2,
                    .outcome = {RESULT_BLACK, TERMINATION_CHECKMATE}};
}

static bool replays(const Record *record, int max_plies) {
    return replay_record(replay, chess, &(Adjudication){.max_plies = max_plies}, record, &err);
}

TEST(a_replay_gives_the_moves_as_text) {
    Record record = fools_mate();
    assert_true(replays(&record, 0));
    assert_string_equal(buffer_text(&replay->moves), "f3 e5 g4 Qh4#");
    assert_int_equal(replay->opening_length, strlen("f3 e5"));
    assert_string_equal(replay->final_position,
                        "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
}

TEST(a_replay_refuses_illegal_moves_and_false_endings) {
    Record record = fools_mate();
    assert_false(replays(&record, 1));
    record.outcome.result = RESULT_WHITE;
    assert_false(replays(&record, 0));

    record = fools_mate();
    record.ply_count = 3;
    assert_false(replays(&record, 0));
    record.outcome = (Outcome){RESULT_DRAW, TERMINATION_MAX_PLIES};
    assert_false(replays(&record, 2));
    assert_true(replays(&record, 1));

    record = fools_mate();
    record.ply_count = 5;
    assert_false(replays(&record, 0));
    assert_contains(err.text, "ply 5 is after the end");

    record = fools_mate();
    referee_game(referee)->moves[2] = record.moves[0];
    assert_false(replays(&record, 0));
    assert_contains(err.text, "ply 3 is illegal");
}

/* Plays two plies of book, has White asked, plays a third, and stops the game. */
static Advice advise_scripted(Guide *guide, const Game *game) {
    (void)guide;
    static const char *const MOVES[] = {"e4", "e5", NULL, "Nc6"};
    if (game->ply_count == 4) return (Advice){.action = ADVICE_STOP};
    const char *text = MOVES[game->ply_count];
    if (!text) return (Advice){.action = ADVICE_ASK, .source = SOURCE_DEVIATION};
    Advice advice = {.action = ADVICE_PLAY,
                     .source = game->ply_count ? SOURCE_DEFENSE : SOURCE_BOOK};
    assert_true(chess->parse_move(&game->position, text, strlen(text), &advice.move, &err));
    return advice;
}

static void begin_scripted(Guide *guide, const Game *game) {
    (void)guide;
    assert_int_equal(game->ply_count, 0);
}

static Record play_guided(int max_plies) {
    const PlayerSpec white = {.bot = bot_find(chess, "random", &err)};
    /* It would lose on time if it were asked. */
    const PlayerSpec black = {.bot = &DAWDLER, .limits = {.movetime_ms = 1}};
    assert_true(
        set_up_from_book(referee_game(referee), chess, &(Opening){FEN_START, "", "", ""}, &err));
    const Fixture fixture = {{&white, &black},
                             &(Adjudication){.max_plies = max_plies},
                             .guide = &(Guide){begin_scripted, advise_scripted}};
    Record record;
    assert_int_equal(referee_play(referee, &fixture, &record, &err), PLAYER_OK);
    return record;
}

TEST(a_guide_says_who_chooses_each_ply_and_when_to_stop) {
    Record record = play_guided(0);
    const uint8_t sources[] = {SOURCE_BOOK, SOURCE_DEFENSE, SOURCE_DEVIATION, SOURCE_DEFENSE};
    assert_int_equal(record.ply_count, 4);
    assert_memory_equal(record.sources, sources, sizeof sources);
    assert_int_equal(record.book_plies, 2);
    assert_int_equal(record.time_us[COLOR_BLACK], 0);
    assert_true(record.outcome.result == RESULT_UNFINISHED &&
                record.outcome.termination == TERMINATION_MAX_PLIES);
    assert_true(replays(&record, 0));
}

TEST(a_guides_later_moves_count_towards_max_plies) {
    Record record = play_guided(2);
    assert_true(record.ply_count == 4 && record.outcome.result == RESULT_DRAW);
    assert_true(replays(&record, 2));
}

TEST(an_analysis_is_of_its_ply_and_the_replay_checks_its_move) {
    const PlayerSpec analyst = {.bot = bot_find(chess, "medium", &err)};
    Record record = fools_mate();
    for (int ply = 3; ply <= 4; ply++)
        assert_int_equal(referee_analyse(referee, &analyst, ply, &record, &err), PLAYER_OK);
    assert_int_equal(record.analysis_count, 1);
    const Thought *thought = &record.analyses[0].thought;
    assert_true(thought->score_kind == SCORE_MATE && thought->score == 1);
    assert_true(replays(&record, 0));
    assert_string_equal(replay->best_moves[0], "Qh4#");
    record.analyses[0].ply = 2;
    assert_false(replays(&record, 0));
    assert_contains(err.text, "the analyst's move after ply 2 is illegal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REFEREEING_TEST(max_plies_counts_from_the_end_of_the_opening),
        REFEREEING_TEST(mate_on_the_last_allowed_ply_is_still_mate),
        REFEREEING_TEST(running_out_of_time_loses_unless_the_other_cannot_mate),
        REFEREEING_TEST(a_stopped_game_has_no_result),
        REFEREEING_TEST(a_clock_counts_its_moves_down_and_refills),
        REFEREEING_TEST(an_overrun_inside_the_margin_leaves_no_negative_time),
        REFEREEING_TEST(a_fixed_time_is_whole_again_at_every_move),
        REFEREEING_TEST(random_openings_follow_their_stream_and_differ_between_streams),
        REFEREEING_TEST(a_replay_gives_the_moves_as_text),
        REFEREEING_TEST(a_replay_refuses_illegal_moves_and_false_endings),
        REFEREEING_TEST(a_guide_says_who_chooses_each_ply_and_when_to_stop),
        REFEREEING_TEST(a_guides_later_moves_count_towards_max_plies),
        REFEREEING_TEST(an_analysis_is_of_its_ply_and_the_replay_checks_its_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
