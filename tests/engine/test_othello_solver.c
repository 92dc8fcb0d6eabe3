#include "engine/cpu.h"
#include "engine/othello/flip.h"
#include "engine/othello/notation.h"
#include "engine/othello/solver/solver.h"
#include "engine/othello/solver/stable.h"
#include "tests/support/othello_twin.h"
#include "tests/support/test.h"
#include "tests/support/tsv.h"

#include <stdio.h>
#include <stdlib.h>

/* tests/bench/solve.sh takes the larger ones. */
enum { EMPTIES_MAX = 17 };

static Discs parse(const char *text) {
    Position position;
    Error err;
    if (!othello_parse_position(text, strlen(text), &position, &err)) fail_msg("%s", err.text);
    return othello_view(&position)->discs;
}

static Solution solve(Solver *solver, Discs discs) {
    Solution solution;
    assert_true(solver_solve(solver, discs, NULL, &solution));
    return solution;
}

static void assert_same(Solution a, Solution b) {
    assert_int_equal(a.score, b.score);
    assert_int_equal(a.move, b.move);
    assert_int_equal(a.nodes, b.nodes);
}

/* Of a list such as `h8,a5`; `pass` and `none` hold no square. */
static int lowest_square(const char *moves) {
    int lowest = OTHELLO_PASS;
    for (const char *at = moves; *at; at++) {
        if (*at < '1' || *at > '8') continue;
        const int square = (*at - '1') * 8 + at[-1] - 'a';
        if (square < lowest) lowest = square;
    }
    return lowest;
}

TEST(known_endings_get_their_score_and_their_lowest_best_move) {
    Solver *solver = solver_new(EMPTIES_MAX);
    Tsv *tsv = tsv_open("othello/endgames.tsv");
    int count = 0;
    while (tsv_next(tsv)) {
        if (strtol(tsv_cell(tsv, "empties"), NULL, 10) > EMPTIES_MAX) continue;
        char text[POSITION_TEXT_SIZE];
        snprintf(text, sizeof text, "%s %s", tsv_cell(tsv, "board"), tsv_cell(tsv, "to_move"));
        const Solution solution = solve(solver, parse(text));
        if (solution.score != strtol(tsv_cell(tsv, "score"), NULL, 10) ||
            solution.move != lowest_square(tsv_cell(tsv, "best_moves")))
            fail_msg("%s: %+d by square %d", text, solution.score, solution.move);
        count++;
    }
    assert_true(count > 60);
    tsv_close(tsv);
    solver_free(solver);
}

// NOLINTNEXTLINE(misc-no-recursion)
static int minimax(const OthelloTwin *twin, int *move) {
    int moves[64], best = -65, ignored = 0;
    const int count = othello_twin_moves(twin, moves);
    *move = OTHELLO_TWIN_PASS;
    if (!count) {
        const char mover = twin->text[OTHELLO_TWIN_MOVER];
        const int lead =
            othello_twin_count(twin, mover) - othello_twin_count(twin, mover == 'X' ? 'O' : 'X');
        return lead + ((lead > 0) - (lead < 0)) * othello_twin_count(twin, '-');
    }
    for (int i = 0; i < count; i++) {
        OthelloTwin next = *twin;
        if (moves[i] == OTHELLO_TWIN_PASS)
            othello_twin_pass(&next);
        else
            othello_twin_place(&next, moves[i]);
        const int score = -minimax(&next, &ignored);
        if (score > best) best = score, *move = moves[i];
    }
    return best;
}

/* Lopsided boards bring passes, early ends and many stable discs. */
static OthelloTwin scatter(Rng *rng, int empties) {
    OthelloTwin twin = {.text = {[64] = ' ', [OTHELLO_TWIN_MOVER] = 'X'}};
    const uint64_t share = 1 + rng_below(rng, 15);
    for (int square = 0; square < 64; square++)
        twin.text[square] = "OX"[rng_below(rng, 16) < share];
    while (othello_twin_count(&twin, '-') < empties) twin.text[rng_below(rng, 64)] = '-';
    return twin;
}

TEST(small_endings_agree_with_plain_minimax) {
    Solver *solver = solver_new(0);
    for (uint64_t seed = 0; seed < 900; seed++) {
        Rng rng = {seed};
        const OthelloTwin twin = scatter(&rng, seed % 50 ? (int)(seed % 7) : 8);
        int move = 0;
        const int score = minimax(&twin, &move);
        const Solution solution = solve(solver, parse(twin.text));
        if (solution.score != score || solution.move != move)
            fail_msg("seed %d, %s: %+d by square %d, not %+d by %d", (int)seed, twin.text,
                     solution.score, solution.move, score, move);
    }
    solver_free(solver);
}

static Discs play_at_random(Rng *rng, Discs discs) {
    Bitboard moves = discs_moves(discs);
    if (!moves) return discs_pass(discs);
    for (uint64_t skip = rng_below(rng, (uint32_t)bitboard_count(moves)); skip; skip--)
        bitboard_pop(&moves);
    return discs_play(discs, bitboard_first(moves));
}

static Discs start(void) {
    return parse("---------------------------OX------XO--------------------------- X");
}

static Discs random_ending(uint64_t seed, int empties) {
    Rng rng = {seed};
    Discs discs = start();
    for (int ply = 0; ply < 120 && bitboard_count(discs_empty(discs)) > empties; ply++)
        discs = play_at_random(&rng, discs);
    return discs;
}

TEST(a_stable_disc_is_never_turned_over) {
    for (uint64_t seed = 0; seed < 2000; seed++) {
        Rng rng = {seed};
        Discs discs = start(), stable = {0};
        for (int ply = 0; ply < 80; ply++) {
            stable.own |= stable_among(discs.own, discs_empty(discs));
            discs = play_at_random(&rng, discs);
            stable = discs_pass(stable);
            if (stable.own & ~discs.own || stable.other & ~discs.other)
                fail_msg("seed %d, ply %d", (int)seed, ply);
        }
        if (!discs_empty(discs)) assert_int_equal(stable.own | stable.other, BITBOARD_ALL);
    }
}

TEST(neither_earlier_solves_nor_the_processor_change_a_solution) {
    Solver *used = solver_new(13);
    for (uint64_t seed = 0; seed < 12; seed++) {
        const Discs discs = random_ending(seed, 13);
        Solver *fresh = solver_new(13);
        cpu_choose(CPU_PLAIN);
        const Solution first = solve(fresh, discs);
        cpu_choose(CPU_BEST);
        assert_same(solve(used, discs), first);
        assert_same(solve(used, discs), first);
        solver_free(fresh);
    }
    solver_free(used);
}

TEST(a_crowded_table_changes_neither_score_nor_move) {
    Solver *small = solver_new(0), *large = solver_new(18);
    int64_t extra_nodes = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        const Solution a = solve(small, random_ending(seed, 15)),
                       b = solve(large, random_ending(seed, 15));
        assert_int_equal(a.score, b.score);
        assert_int_equal(a.move, b.move);
        extra_nodes += a.nodes - b.nodes;
    }
    assert_true(extra_nodes > 0);
    solver_free(small);
    solver_free(large);
}

TEST(a_budget_that_runs_out_stops_the_solve_and_spoils_no_later_one) {
    Solver *solver = solver_new(14);
    const Discs discs = random_ending(1, 14);
    const Solution whole = solve(solver, discs);
    Pulse pulse = {0};
    Solution solution;
    for (int64_t limit = 1; limit < whole.nodes; limit *= 3) {
        Budget budget = {.node_limit = limit, .depth = 14, .pulse = &pulse};
        assert_false(solver_solve(solver, discs, &budget, &solution));
        assert_int_equal(budget.state, BUDGET_SPENT);
        assert_in_range(budget.nodes, limit, limit + 5000);
        budget = (Budget){.node_limit = whole.nodes + 1, .depth = 14, .pulse = &pulse};
        assert_true(solver_solve(solver, discs, &budget, &solution));
        assert_same(solution, whole);
        assert_int_equal(budget.nodes, whole.nodes);
    }
    solver_free(solver);
}

TEST(the_pulse_stops_a_solve_that_would_never_end) {
    Solver *solver = solver_new(14);
    Pulse pulse = {.stop = true};
    Budget budget = {.node_limit = INT64_MAX, .pulse = &pulse};
    Solution solution;
    assert_false(solver_solve(solver, start(), &budget, &solution));
    assert_int_equal(budget.state, BUDGET_STOPPED);
    solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_endings_get_their_score_and_their_lowest_best_move),
        cmocka_unit_test(small_endings_agree_with_plain_minimax),
        cmocka_unit_test(a_stable_disc_is_never_turned_over),
        cmocka_unit_test(neither_earlier_solves_nor_the_processor_change_a_solution),
        cmocka_unit_test(a_crowded_table_changes_neither_score_nor_move),
        cmocka_unit_test(a_budget_that_runs_out_stops_the_solve_and_spoils_no_later_one),
        cmocka_unit_test(the_pulse_stops_a_solve_that_would_never_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
