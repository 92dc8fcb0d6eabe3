/* Games that are written out here, some of them forged, go straight to the tally. */
#include "analytics/report_text.h"
#include "base/memory.h"
#include "kinds/simulation/simulation.h"
#include "store/games.h"
#include "tests/support/database.h"
#include "tests/support/job_text.h"
#include "tests/support/test.h"

/* White's tree is 1. e4 e5 (1... c5) 2. Nf3 Nc6 3. Bb5, with the defense 2... Nf6 3. Nxe5.
 * Black's is 1. e4 a5 2. d4 h5. */
#define MINE TEST_DATA "/simulation_rows/mine.json"
#define OTHER TEST_DATA "/simulation_rows/other.json"

static Job *job;
static int64_t run_id, game_count;

static void create_run(const char *keys) {
    job_free(job);
    const char *other = strstr(keys, "specific-defense") ? "" : ", \"" OTHER "\"";
    char *text = memory_format("kind: simulation\ntrees: [\"" MINE "\"%s]\n%s", other, keys);
    job = job_text_read(text, NULL);
    free(text);
    game_count = 0;
    database_execute("DELETE FROM arbiter_data.runs; DELETE FROM arbiter_data.games");
    run_id = database_integer(
        "INSERT INTO arbiter_data.runs (token, name, kind, game, plan_version, bots_version, state,"
        " local, items_planned, games_planned) VALUES (1, 'run', 'simulation', 'chess', 1, 1,"
        " 'paused', true, 1000, 1000) RETURNING id");
    Error err = {0};
    for (int i = 0; i < job->player_count; i++)
        assert_true(db_execute(
            database(),
            "INSERT INTO arbiter_data.players (run_id, number, name) VALUES ($1, $2, $3)",
            PARAMS(P_INT(run_id), P_INT(i), P_TEXT(job->players[i].name)), &err));
    if (!SIMULATION.create(database(), run_id, job, &err)) fail_msg("%s", err.text);
}

/* `sources` has a letter for each move: player, book, defense, deviation (!), fallback, random.
 * The row may bring its cell, outcome and analyses. */
static void store_row(const char *moves, const char *sources, GameRow row) {
    static const char LETTERS[] = "pbd!fr";
    static Game game;
    Error err = {0};
    Position start;
    job->rules->start(&start);
    game_begin(&game, job->rules, &start);
    assert_true(game_play_line(&game, moves, &err));
    assert_int_equal(strlen(sources), game.ply_count);
    uint8_t codes[32];
    for (int i = 0; sources[i]; i++) codes[i] = (uint8_t)(strchr(LETTERS, sources[i]) - LETTERS);
    char position[POSITION_TEXT_SIZE];
    job->rules->format_position(&start, position);
    row.item = SIMULATION.plan(job, row.item.cell ? row.item.cell : 1);
    row.item.game_number = ++game_count;
    row.start_position = row.final_position = position;
    row.opening_name = row.eco = "";
    row.moves = moves;
    row.played = game.moves;
    row.ply_count = game.ply_count;
    row.sources = codes;
    if (!games_insert(database(), run_id, job, &row, 1, &err) ||
        !SIMULATION.tally(database(), run_id, job, &row, 1, &err))
        fail_msg("%s", err.text);
}

static void store(const char *moves, const char *sources) {
    store_row(moves, sources, (GameRow){0});
}

/* The rows of the query, as PostgreSQL writes them, with spaces between. */
static void assert_rows(const char *query, const char *expected) {
    Error err = {0};
    char *sql = memory_format("SELECT string_agg(found::text, ' ') FROM (%s) AS found", query);
    Rows *rows = db_query(database(), sql, NULL, &err);
    free(sql);
    assert_string_equal(err.text, "");
    assert_string_equal(rows_text(rows, 0, 0), expected);
    rows_free(rows);
}

static void assert_report_says(const char *words) {
    Error err = {0};
    Report *report = report_load(database(), run_id, &SIMULATION, &err);
    assert_string_equal(err.text, "");
    Buffer text = {0};
    report_add_text(&text, report);
    json_add_document(&text, report->document);
    assert_contains(buffer_text(&text), words);
    buffer_free(&text);
    report_free(report);
}

#define COURSES                                                                                    \
    "SELECT decisions, deviations, book_exit_ply, book_exit_by, broken_ply FROM simulation_games " \
    "ORDER BY game_number"

TEST(a_course_tells_decisions_deviations_and_the_exit) {
    create_run("modes: [hybrid]\nlearner: {off_book: 0.1}");
    store("e4 e5 Nf3 Nc6 Bb5 a6", "bbbbbp");
    store("e4 e5 Nf3 h6 d4", "bbb!p");
    store("e4 e5 a3 a6", "bbrp");
    store("e4 e5 Nf3 Nc6 Bb5", "b!b!b");
    store("e4 c5", "b!");
    store("Nf3 Nc6 e4 e5 Bb5", "rpppb");
    store("e4 e5", "bb");
    assert_rows(COURSES, "(2,0,5,tree,) (2,1,4,opponent,) (1,0,3,learner,) (2,2,5,tree,) "
                         "(1,1,2,tree,) (0,0,1,learner,) (1,0,,,)");
    assert_rows("SELECT game_number, ply, variation, move, left_book FROM deviations ORDER BY 1",
                "(2,4,\"e4 e5 Nf3\",h6,t) (4,2,e4,e5,f) (5,2,e4,c5,f)");
    assert_rows("SELECT position, structure FROM deviations WHERE game_number = 5",
                "(\"rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\","
                "sicilian-structure)");
    assert_rows("SELECT variation, move, games FROM book_exits ORDER BY variation COLLATE \"C\"",
                "(\"\",Nf3,1) (\"e4 c5\",,1) (\"e4 e5\",a3,1) (\"e4 e5 Nf3\",h6,1) "
                "(\"e4 e5 Nf3 Nc6 Bb5\",,2)");
    assert_rows(
        "SELECT games, decisions, deviations, games_deviated FROM deviation_rates ORDER BY cell",
        "(7,9,4,3) (0,0,0,0)");
}

TEST(coverage_counts_each_position_once) {
    create_run("modes: [never-deviate]");
    store("e4 c5 Nf3", "bbp");
    store("e4 c5 Nc3", "bbp");
    store("e4 e5", "bb");
    assert_rows("SELECT tree, positions, visited FROM tree_coverage ORDER BY tree",
                "(mine,7,4) (other,5,0)");
}

TEST(a_transposition_is_named_and_followed_only_if_accepted) {
    create_run("modes: [hybrid]");
    store("e4 a5 d4 h5", "b!pp");
    assert_rows(COURSES, "(1,1,2,opponent,)");
    assert_rows("SELECT left_book, transposes_to FROM deviations", "(t,other)");
    create_run("modes: [hybrid]\non_transposition: accept");
    store("e4 a5 d4 h5", "b!bb");
    assert_rows(COURSES, "(2,1,4,tree,)");
    assert_rows("SELECT visited FROM tree_coverage WHERE tree = 'mine'", "(2)");
}

static RowAnalysis analysis(int ply, ScoreKind kind, int score) {
    return (RowAnalysis){.ply = ply, .thought = {.score_kind = kind, .score = score}};
}

TEST(scores_and_points_are_the_learners) {
    create_run("modes: [hybrid]");
    const RowAnalysis first[] = {analysis(2, SCORE_POINTS, 30), analysis(3, SCORE_MATE, -4)};
    store_row("e4 c5 Nf3", "bbp",
              (GameRow){.analyses = first, .analysis_count = 2, .outcome.result = RESULT_WHITE});
    const RowAnalysis second[] = {analysis(4, SCORE_POINTS, 80), analysis(5, SCORE_MATE, -2)};
    store_row("e4 a5 d4 h5 a3", "bbbbp",
              (GameRow){.item.cell = 2,
                        .analyses = second,
                        .analysis_count = 2,
                        .outcome.result = RESULT_WHITE});
    store_row("e4 c5", "bb", (GameRow){.analyses = first, .analysis_count = 1});
    store_row("e4 h6", "b!", (GameRow){.outcome.result = RESULT_DRAW});
    assert_rows("SELECT learner_color, learner_points, exit_score, final_score "
                "FROM simulation_games ORDER BY game_number",
                "(white,1,30,31996) (black,0,-80,-31998) (white,,30,30) (white,0.5,,)");
    assert_rows("SELECT learner_score, score_deviated, score_undeviated, mean_final_score "
                "FROM simulation_results ORDER BY cell",
                "(0.75,0.5,1,515) (0,,0,-1000)");
    assert_rows("SELECT wins, draws, losses FROM standings WHERE player = 'learner'", "(1,1,1)");
}

TEST(a_forged_game_breaks_its_modes_rule) {
    static const struct {
        const char *keys, *moves, *sources, *fault;
    } cases[] = {
        {"modes: [never-deviate]", "e4 h6", "bb", "(2,\"a book move that is no response\")"},
        {"modes: [never-deviate]", "e4 h6", "bf", "(2,\"the opponent ignored the book\")"},
        {"modes: [never-deviate]", "e4 e5", "b!", "(2,\"the opponent ignored the book\")"},
        {"modes: [never-deviate]", "e4 e5", "bd", "(2,\"a defense move without a defense\")"},
        {"modes: [never-deviate]", "e4 c5 a3 a6", "bbpp",
         "(4,\"the wrong player moved past the book\")"},
        {"modes: [specific-defense]", "e4 e5 Nf3 Nc6", "bbbd",
         "(4,\"a book move that is no response\")"},
        {"modes: [hybrid]", "e4 h6", "bp", "(2,\"the opponent ignored the book\")"},
        {"modes: [hybrid]", "e4 c5 a3 a6", "bbp!", "(4,\"a deviation past the book\")"},
        {"modes: [hybrid]", "a3", "p", "(1,\"the learner ignored the book\")"},
        {"modes: [hybrid]", "a3", "r", "(1,\"a random move though off_book is 0\")"},
        {"modes: [hybrid]\ndeviation_probability: 0", "e4 h6", "b!",
         "(2,\"a deviation though p is 0\")"},
        {"modes: [hybrid]\ndeviation_probability: 1", "e4 e5", "bb",
         "(2,\"a book move though p is 1\")"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        create_run(cases[i].keys);
        store(cases[i].moves, cases[i].sources);
        assert_rows("SELECT broken_ply, broken_rule FROM simulation_games", cases[i].fault);
    }
}

TEST(the_report_says_which_mode_broke_its_rule) {
    create_run("modes: [never-deviate, hybrid]");
    store("e4 c5 a3 a6", "bbpf");
    store_row("e4 h6", "b!", (GameRow){.item.cell = 2});
    assert_report_says("never-deviate kept its rule");
    store("e4 h6", "bb");
    assert_report_says(
        "hybrid kept its rule: each decision was a response or a counted deviation.");
    assert_report_says("never-deviate BROKE its rule in 1 of 2 games.");
    assert_report_says("\"rules_kept\": false");
}

/* Three tests share the one false alarm in a thousand: each cell's, and their sum's. */
TEST(a_rate_disagrees_only_beyond_what_chance_does_to_so_many_cells) {
    create_run("modes: [hybrid]\ndeviation_probability: 0.25");
    for (int i = 0; i < 12; i++) store_row("e4 a5", "bb", (GameRow){.item.cell = 2});
    for (int i = 0; i < 6; i++) store("e4 h6", "b!");
    /* Twice 0.25^6 is 0.0005. */
    assert_report_says("The measured rate, 33.3%, agrees with the configured 25%.");
    assert_report_says("\"rates_agree\": true");
    store("e4 h6", "b!");
    assert_report_says("The rate DISAGREES in 1 of the 2 hybrid cells");
    assert_report_says("\"rates_agree\": false");
    create_run("modes: [hybrid]\ndeviation_probability: 0.25");
    for (int i = 0; i < 6; i++) store("e4 h6", "b!");
    assert_report_says("The measured rate, 100.0%, DISAGREES with the configured 25%.");
}

TEST(a_recount_forgets_discarded_games) {
    create_run("modes: [hybrid]");
    store_row("e4 h6", "b!", (GameRow){.outcome.result = RESULT_WHITE});
    store_row("e4 c5", "bb", (GameRow){.outcome.result = RESULT_DRAW});
    store_row("e4 a5", "bb", (GameRow){.item.cell = 2, .outcome.result = RESULT_WHITE});
    database_execute("DELETE FROM arbiter_data.games WHERE game_number <> 2");
    Error err = {0};
    assert_true(SIMULATION.recount(database(), run_id, job, &err));
    assert_rows("SELECT game_number FROM simulation_games", "(2)");
    assert_rows("SELECT games, decisions, deviations FROM deviation_rates ORDER BY cell",
                "(1,1,0) (0,0,0)");
    Buffer score = {0};
    assert_true(SIMULATION.score(database(), run_id, &score, &err));
    assert_string_equal(buffer_text(&score), "deviation rate 0.0% for 25.0%, learner +0 =1 -0");
    buffer_free(&score);
    assert_rows("SELECT wins, draws, losses FROM pairings", "(0,1,0)");
}

static int tear_down(void **state) {
    job_free(job);
    return database_tear_down(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_course_tells_decisions_deviations_and_the_exit),
        cmocka_unit_test(coverage_counts_each_position_once),
        cmocka_unit_test(a_transposition_is_named_and_followed_only_if_accepted),
        cmocka_unit_test(scores_and_points_are_the_learners),
        cmocka_unit_test(a_forged_game_breaks_its_modes_rule),
        cmocka_unit_test(the_report_says_which_mode_broke_its_rule),
        cmocka_unit_test(a_rate_disagrees_only_beyond_what_chance_does_to_so_many_cells),
        cmocka_unit_test(a_recount_forgets_discarded_games),
    };
    return cmocka_run_group_tests(tests, database_set_up, tear_down);
}
