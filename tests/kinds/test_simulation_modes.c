/* Runs simulations as a user does, and replays the stored games against the trees' files. What a
 * game says of itself, its sources and its rows, is compared with the replay and never believed. */
#include "base/memory.h"
#include "jobs/shipped_trees.h"
#include "tests/support/database.h"
#include "tests/support/paper_book.h"
#include "tests/support/test.h"

#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define NARROW TEST_DATA "/simulation/narrow.json"
#define ALAPIN TEST_DATA "/simulation/alapin.json"

enum { OWN_TREES = 2, TREES = OWN_TREES + 10 };

/* In the order in which a transposition is looked for. */
static struct {
    const char *id;
    json_t *file;
    json_t *book;
} trees[TREES];
static const Rules *chess;

typedef struct {
    int plies_after_book;
    bool accepts;
    bool goes_off_book;
    int tree_count; /* How many of the own trees the job has. */
} Terms;

/* What the replay of one run found. */
typedef struct {
    int games, decisions, deviations, games_deviated, transposed, played_on_elsewhere;
    int learner_turns, learner_strays;
    int off_responses;           /* Decisions at which no response was played. */
    double chance_off_responses; /* How many there would be if `random` made every decision. */
    json_t *choices[TREES];      /* As a book, but counting the opponent's responses. */
    json_t *defenses;            /* Its keys are those that were played. */
} Tally;

static Tally tally;

static void clear_tally(void) {
    for (int i = 0; i < TREES; i++) json_decref(tally.choices[i]);
    json_decref(tally.defenses);
    tally = (Tally){0};
}

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static int set_up(void **state) {
    Error err;
    chess = rules_find("chess", &err);
    for (int i = 0; i < TREES; i++) {
        char *path = i < OWN_TREES ? memory_text(i ? ALAPIN : NARROW)
                                   : memory_format(TEST_DATA "/../../jobs/trees/%s.json",
                                                   shipped_tree_id(chess, i - OWN_TREES));
        trees[i].file = json_load_file(path, 0, NULL);
        free(path);
        if (!trees[i].file) return -1;
        trees[i].id = text_at(trees[i].file, "id");
        trees[i].book = paper_book_of_tree(trees[i].file);
    }
    return database_set_up(state);
}

static int tear_down(void **state) {
    clear_tally();
    for (int i = 0; i < TREES; i++) {
        json_decref(trees[i].file);
        json_decref(trees[i].book);
    }
    return database_tear_down(state);
}

static void run_job(const char *keys) {
    char *path = memory_format("%s/job.yaml", getenv("ARBITER_HOME"));
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "kind: simulation\nseed: 5\nopponent: random\n%s\n", keys);
    fclose(file);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    const char *arguments[] = {TEST_ARBITER, "run", path, "--concurrency", "1", NULL};
    pid_t child = 0;
    int status = -1;
    assert_int_equal(posix_spawn(&child, TEST_ARBITER, &actions, NULL, (char **)arguments, environ),
                     0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    posix_spawn_file_actions_destroy(&actions);
    free(path);
}

enum {
    TREE,
    MODE,
    DEFENSE,
    START,
    MOVES,
    SOURCES,
    RESULT,
    NAME,
    EXIT,
    DEVIATION_PLIES,
    TRANSPOSES
};

static const char STORED_GAMES[] =
    "WITH m AS MATERIALIZED (SELECT game_number, string_agg(source, ' ' ORDER BY ply) AS sources "
    "    FROM arbiter.moves WHERE run_id = $1 GROUP BY 1), "
    "d AS MATERIALIZED (SELECT game_number, string_agg(ply::text, ' ') AS plies, "
    "    min(transposes_to) AS tree FROM arbiter.deviations WHERE run_id = $1 GROUP BY 1) "
    "SELECT s.tree, s.mode, s.defense, g.start_position, g.moves, m.sources, g.result, "
    "    g.opening_name, s.book_exit_ply, d.plies, d.tree "
    "FROM arbiter.games g JOIN arbiter.simulation_games s USING (run_id, game_number) "
    "    JOIN m USING (game_number) LEFT JOIN d USING (game_number) WHERE run_id = $1";

/* One game, as far as it has been replayed. */
typedef struct {
    Terms terms;
    int tree;
    const char *mode;
    Color learner;
    const json_t *book;
    int lead_plies; /* -1 outside specific-defense. */
    Position position;
    int ply, exit_ply, first_deviation;
    const char *transposes_to;
} Walk;

static bool is(const char *a, const char *b) { return strcmp(a, b) == 0; }

static void count_choice(const Walk *walk, const char *san) {
    if (!tally.choices[walk->tree])
        tally.choices[walk->tree] = json_deep_copy(trees[walk->tree].book);
    json_t *responses = paper_book_find(tally.choices[walk->tree], &walk->position);
    /* A weight is a real, and a count that has replaced it is an integer. */
    json_object_set_new(responses, san,
                        json_integer(json_integer_value(json_object_get(responses, san)) + 1));
}

static void follow_first_deviation(Walk *walk) {
    walk->first_deviation = walk->ply;
    bool has_left = !paper_book_find(walk->book, &walk->position);
    for (int i = 0; i < TREES; i++) {
        bool is_in_run = i < walk->terms.tree_count || i >= OWN_TREES;
        if (!is_in_run || i == walk->tree || !paper_book_find(trees[i].book, &walk->position))
            continue;
        walk->transposes_to = trees[i].id;
        if (has_left && walk->terms.accepts) walk->book = trees[i].book;
        return;
    }
}

static void judge_decision(const Walk *walk, const json_t *responses, const char *san,
                           const char *source) {
    Move moves[MOVES_MAX];
    tally.decisions++;
    tally.deviations += is(source, "deviation");
    tally.off_responses += !json_object_get(responses, san);
    tally.chance_off_responses +=
        1 - (double)json_object_size(responses) / chess->legal_moves(&walk->position, moves);
    if (is(walk->mode, "never-deviate")) count_choice(walk, san);
}

static void judge_ply(const Walk *walk, const char *san, const char *source) {
    const json_t *responses = paper_book_find(walk->book, &walk->position);
    bool is_learner = chess->mover(&walk->position) == walk->learner;
    if (!json_object_size(responses)) {
        assert_string_equal(source,
                            !is_learner && is(walk->mode, "never-deviate") ? "fallback" : "player");
        return;
    }
    tally.played_on_elsewhere += walk->lead_plies < 0 && walk->book != trees[walk->tree].book;
    tally.learner_turns += is_learner;
    if (!is_learner) judge_decision(walk, responses, san, source);
    if (is_learner && walk->terms.goes_off_book && is(source, "random")) {
        tally.learner_strays++;
    } else if (is_learner || !is(walk->mode, "hybrid") || !is(source, "deviation")) {
        assert_non_null(json_object_get(responses, san));
        assert_string_equal(
            source, walk->lead_plies >= 0 && walk->ply >= walk->lead_plies ? "defense" : "book");
    }
}

static void note_exit(Walk *walk) {
    if (walk->exit_ply < 0 && !json_object_size(paper_book_find(walk->book, &walk->position)))
        walk->exit_ply = walk->ply;
}

static void walk_moves(Walk *walk, const char *moves, const char *sources) {
    for (note_exit(walk); *moves; note_exit(walk)) {
        size_t length = strcspn(moves, " "), source_length = strcspn(sources, " ");
        char san[MOVE_TEXT_SIZE], *source = memory_text_part(sources, source_length);
        Position after = walk->position;
        paper_book_play(&after, moves, length, san);
        judge_ply(walk, san, source);
        walk->position = after;
        walk->ply++;
        if (is(source, "deviation") && !walk->first_deviation) follow_first_deviation(walk);
        free(source);
        moves += length + strspn(moves + length, " ");
        sources += source_length + strspn(sources + source_length, " ");
    }
}

static json_t *open_defense(Walk *walk, const char *id, const char *name) {
    const json_t *file = trees[walk->tree].file, *list = json_object_get(file, "defenses");
    size_t i = 0;
    while (i < json_array_size(list) && !is(text_at(json_array_get(list, i), "id"), id)) i++;
    assert_string_equal(name, text_at(json_array_get(list, i), "name"));
    char *key = memory_format("%s %s", trees[walk->tree].id, id);
    json_object_set_new(tally.defenses, key, json_null());
    free(key);
    return paper_book_of_defense(file, json_array_get(list, i), &walk->lead_plies);
}

static void replay_game(const Rows *rows, int row, Terms terms) {
    Walk walk = {.terms = terms,
                 .mode = rows_text(rows, row, MODE),
                 .lead_plies = -1,
                 .exit_ply = -1,
                 .transposes_to = ""};
    while (walk.tree < TREES - 1 && !is(trees[walk.tree].id, rows_text(rows, row, TREE)))
        walk.tree++;
    walk.learner = is(text_at(trees[walk.tree].file, "color"), "white") ? COLOR_WHITE : COLOR_BLACK;
    json_t *defense =
        is(walk.mode, "specific-defense")
            ? open_defense(&walk, rows_text(rows, row, DEFENSE), rows_text(rows, row, NAME))
            : NULL;
    walk.book = defense ? defense : trees[walk.tree].book;
    const char *start = rows_text(rows, row, START);
    Error err;
    assert_true(chess->parse_position(start, strlen(start), &walk.position, &err));
    walk_moves(&walk, rows_text(rows, row, MOVES), rows_text(rows, row, SOURCES));

    assert_true(walk.exit_ply > 0);
    assert_int_equal(rows_integer(rows, row, EXIT), walk.exit_ply);
    if (is(rows_text(rows, row, RESULT), "unfinished"))
        assert_int_equal(walk.ply, walk.exit_ply + terms.plies_after_book);
    assert_true(walk.ply <= walk.exit_ply + terms.plies_after_book);
    /* Two rows would give two numbers. */
    char ply[16] = "";
    if (walk.first_deviation) snprintf(ply, sizeof ply, "%d", walk.first_deviation);
    assert_string_equal(rows_text(rows, row, DEVIATION_PLIES), ply);
    assert_string_equal(rows_text(rows, row, TRANSPOSES), walk.transposes_to);
    tally.games++;
    tally.games_deviated += walk.first_deviation > 0;
    tally.transposed += *walk.transposes_to != '\0';
    json_decref(defense);
}

/* Leaves what it finds in `tally`. */
static void simulate(const char *keys, Terms terms) {
    char *all = memory_format("%s\nplies_after_book: %d\non_transposition: %s", keys,
                              terms.plies_after_book, terms.accepts ? "accept" : "decline");
    run_job(all);
    free(all);
    clear_tally();
    tally.defenses = json_object();
    int64_t run = database_integer("SELECT max(id) FROM arbiter.runs");
    /* Tables that have just been filled have no statistics, and would be joined row by row. */
    database_execute("SET enable_nestloop = off; SET jit = off");
    Error err;
    Rows *rows = db_query(database(), STORED_GAMES, PARAMS(P_INT(run)), &err);
    if (!rows) fail_msg("%s", err.text);
    for (int row = 0; row < rows_count(rows); row++) replay_game(rows, row, terms);
    rows_free(rows);
}

typedef struct {
    double statistic;
    int freedom;
} ChiSquare;

/* Over one position, unless a response is expected under five times there. */
static void add_fit(ChiSquare *fit, json_t *weights, json_t *counts, bool is_uniform) {
    double total = 0, visits = 0, statistic = 0;
    const char *san = NULL;
    json_t *weight = NULL;
    json_object_foreach(weights, san, weight) {
        total += is_uniform ? 1 : json_real_value(weight);
        visits += (double)json_integer_value(json_object_get(counts, san));
    }
    json_object_foreach(weights, san, weight) {
        double expected = visits * (is_uniform ? 1 : json_real_value(weight)) / total;
        if (expected < 5) return;
        double seen = (double)json_integer_value(json_object_get(counts, san));
        statistic += (seen - expected) * (seen - expected) / expected;
    }
    if (json_object_size(weights) < 2) return;
    fit->statistic += statistic;
    fit->freedom += (int)json_object_size(weights) - 1;
}

/* As a normal deviate, by Wilson and Hilferty's cube root. */
static double misfit(int tree, bool is_uniform) {
    ChiSquare fit = {0};
    const char *position = NULL;
    json_t *weights = NULL;
    json_object_foreach(trees[tree].book, position, weights)
        add_fit(&fit, weights, json_object_get(tally.choices[tree], position), is_uniform);
    assert_true(fit.freedom >= 3);
    double variance = 2.0 / (9 * fit.freedom);
    return (cbrt(fit.statistic / fit.freedom) - 1 + variance) / sqrt(variance);
}

TEST(never_deviate_keeps_to_every_shipped_tree_by_its_weights) {
    simulate("trees: all\nmodes: never-deviate\ngames: 500", (Terms){.plies_after_book = 2});
    assert_int_equal(tally.games, 5000);
    assert_int_equal(tally.off_responses, 0);
    for (int tree = OWN_TREES; tree < TREES; tree++) {
        print_message("%s: z = %.2f\n", trees[tree].id, misfit(tree, false));
        assert_true(misfit(tree, false) < 3.3);
        assert_true(misfit(tree, true) > 3.3);
    }
}

TEST(every_shipped_defense_is_followed_exactly) {
    simulate("trees: all\nmodes: specific-defense\ngames: 4", (Terms){.plies_after_book = 2});
    assert_int_equal(json_object_size(tally.defenses), 31);
    assert_int_equal(tally.games, 4 * 31);
    assert_int_equal(tally.off_responses, 0);
}

static void assert_near(double seen, double expected, double deviation) {
    if (fabs(seen - expected) > 4 * deviation) fail_msg("%g is far from %g", seen, expected);
}

TEST(a_learner_who_leaves_the_book_breaks_nothing) {
    simulate("trees: all\nlearner: {off_book: 0.3}\ngames: 20",
             (Terms){.plies_after_book = 6, .goes_off_book = true});
    assert_int_equal(tally.games, 20 * (10 + 10 + 31));
    assert_near(tally.learner_strays, 0.3 * tally.learner_turns, sqrt(0.21 * tally.learner_turns));
}

static double hybrid_rate(double probability, int games) {
    char *keys = memory_format("trees: all\nmodes: hybrid\ndeviation_probability: %g\ngames: %d",
                               probability, games / 10);
    simulate(keys, (Terms){0});
    free(keys);
    assert_int_equal(tally.games, games);
    /* The moves alone bear the sources out: `random` misses the responses at a known rate. */
    double expected = probability * tally.chance_off_responses;
    assert_near(tally.off_responses, expected, sqrt(expected));
    double rate = (double)tally.deviations / tally.decisions;
    print_message("p = %g: %d of %d decisions, %.4f\n", probability, tally.deviations,
                  tally.decisions, rate);
    return rate;
}

TEST(four_hundred_hybrid_games_deviate_at_20_to_30_percent_of_decisions) {
    double rate = hybrid_rate(0.25, 400);
    assert_true(rate >= 0.2 && rate <= 0.3);
}

/* ARBITER_HYBRID_GAMES=100000 narrows the margin to half a point. */
TEST(the_rate_of_deviations_closes_in_on_the_probability) {
    const char *asked = getenv("ARBITER_HYBRID_GAMES");
    int games = asked ? (int)strtol(asked, NULL, 10) : 1000;
    const double probabilities[] = {0.1, 0.25, 0.5};
    for (size_t i = 0; i < COUNT_OF(probabilities); i++)
        assert_true(fabs(hybrid_rate(probabilities[i], games) - probabilities[i]) <
                    0.005 * sqrt(100000.0 / games));
}

TEST(probabilities_of_0_and_1_are_exact) {
    hybrid_rate(0, 200);
    assert_true(tally.decisions > 200 && tally.deviations == 0);
    hybrid_rate(1, 200);
    assert_true(tally.deviations == tally.decisions && tally.games_deviated == 200);
}

TEST(a_transposition_is_followed_only_if_the_job_accepts_it) {
    const char *keys =
        "trees: [" NARROW ", " ALAPIN "]\nmodes: hybrid\ndeviation_probability: 0.6\ngames: 150";
    simulate(keys, (Terms){.plies_after_book = 3, .tree_count = 2});
    int transposed = tally.transposed, turns = tally.learner_turns;
    assert_true(transposed > 20);
    simulate(keys, (Terms){.plies_after_book = 3, .tree_count = 2, .accepts = true});
    assert_int_equal(tally.transposed, transposed);
    assert_true(tally.played_on_elsewhere >= transposed / 2 && tally.learner_turns > turns);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(never_deviate_keeps_to_every_shipped_tree_by_its_weights),
        cmocka_unit_test(every_shipped_defense_is_followed_exactly),
        cmocka_unit_test(a_learner_who_leaves_the_book_breaks_nothing),
        cmocka_unit_test(four_hundred_hybrid_games_deviate_at_20_to_30_percent_of_decisions),
        cmocka_unit_test(the_rate_of_deviations_closes_in_on_the_probability),
        cmocka_unit_test(probabilities_of_0_and_1_are_exact),
        cmocka_unit_test(a_transposition_is_followed_only_if_the_job_accepts_it),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
