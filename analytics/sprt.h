/* The sequential probability ratio test between two players. See docs/statistics.md. */
#pragma once

#include "analytics/elo.h"
#include "base/error.h"

/* What the bounds are measured in: nElo or Elo. */
typedef enum { SPRT_NORMALIZED, SPRT_LOGISTIC } SprtModel;
extern const char *const SPRT_MODEL_NAMES[]; /* NULL-terminated. */

typedef enum { SPRT_H0, SPRT_H1, SPRT_UNDECIDED } SprtDecision;
extern const char *const SPRT_DECISION_NAMES[]; /* NULL for SPRT_UNDECIDED, which ends the list. */

/* H0 says that the first player leads by `elo0`, and H1 by `elo1`. */
typedef struct {
    double elo0;
    double elo1;
    double alpha; /* The chance of accepting H1 when H0 is true. */
    double beta;  /* The chance of accepting H0 when H1 is true. */
    SprtModel model;
} Sprt;

/* For all but the bounds, which have no default. */
#define SPRT_DEFAULTS ((Sprt){.alpha = 0.05, .beta = 0.05, .model = SPRT_NORMALIZED})

/* The functions below it need a test that has passed this. The error names no place. */
bool sprt_check(const Sprt *sprt, Error *err);

/* The log-likelihood ratio of H1 to H0. Always finite; it takes a few microseconds. */
double sprt_llr(const Sprt *sprt, const Sample *sample);
/* The LLRs at which H0 and H1 are accepted. */
double sprt_lower(const Sprt *sprt);
double sprt_upper(const Sprt *sprt);
SprtDecision sprt_decide(const Sprt *sprt, double llr);
