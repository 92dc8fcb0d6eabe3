/* Solves linear equations whose matrix is symmetric and positive definite. Matrices are stored by
 * rows. Sums run in a fixed order, so the answers do not depend on the processor. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Replaces the upper triangle of the `size` by `size` matrix A with U, where A = U'U. False if A
 * is not positive definite. */
bool cholesky_factor(double *matrix, size_t size);
/* Replaces the `size` by `width` matrix B with X, where AX = B. */
void cholesky_solve(const double *factor, size_t size, double *sides, size_t width);
