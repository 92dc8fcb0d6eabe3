/* Fits the weights of Othello's expert from nothing, by games against itself:
 *     build/tests/fit_othello > weights.c && mv weights.c engine/othello/bots/
 * Each round plays games with the weights so far (the first with hard's evaluation), labels every
 * position with a blend of the later search scores and the solved ending, and descends the squared
 * error. */
#include "base/memory.h"
#include "engine/othello/bots/root.h"
#include "engine/othello/flip.h"
#include "engine/othello/othello.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    int games, depth;
    float carry; /* How much of a label comes from the next position's, and not its own score. */
} Round;

static const Round ROUNDS[] = {
    {5000, 2, 1.0F}, {8000, 2, 0.9F}, {12000, 2, 0.8F}, {25000, 2, 0.75F}};
enum { GAMES_MAX = 25000, PLIES_MAX = 120, RANDOM_PLIES = 8, SOLVED_FROM = 7, EPOCHS = 5 };
enum { SLIP_ODDS = 10 }; /* One move in so many is random, as a search meets poor positions too. */

typedef struct {
    Discs discs;
    float label; /* In discs. */
} Sample;

typedef struct {
    float early, late;
} Estimate;

typedef struct {
    Estimate terms[PATTERN_TERMS], shared[PATTERN_SHARED];
    int16_t shares[PATTERN_CELLS];
    PatternWeights weights;
    Lookahead search;
    Solver *solver;
    Rng rng;
    Sample *samples;
    uint32_t sample_count;
} Fit;

static Choice think(Fit *fit, Discs discs, int depth) {
    Pulse pulse = {0};
    Turn turn = {.limits = &(Limits){.depth = depth}, .pulse = &pulse};
    othello_lookahead_begin(&fit->search, budget_begin(&turn, depth, depth));
    return othello_root_choose(&fit->search, &(Finisher){fit->solver, SOLVED_FROM, true}, discs,
                               &fit->rng);
}

static void play_game(Fit *fit, const Round *round) {
    Sample *line = &fit->samples[fit->sample_count];
    float carries[PLIES_MAX];
    int count = 0;
    Position position;
    OTHELLO_RULES.start(&position);
    Move moves[MOVES_MAX];
    for (int choices; (choices = OTHELLO_RULES.legal_moves(&position, moves)) > 0; count++) {
        Discs discs = othello_view(&position)->discs;
        Choice choice = think(fit, discs, round->depth);
        bool slips = count < RANDOM_PLIES || rng_below(&fit->rng, SLIP_ODDS) == 0;
        Move move = slips ? moves[rng_below(&fit->rng, (uint32_t)choices)] : choice.move;
        bool is_solved = bitboard_count(discs_empty(discs)) <= SOLVED_FROM;
        line[count] = (Sample){discs, (float)choice.thought.score / DISC};
        carries[count] = is_solved || move != choice.move ? 0 : round->carry;
        OTHELLO_RULES.play(&position, move);
    }
    for (int i = count - 2; i >= 0; i--)
        line[i].label += carries[i] * (-line[i + 1].label - line[i].label);
    fit->sample_count += (uint32_t)count;
}

/* One step of gradient descent. Returns the error before it. */
static float learn(Fit *fit, Sample sample, float rate) {
    enum { COUNT = PATTERN_GROUPS + PATTERN_TERMS };
    Discs discs = sample.discs;
    Features features = patterns_read(fit->search.patterns, discs, discs_moves(discs),
                                      discs_moves(discs_pass(discs)));
    float early = (float)bitboard_count(discs_empty(discs)) / PATTERN_SPAN, late = 1 - early;
    Estimate *weights[COUNT];
    float inputs[COUNT], error = sample.label;
    for (int i = 0; i < COUNT; i++) {
        int share = i < PATTERN_GROUPS ? fit->shares[features.cells[i]] : 0;
        weights[i] =
            i < PATTERN_GROUPS ? &fit->shared[abs(share)] : &fit->terms[i - PATTERN_GROUPS];
        inputs[i] = (float)(i < PATTERN_GROUPS ? (share > 0) - (share < 0)
                                               : features.terms[i - PATTERN_GROUPS]);
        error -= inputs[i] * (early * weights[i]->early + late * weights[i]->late);
    }
    for (int i = 0; i < COUNT; i++) {
        /* A term is in every position, and larger, so it takes smaller steps. */
        float step = rate * error * inputs[i] * (i < PATTERN_GROUPS ? 1 : 0.004F);
        weights[i]->early += step * early;
        weights[i]->late += step * late;
    }
    return error;
}

/* Returns the root mean square error, in discs. */
static double run_epoch(Fit *fit, float rate) {
    double squares = 0;
    for (uint32_t left = fit->sample_count; left > 0; left--) {
        Sample *drawn = &fit->samples[rng_below(&fit->rng, left)], sample = *drawn;
        *drawn = fit->samples[left - 1];
        fit->samples[left - 1] = sample;
        double error = (double)learn(fit, sample, rate);
        squares += error * error;
    }
    return sqrt(squares / fit->sample_count);
}

static void round_off(const Estimate *estimates, Sliding *weights, int count, int unit) {
    float scale = (float)DISC / (float)unit;
    for (int i = 0; i < count; i++)
        weights[i] = (Sliding){(int16_t)lroundf(estimates[i].early * scale),
                               (int16_t)lroundf(estimates[i].late * scale)};
}

static void run_round(Fit *fit, const Round *round) {
    fit->sample_count = 0;
    for (int i = 0; i < round->games; i++) play_game(fit, round);
    double error = 0;
    for (int epoch = 0; epoch < EPOCHS; epoch++)
        error = run_epoch(fit, 0.016F / (float)(1 << epoch));
    fprintf(stderr, "%d games, %u positions: error %.2f discs\n", round->games, fit->sample_count,
            error);
    round_off(fit->terms, fit->weights.terms, PATTERN_TERMS, 1);
    round_off(fit->shared, fit->weights.shared, PATTERN_SHARED, PATTERN_SHARED_UNIT);
    othello_patterns_load(fit->search.patterns, &fit->weights);
    fit->search.judge = JUDGE_PATTERNS;
}

static void print_weights(const char *name, const Sliding *weights, int count) {
    printf(".%s = {\n", name);
    for (int i = 0, width = 0; i < count; i++) {
        width += printf("{%d,%d},", weights[i].early, weights[i].late);
        if (width > 88 || i == count - 1) putchar('\n'), width = 0;
    }
    puts("},");
}

int main(void) {
    Fit *fit = memory_new(1, sizeof *fit);
    fit->samples = memory_new((size_t)GAMES_MAX * PLIES_MAX, sizeof *fit->samples);
    fit->solver = solver_new(SOLVED_FROM);
    fit->search = othello_lookahead_new(JUDGE_PATTERNS);
    fit->search.judge = JUDGE_FULL;
    othello_patterns_share(fit->shares);
    for (size_t i = 0; i < sizeof ROUNDS / sizeof *ROUNDS; i++) run_round(fit, &ROUNDS[i]);

    puts("/* Written by tests/bench/fit_othello.c. */\n"
         "#include \"engine/othello/bots/patterns.h\"\n\n"
         "/* clang-format off */\n"
         "const PatternWeights OTHELLO_WEIGHTS = {");
    print_weights("terms", fit->weights.terms, PATTERN_TERMS);
    print_weights("shared", fit->weights.shared, PATTERN_SHARED);
    puts("};");
    othello_lookahead_free(&fit->search);
    solver_free(fit->solver);
    free(fit->samples);
    free(fit);
    return fflush(stdout) != 0;
}
