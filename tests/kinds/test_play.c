#include "base/memory.h"
#include "base/thread.h"
#include "jobs/player_spec.h"
#include "kinds/play/record.h"
#include "kinds/play/roster.h"
#include "store/run_orders.h"
#include "tests/support/database.h"
#include "tests/support/test.h"

#define FOOLS_MATE "f3 e5 g4 Qh4#"
#define WIPEOUT "e6 f4 e3 f6 g5 d6 e7 f5 c5"

static const PlaySeat YOU = {"you", NULL};
static const Outcome AGREED = {.result = RESULT_DRAW, .termination = TERMINATION_AGREEMENT};

static int empty_database(void **state) {
    (void)state;
    database_execute("TRUNCATE arbiter_data.runs, arbiter_data.games RESTART IDENTITY CASCADE");
    return 0;
}

/* Each game is valid until the next is made. */
static PlayedGame game_of(const char *name, const char *line, PlaySeat white, PlaySeat black) {
    static Game game;
    static uint64_t id = UINT64_MAX;
    Error err = {0};
    const Rules *rules = rules_find(name, &err);
    Position start;
    rules->start(&start);
    game_begin(&game, rules, &start);
    if (!game_play_line(&game, line, &err)) fail_msg("%s", err.text);
    return (PlayedGame){.id = id--,
                        .game = &game,
                        .outcome = outcome_is_over(game.outcome) ? game.outcome : AGREED,
                        .seats = {[COLOR_WHITE] = white, [COLOR_BLACK] = black}};
}

static PlayedGame black_wins(PlaySeat white, PlaySeat black) {
    return game_of("chess", FOOLS_MATE, white, black);
}

static PlayerSpec bot(const char *game, const char *name) {
    Error err = {0};
    return (PlayerSpec){.name = (char *)name, .bot = bot_find(rules_find(game, &err), name, &err)};
}

static PlaySeat seat(const PlayerSpec *spec) { return (PlaySeat){spec->name, spec}; }

static PlayReceipt store(PlayedGame played) {
    PlayReceipt receipt;
    Error err = {0};
    if (!play_store_game(database(), &played, &receipt, &err)) fail_msg("%s", err.text);
    return receipt;
}

static void expect_refusal(PlayedGame played, const char *words) {
    Error err = {0};
    assert_false(play_store_game(database(), &played, &(PlayReceipt){0}, &err));
    assert_contains(err.text, words);
}

/* Rows are parted by `; ` and values by `|`. */
static void expect_rows(const char *sql, const char *expected) {
    Error err = {0};
    Rows *rows = db_query(database(), sql, NULL, &err);
    if (!rows) fail_msg("%s", err.text);
    Buffer found = {0};
    for (int row = 0; row < rows_count(rows); row++)
        for (int column = 0; column < rows_column_count(rows); column++)
            buffer_add_format(&found, "%s%s",
                              column ? "|"
                              : row  ? "; "
                                     : "",
                              rows_text(rows, row, column));
    assert_string_equal(buffer_text(&found), expected);
    buffer_free(&found);
    rows_free(rows);
}

TEST(the_record_is_kept_for_each_level_from_the_persons_side) {
    const PlayerSpec easy = bot("chess", "easy"), hard = bot("chess", "hard");
    store(black_wins(seat(&easy), YOU));
    store(black_wins(YOU, seat(&hard)));
    PlayedGame aided = black_wins(seat(&easy), YOU);
    aided.hints = 1;
    store(aided);
    store(game_of("chess", "e4", YOU, seat(&easy)));
    PlayReceipt receipt = store(black_wins(YOU, seat(&easy)));
    assert_memory_equal(&receipt, (&(PlayReceipt){1, 5, 2, 1, 1}), sizeof receipt);
    expect_rows("SELECT player, opponent, opponent_sort, games, wins, losses, draws, unaided_wins "
                "FROM play_records ORDER BY 2",
                "you|easy|bot|4|2|1|1|1; you|hard|bot|1|0|1|0|0");
    expect_rows("SELECT first, second, wins, losses, draws FROM pairings ORDER BY cell",
                "you|easy|2|1|1; you|hard|0|1|0");
    expect_rows("SELECT name, kind, state, games_stored FROM runs", "play-chess|play|finished|5");
}

TEST(each_game_has_a_run_of_its_own) {
    const PlayerSpec easy = bot("othello", "easy");
    store(black_wins(YOU, (PlaySeat){"friend", NULL}));
    PlayReceipt receipt = store(game_of("othello", WIPEOUT, seat(&easy), YOU));
    assert_memory_equal(&receipt, (&(PlayReceipt){2, 1, 1, 0, 0}), sizeof receipt);
    expect_rows("SELECT black_discs, white_discs FROM games WHERE run_id = 2", "13|0");
    expect_rows("SELECT game, player, opponent, wins, losses FROM play_records ORDER BY 1, 2",
                "chess|friend|you|1|0; chess|you|friend|0|1; othello|you|easy|1|0");
}

TEST(plies_keep_their_sources_scores_and_times) {
    const PlayerSpec hard = bot("chess", "hard");
    PlayedGame played = black_wins(YOU, seat(&hard));
    played.notes = (const PlyNote[]){{{0}, 100, -1},
                                     {{0}, -1, -1},
                                     {{0}, 20, -1},
                                     {{.score_kind = SCORE_MATE, .score = 1, .depth = 3}, 7, -1}};
    played.sources =
        (const uint8_t[]){SOURCE_PLAYER, SOURCE_DEFENSE, SOURCE_PLAYER, SOURCE_FALLBACK};
    played.undos = 2;
    played.hints = 3;
    played.drill = "King's \"Gambit\"";
    played.duration_us = 5000;
    store(played);
    expect_rows("SELECT move, source, mate, depth, time_us FROM moves ORDER BY ply",
                "f3|player|||100; e5|defense|||; g4|player|||20; Qh4#|fallback|1|3|7");
    expect_rows("SELECT player, time_us FROM player_games ORDER BY 1", "hard|7; you|120");
    expect_rows("SELECT white_sort, black_sort, undos, hints, drill, duration_ms "
                "FROM play_games JOIN games USING (run_id, game_number)",
                "person|bot|2|3|King's \"Gambit\"|5");
}

TEST(players_of_one_name_are_told_apart) {
    const Rules *chess = rules_find("chess", &(Error){0});
    EngineSpec program = {.command = (char *)"/opt/fish", .protocol = chess->protocols[0]},
               other = program;
    other.command = (char *)"/opt/new/fish";
    const PlayerSpec hard = bot("chess", "hard"),
                     specs[] = {{(char *)"fish", .engine = &program, .limits = {.depth = 2}},
                                {(char *)"fish", .engine = &program,
                                 .limits = {.depth = 2, .timeout_ms = 9000}},
                                {(char *)"fish", .engine = &program,
                                 .limits = {.movetime_ms = 50, .nodes = 10}},
                                {(char *)"fish", .engine = &other, .limits = {.depth = 2}},
                                hard};
    for (size_t i = 0; i < COUNT_OF(specs); i++) store(black_wins(YOU, seat(&specs[i])));
    store(black_wins(YOU, (PlaySeat){"hard", NULL}));
    store(black_wins(YOU, YOU));
    expect_rows("SELECT opponent, opponent_sort, games FROM play_records WHERE player = 'you' "
                "ORDER BY last_played_at",
                "fish (depth 2)|engine|2; fish (movetime 50ms, nodes 10)|engine|1; fish (depth "
                "2)-2|engine|1; hard|bot|1; hard-2|person|1");
    expect_rows("SELECT count(*) FROM games", "7");
}

TEST(a_game_that_is_refused_leaves_nothing) {
    expect_refusal(black_wins(YOU, (PlaySeat){"a\033b", NULL}), "1 to 100 bytes of printable text");
    PlayedGame played = game_of("chess", "e4", YOU, YOU);
    played.outcome = played.game->outcome;
    expect_refusal(played, "not over");
    expect_rows("SELECT count(*) FROM runs", "0");

    store(black_wins(YOU, YOU));
    database_execute("INSERT INTO arbiter_data.players (run_id, number, name) SELECT 1, n, n FROM "
                     "generate_series(1, 498) AS n");
    expect_refusal(black_wins((PlaySeat){"500th", NULL}, (PlaySeat){"501st", NULL}), "500 players");
    expect_rows("SELECT count(*) FROM players", "499");
}

TEST(a_deleted_run_is_begun_afresh) {
    const PlayerSpec easy = bot("chess", "easy");
    store(black_wins(YOU, seat(&easy)));
    assert_true(run_delete(database(), 1, &(Error){0}));
    PlayReceipt receipt = store(black_wins(seat(&easy), YOU));
    assert_memory_equal(&receipt, (&(PlayReceipt){2, 1, 1, 0, 0}), sizeof receipt);
    expect_rows("SELECT count(*) FROM arbiter_data.play_games", "1");
}

typedef struct {
    pthread_t thread;
    Db *db;
    PlayedGame played;
    PlayReceipt receipt;
    Error err;
} Terminal;

static void *finish_game(void *argument) {
    Terminal *terminal = argument;
    play_store_game(terminal->db, &terminal->played, &terminal->receipt, &terminal->err);
    return NULL;
}

/* Each terminal is waiting for a lock inside its transaction when `last` runs. */
static void finish_together(Terminal *terminals, int count, const char *last) {
    database_execute("BEGIN; LOCK arbiter_data.runs");
    for (Terminal *each = terminals; each < terminals + count; each++)
        assert_true(thread_start(&each->thread, "terminal", finish_game, each, &each->err));
    while (database_integer("SELECT count(*) FROM pg_locks, pg_sleep(0.01) WHERE NOT granted") <
           count)
        continue;
    database_execute(last);
    for (Terminal *each = terminals; each < terminals + count; each++) {
        pthread_join(each->thread, NULL);
        assert_string_equal(each->err.text, "");
    }
}

TEST(terminals_that_finish_at_once_store_each_game_once) {
    const PlayerSpec easy = bot("chess", "easy");
    PlayedGame twice = black_wins(YOU, seat(&easy));
    Terminal terminals[] = {
        {.played = twice}, {.played = twice}, {.played = black_wins(seat(&easy), YOU)}};
    for (size_t i = 0; i < COUNT_OF(terminals); i++)
        assert_non_null(terminals[i].db = db_open(NULL, &terminals[i].err));
    finish_together(terminals, 3, "COMMIT");
    assert_int_equal(terminals[0].receipt.game_number, terminals[1].receipt.game_number);
    assert_int_equal(terminals[0].receipt.game_number + terminals[2].receipt.game_number, 3);
    expect_rows("SELECT run_id, wins, losses FROM pairings", "1|1|1");
    expect_rows("SELECT id, games_stored FROM runs", "1|2");

    finish_together(terminals, 3,
                    "DELETE FROM arbiter_data.games; DELETE FROM arbiter_data.runs; COMMIT");
    expect_rows("SELECT run_id, wins, losses FROM play_records", "2|1|1");
    for (size_t i = 0; i < COUNT_OF(terminals); i++) db_close(terminals[i].db);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_record_is_kept_for_each_level_from_the_persons_side,
                               empty_database),
        cmocka_unit_test_setup(each_game_has_a_run_of_its_own, empty_database),
        cmocka_unit_test_setup(plies_keep_their_sources_scores_and_times, empty_database),
        cmocka_unit_test_setup(players_of_one_name_are_told_apart, empty_database),
        cmocka_unit_test_setup(a_game_that_is_refused_leaves_nothing, empty_database),
        cmocka_unit_test_setup(a_deleted_run_is_begun_afresh, empty_database),
        cmocka_unit_test_setup(terminals_that_finish_at_once_store_each_game_once, empty_database),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
