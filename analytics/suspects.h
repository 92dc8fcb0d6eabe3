/* Finds the workers whose results differ from the others' by more than chance allows. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SUSPECT_OUTCOMES = 5, SUSPECT_PAIRS_MIN = 30 };
#define SUSPECT_P 0.001

/* The pairs of one cell that one worker played whole, by their outcome. */
typedef struct {
    size_t worker; /* Both count from 0. */
    size_t cell;
    int64_t counts[SUSPECT_OUTCOMES];
} WorkerPairs;

/* A chi-square test of all the workers together; while that fails, the one that stands out most is
 * set aside and the rest are tested again. Sets `p_values[w]` to the p at which worker w was set
 * aside, and to 1 for the others. A worker with few pairs is not tested. */
void suspects_find(const WorkerPairs *pairs, size_t count, size_t worker_count, double *p_values);

/* The chance of a chi-square of `value` or more. */
double chi_square_tail(double value, int degrees);
