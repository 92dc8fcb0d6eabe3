#include "engine/othello/solver/endings.h"

#include "engine/othello/flip.h"
#include "engine/othello/formats/obf.h"
#include "engine/othello/solver/solver.h"

static int count_empties(const Position *position) {
    return bitboard_count(discs_empty(othello_view(position)->discs));
}

static double likely_seconds(int empties) {
    double seconds = 0.001;
    for (int i = 14; i < empties; i++) seconds *= 2.5;
    return seconds;
}

static bool solve(const Position *position, Budget *budget, Ending *ending) {
    const Discs discs = othello_view(position)->discs;
    Solver *solver = solver_new(count_empties(position));
    Solution solution;
    const bool is_solved = solver_solve(solver, discs, budget, &solution);
    solver_free(solver);
    *ending = (Ending){.score = solution.score,
                       .has_move = discs_moves(discs) || discs_moves(discs_pass(discs)),
                       .move = solution.move,
                       .nodes = solution.nodes};
    return is_solved;
}

static bool parse_problem(const char *line, EndingProblem *problem, Error *err) {
    ObfRecord record;
    if (!obf_parse(line, &record, err)) return false;
    problem->position = record.position;
    problem->claim_count = record.score_count;
    for (int i = 0; i < record.score_count; i++) {
        problem->moves[i] = record.scores[i].move;
        problem->scores[i] = record.scores[i].score;
    }
    return true;
}

const EndingSolver OTHELLO_ENDINGS = {
    .distance = count_empties,
    .distance_unit = "empty squares",
    .likely_seconds = likely_seconds,
    .solve = solve,
    .is_blank = obf_is_blank,
    .parse_problem = parse_problem,
};
