#include "kinds/tournament/tournament.h"
#include "tests/support/database.h"
#include "tests/support/test.h"

enum { PLAYERS_MAX = 40, GAMES_MAX = 1000 };

/* A round robin whose players are named p0, p1..., in an otherwise empty database. */
typedef struct {
    Job job;
    Tournament tournament;
    Pairing pairings[PLAYERS_MAX * PLAYERS_MAX];
    int64_t id;
} Fixture;

static void create_run(Fixture *run, int players, TournamentColors colors) {
    run->job = (Job){.rules = RULES[0], .player_count = players, .settings = &run->tournament.base};
    run->tournament = (Tournament){.colors = colors, .pairings = run->pairings};
    for (int a = 0; a < players; a++)
        for (int b = a + 1; b < players; b++)
            run->pairings[run->tournament.pairing_count++] = (Pairing){a, b};
    database_execute("TRUNCATE arbiter_data.runs, arbiter_data.games CASCADE");
    run->id = database_integer(
        "INSERT INTO arbiter_data.runs (token, name, kind, game, plan_version, bots_version, state,"
        " local, items_planned, games_planned) VALUES (1, 'run', 'tournament', 'chess', 1, 1,"
        " 'paused', true, 1000, 1000) RETURNING id");
    Error err = {0};
    assert_true(db_execute(database(),
                           "INSERT INTO arbiter_data.players (run_id, number, name) "
                           "SELECT $1, n, 'p' || n FROM generate_series(0, $2 - 1) AS n",
                           PARAMS(P_INT(run->id), P_INT(players)), &err));
    if (!TOURNAMENT.create(database(), run->id, &run->job, &err)) fail_msg("%s", err.text);
}

static GameRow game_of(const Fixture *run, int number, Result result) {
    bool paired = run->tournament.colors == COLORS_ALTERNATE;
    int meeting = paired ? (number - 1) / 2 : number - 1;
    int cell = meeting % run->tournament.pairing_count;
    bool swapped = paired && number % 2 == 0;
    GameRow row = {.item = {.number = number, .game_number = number, .cell = cell + 1},
                   .outcome = {.result = result}};
    row.item.pair_number = paired ? meeting + 1 : 0;
    row.item.players[swapped] = run->pairings[cell].first;
    row.item.players[!swapped] = run->pairings[cell].second;
    return row;
}

static void store(const Fixture *run, const GameRow *rows, size_t count) {
    Buffer sql = {0};
    buffer_add_text(&sql, "INSERT INTO arbiter_data.games (run_id, game_number, pair_number, cell, "
                          "result, white, black, plies, book_plies, opening_length, line_hash, "
                          "termination, white_starts, hash, start_position, final_position, moves) "
                          "VALUES ");
    for (const GameRow *row = rows; row < rows + count; row++)
        buffer_add_format(
            &sql, "%s(%d, %d, %d, %d, %d, 'p%d', 'p%d', 0, 0, 0, 0, 0, true, '', '', '', '')",
            row > rows ? "," : "", (int)run->id, (int)row->item.number, (int)row->item.pair_number,
            row->item.cell, (int)row->outcome.result, row->item.players[0], row->item.players[1]);
    database_execute(buffer_text(&sql));
    buffer_free(&sql);
    Error err = {0};
    if (!TOURNAMENT.tally(database(), run->id, &run->job, rows, count, &err))
        fail_msg("%s", err.text);
}

/* Stores games from 1 on: `1` for White's win, `0` for Black's, `=` for a draw. */
static void store_results(const Fixture *run, const char *results) {
    GameRow rows[GAMES_MAX];
    size_t count = strlen(results);
    for (size_t i = 0; i < count; i++)
        rows[i] = game_of(run, (int)i + 1,
                          results[i] == '1'   ? RESULT_WHITE
                          : results[i] == '0' ? RESULT_BLACK
                                              : RESULT_DRAW);
    store(run, rows, count);
}

static void assert_score(const Fixture *run, const char *expected) {
    Buffer score = {0};
    Error err = {0};
    assert_true(TOURNAMENT.score(database(), run->id, &score, &err));
    assert_string_equal(buffer_text(&score), expected);
    buffer_free(&score);
}

/* Pairings whose totals are what SQL counts in the games themselves. */
static const char AGREEING_PAIRINGS[] =
    "WITH sides AS MATERIALIZED (SELECT pair_number, player, opponent, points FROM player_games), "
    "pairs AS MATERIALIZED (SELECT player, opponent, sum(points) * 2 AS half_points FROM sides "
    "  GROUP BY pair_number, player, opponent HAVING count(points) = 2) "
    "SELECT count(*) FROM pairings WHERE (wins, draws, losses) = ("
    "  SELECT count(*) FILTER (WHERE points = 1), count(*) FILTER (WHERE points = 0.5), "
    "    count(*) FILTER (WHERE points = 0) FROM sides WHERE (player, opponent) = (first, second)) "
    "AND pentanomial = ARRAY(SELECT (SELECT count(*) FROM pairs "
    "  WHERE (player, opponent, half_points) = (first, second, n)) FROM generate_series(0, 4) n)";

TEST(totals_equal_the_games_however_they_are_split_into_batches) {
    enum { PLAYERS = 4, GAMES = 600, BATCHES = 8 };
    Fixture run;
    create_run(&run, PLAYERS, COLORS_ALTERNATE);
    Rng rng = {1};
    uint32_t batch_of[GAMES];
    for (int i = 0; i < GAMES; i++)
        batch_of[i] = i && rng_below(&rng, 2) ? batch_of[i - 1] : rng_below(&rng, BATCHES);
    for (uint32_t batch = 0; batch < BATCHES; batch++) {
        GameRow rows[GAMES];
        size_t count = 0;
        for (int i = 0; i < GAMES; i++)
            if (batch_of[i] == batch)
                rows[count++] = game_of(&run, i + 1, (Result)rng_below(&rng, RESULT_COUNT));
        store(&run, rows, count);
        assert_int_equal(database_integer(AGREEING_PAIRINGS), run.tournament.pairing_count);
    }
    assert_int_equal(database_integer("SELECT count(elo95) FROM standings"), PLAYERS);
}

/* The expected figures are fishtest's, from tests/data/statistics/vectors.tsv. */
TEST(a_match_is_scored_from_its_pairs) {
    Fixture run;
    create_run(&run, 2, COLORS_ALTERNATE);
    assert_score(&run, "");
    store_results(&run, "010==11100====1==01=10");
    assert_int_equal(database_integer("SELECT count(*) FROM pairings WHERE pentanomial = "
                                      "'{1,2,4,3,1}' AND abs(los - 0.609618545) < 1e-6"),
                     1);
    assert_score(&run, "+7 =9 -6, Elo +16 +/- 116");
}

TEST(fixed_colours_are_scored_from_single_games) {
    Fixture run;
    create_run(&run, 2, COLORS_FIXED);
    store_results(&run, "0==111");
    assert_int_equal(database_integer("SELECT count(pentanomial) FROM pairings"), 0);
    assert_score(&run, "+3 =2 -1, Elo +120 +/- 335");
}

TEST(one_pair_gives_a_score_without_elo) {
    Fixture run;
    create_run(&run, 2, COLORS_ALTERNATE);
    store_results(&run, "1=");
    assert_score(&run, "+1 =1 -0");
    assert_int_equal(database_integer("SELECT count(elo) + count(elo95) FROM standings"), 0);
}

TEST(more_players_are_scored_by_their_leader) {
    Fixture run;
    create_run(&run, 3, COLORS_FIXED);
    assert_score(&run, "");
    /* p2 scores 3 of 4 against each of the others, who are level: 2/3 of 400 log10(3). */
    store_results(&run, "=00====00===");
    Buffer score = {0};
    assert_true(TOURNAMENT.score(database(), run.id, &score, &(Error){0}));
    assert_contains(buffer_text(&score), "p2 leads, Elo +127 +/- ");
    buffer_free(&score);
}

/* Stores a whole run of a large field, and gives a hash of its ratings. */
static int64_t rate_in_batches(int batch_size) {
    Fixture run;
    create_run(&run, PLAYERS_MAX, COLORS_FIXED);
    Rng rng = {2};
    GameRow rows[GAMES_MAX];
    for (int i = 0; i < GAMES_MAX; i++)
        rows[i] = game_of(&run, i + 1, (Result)(1 + rng_below(&rng, RESULT_COUNT - 1)));
    for (int stored = 0; stored < GAMES_MAX; stored += batch_size) {
        store(&run, rows + stored, (size_t)batch_size);
        database_execute(
            "UPDATE arbiter_data.runs SET games_stored = (SELECT count(*) FROM games)");
        assert_int_equal(database_integer("SELECT sum(wins + draws + losses) FROM pairings"),
                         stored + batch_size);
        if (stored >= GAMES_MAX / 4)
            assert_int_equal(database_integer("SELECT count(elo) FROM standings"), PLAYERS_MAX);
    }
    return database_integer("SELECT hashtext(string_agg(elo || ' ' || elo95, ' ' ORDER BY player)) "
                            "FROM standings");
}

TEST(a_large_field_is_rated_on_the_way_and_exactly_at_its_end) {
    assert_int_equal(rate_in_batches(20), rate_in_batches(GAMES_MAX));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(totals_equal_the_games_however_they_are_split_into_batches),
        cmocka_unit_test(a_match_is_scored_from_its_pairs),
        cmocka_unit_test(fixed_colours_are_scored_from_single_games),
        cmocka_unit_test(one_pair_gives_a_score_without_elo),
        cmocka_unit_test(more_players_are_scored_by_their_leader),
        cmocka_unit_test(a_large_field_is_rated_on_the_way_and_exactly_at_its_end),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
