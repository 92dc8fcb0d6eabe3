#include "analytics/suspects.h"

#include "base/memory.h"

#include <math.h>

/* Below this the test's approximation fails, so rare outcomes are joined to their neighbours. */
enum { EXPECTED_MIN = 5 };

typedef struct {
    double counts[SUSPECT_OUTCOMES];
    double total;
} Tally;

typedef struct {
    Tally seen;
    Tally expected; /* From the cells that it played, as all the tested workers played them. */
    bool tested;
} Candidate;

double chi_square_tail(double value, int degrees) {
    double x = value / 2;
    if (x <= 0) return 1;
    double tail = degrees % 2 ? erfc(sqrt(x)) : 0;
    for (int k = degrees % 2; k < degrees; k += 2)
        tail += exp(k / 2.0 * log(x) - x - lgamma(k / 2.0 + 1));
    return fmin(tail, 1);
}

static void add_pairs(Tally *tally, const WorkerPairs *pairs) {
    for (int k = 0; k < SUSPECT_OUTCOMES; k++) {
        tally->counts[k] += (double)pairs->counts[k];
        tally->total += (double)pairs->counts[k];
    }
}

static void expect(const WorkerPairs *pairs, size_t count, Candidate *candidates,
                   size_t worker_count) {
    size_t cell_count = 0;
    for (size_t i = 0; i < count; i++)
        if (pairs[i].cell >= cell_count) cell_count = pairs[i].cell + 1;
    Tally *cells = memory_new(cell_count, sizeof *cells);
    for (size_t i = 0; i < count; i++)
        if (candidates[pairs[i].worker].tested) add_pairs(&cells[pairs[i].cell], &pairs[i]);
    for (size_t w = 0; w < worker_count; w++) candidates[w].expected = (Tally){0};
    for (size_t i = 0; i < count; i++) {
        Tally own = {0};
        add_pairs(&own, &pairs[i]);
        const Tally *cell = &cells[pairs[i].cell];
        for (int k = 0; cell->total > 0 && k < SUSPECT_OUTCOMES; k++)
            candidates[pairs[i].worker].expected.counts[k] +=
                own.total * cell->counts[k] / cell->total;
    }
    free(cells);
}

static double sum(const Tally *tally, int from, int to) {
    double total = 0;
    for (int k = from; k < to; k++) total += tally->counts[k];
    return total;
}

/* Group g is the outcomes from bounds[g] up to bounds[g + 1]. Returns how many there are. */
static int group_outcomes(const Candidate *candidates, size_t worker_count,
                          int bounds[SUSPECT_OUTCOMES + 1]) {
    int groups = bounds[0] = 0;
    for (int end = 1; end <= SUSPECT_OUTCOMES; end++) {
        bool enough = true;
        for (size_t w = 0; w < worker_count; w++)
            enough &= !candidates[w].tested ||
                      sum(&candidates[w].expected, bounds[groups], end) >= EXPECTED_MIN;
        if (enough) bounds[++groups] = end;
    }
    bounds[groups] = SUSPECT_OUTCOMES;
    return groups;
}

/* Returns the p of all the tested workers agreeing, and which of them agrees least. */
static double test(const Candidate *candidates, size_t worker_count, size_t *worst) {
    int bounds[SUSPECT_OUTCOMES + 1], tested = 0;
    int groups = group_outcomes(candidates, worker_count, bounds);
    double all_pairs = 0, overall = 0, most = -1;
    for (size_t w = 0; w < worker_count; w++) {
        tested += candidates[w].tested;
        all_pairs += candidates[w].tested ? candidates[w].seen.total : 0;
    }
    if (tested < 2 || groups < 2) return 1;
    for (size_t w = 0; w < worker_count; w++) {
        if (!candidates[w].tested) continue;
        double own = 0;
        for (int g = 0; g < groups; g++) {
            double expected = sum(&candidates[w].expected, bounds[g], bounds[g + 1]);
            own += pow(sum(&candidates[w].seen, bounds[g], bounds[g + 1]) - expected, 2) / expected;
        }
        overall += own;
        /* A large worker pulls the expectation its own way, which this undoes. Two workers would
         * then always tie, so of two the smaller is the one that stands out. */
        if (tested > 2) own /= 1 - candidates[w].seen.total / all_pairs;
        if (own <= most) continue;
        most = own;
        *worst = w;
    }
    return chi_square_tail(overall, (tested - 1) * (groups - 1));
}

void suspects_find(const WorkerPairs *pairs, size_t count, size_t worker_count, double *p_values) {
    Candidate *candidates = memory_new(worker_count, sizeof *candidates);
    for (size_t i = 0; i < count; i++) add_pairs(&candidates[pairs[i].worker].seen, &pairs[i]);
    for (size_t w = 0; w < worker_count; w++) {
        candidates[w].tested = candidates[w].seen.total >= SUSPECT_PAIRS_MIN;
        p_values[w] = 1;
    }
    for (;;) {
        expect(pairs, count, candidates, worker_count);
        size_t worst = 0;
        double p = test(candidates, worker_count, &worst);
        if (p >= SUSPECT_P) break;
        p_values[worst] = p;
        candidates[worst].tested = false;
    }
    free(candidates);
}
