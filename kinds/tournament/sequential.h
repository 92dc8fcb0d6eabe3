/* Runs a match's SPRT: the `find_end` of its Kind.
 *
 * Short games finish first, so a test that took pairs as they arrived would be biased. This one
 * takes them in order of number and waits at a gap, which also makes its verdict, and the pair at
 * which it comes, the same on any cluster. */
#pragma once

#include "jobs/kind.h"

bool tournament_find_end(Db *db, int64_t run_id, const Job *job, int64_t unbroken, int64_t *last,
                         Error *err);
