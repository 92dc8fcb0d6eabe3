#include "analytics/cholesky.h"

#include <math.h>

/* All the work is done here, in a form that compilers turn into vector instructions. */
static void subtract_multiple(double *restrict row, const double *restrict other, double multiple,
                              size_t length) {
    for (size_t i = 0; i < length; i++) row[i] -= multiple * other[i];
}

static void divide(double *row, double divisor, size_t length) {
    for (size_t i = 0; i < length; i++) row[i] /= divisor;
}

bool cholesky_factor(double *matrix, size_t size) {
    for (size_t i = 0; i < size; i++) {
        double *row = &matrix[i * size + i];
        for (size_t k = 0; k < i; k++)
            subtract_multiple(row, &matrix[k * size + i], matrix[k * size + i], size - i);
        if (!(row[0] > 0)) return false;
        divide(row, sqrt(row[0]), size - i);
    }
    return true;
}

void cholesky_solve(const double *factor, size_t size, double *sides, size_t width) {
    for (size_t i = 0; i < size; i++) {
        for (size_t k = 0; k < i; k++)
            subtract_multiple(&sides[i * width], &sides[k * width], factor[k * size + i], width);
        divide(&sides[i * width], factor[i * size + i], width);
    }
    for (size_t i = size; i-- > 0;) {
        for (size_t k = i + 1; k < size; k++)
            subtract_multiple(&sides[i * width], &sides[k * width], factor[i * size + k], width);
        divide(&sides[i * width], factor[i * size + i], width);
    }
}
