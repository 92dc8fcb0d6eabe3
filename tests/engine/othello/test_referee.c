/* The referee plays forced passes itself. */
#include "engine/othello/othello.h"
#include "tests/support/refereeing.h"

#define EMPTY_RANK "--------"
/* White never has a move, and Black takes its discs one by one: c1, c3, c5, c7. */
#define LADDER                                                                                     \
    "XO------" EMPTY_RANK "XO------" EMPTY_RANK "XO------" EMPTY_RANK "XO------" EMPTY_RANK

static const Rules *const OTHELLO = &OTHELLO_RULES;
static Record record;
static Error err;
static int asked[COLOR_COUNT];

/* Plays the first legal move, and always thinks itself five discs behind. */
static PlayerStatus gloomy_choose(Player *player, const Turn *turn, Choice *choice, Error *error) {
    (void)player, (void)error;
    Move moves[MOVES_MAX];
    OTHELLO->legal_moves(&turn->game->position, moves);
    asked[OTHELLO->mover(&turn->game->position)]++;
    choice->move = moves[0];
    choice->thought = (Thought){.score_kind = SCORE_POINTS, .score = -500};
    return PLAYER_OK;
}

static Player *gloomy_open(void) { return refereeing_open_player(gloomy_choose); }

/* The broker must accept the game, too. */
static void expect_game(const char *text, Adjudication adjudication, const char *moves,
                        Outcome outcome) {
    static const Bot GLOOMY = {"gloomy", gloomy_open};
    const PlayerSpec player = {.bot = &GLOOMY};
    Position start;
    assert_true(OTHELLO->parse_position(text, strlen(text), &start, &err));
    game_begin(referee_game(referee), OTHELLO, &start);
    asked[COLOR_WHITE] = asked[COLOR_BLACK] = 0;
    const Fixture fixture = {{&player, &player}, &adjudication, .rng = {1}};
    assert_int_equal(referee_play(referee, &fixture, &record, &err), PLAYER_OK);
    if (!replay_record(replay, OTHELLO, &adjudication, &record, &err)) fail_msg("%s", err.text);
    assert_string_equal(buffer_text(&replay->moves), moves);
    assert_int_equal(record.outcome.result, outcome.result);
    assert_int_equal(record.outcome.termination, outcome.termination);
}

TEST(a_pass_is_a_ply_that_nobody_is_asked_for_and_takes_no_time) {
    expect_game(LADDER " O", (Adjudication){0}, "pass c1 pass c3 pass c5 pass c7",
                (Outcome){RESULT_BLACK, TERMINATION_NO_MOVES});
    assert_int_equal(asked[COLOR_BLACK], 4);
    assert_int_equal(asked[COLOR_WHITE], 0);
    assert_int_equal(record.time_us[COLOR_WHITE], 0);
}

TEST(a_pass_counts_towards_max_plies) {
    expect_game(LADDER " X", (Adjudication){.max_plies = 4}, "c1 pass c3 pass",
                (Outcome){RESULT_DRAW, TERMINATION_MAX_PLIES});
}

TEST(a_pass_neither_breaks_nor_lengthens_a_count_of_scores) {
    expect_game(LADDER " X", (Adjudication){.resign = {500, 1, true}}, "c1 pass c3",
                (Outcome){RESULT_WHITE, TERMINATION_ADJUDICATION});
    expect_game(LADDER " O", (Adjudication){.draw = {500, 1, 0}}, "pass c1 pass c3",
                (Outcome){RESULT_DRAW, TERMINATION_ADJUDICATION});
}

TEST(a_record_that_leaves_out_a_pass_is_refused) {
    expect_game(LADDER " X", (Adjudication){0}, "c1 pass c3 pass c5 pass c7",
                (Outcome){RESULT_BLACK, TERMINATION_NO_MOVES});
    record.moves = (const Move[]){2, 18, 34, 50};
    record.ply_count = 4;
    assert_false(replay_record(replay, OTHELLO, &(Adjudication){0}, &record, &err));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pass_is_a_ply_that_nobody_is_asked_for_and_takes_no_time),
        cmocka_unit_test(a_pass_counts_towards_max_plies),
        cmocka_unit_test(a_pass_neither_breaks_nor_lengthens_a_count_of_scores),
        cmocka_unit_test(a_record_that_leaves_out_a_pass_is_refused),
    };
    return cmocka_run_group_tests(tests, refereeing_set_up, refereeing_tear_down);
}
