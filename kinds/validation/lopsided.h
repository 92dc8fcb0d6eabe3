/* Finds the leaves whose play-outs go badly beyond chance. */
#pragma once

#include "kinds/validation/ledger.h"

/* Adds each `lopsided_leaf`. `player` is who played them out. */
void lopsided_find(Ledger *ledger, const PlayerSpec *player);

typedef struct {
    int64_t wins, draws, losses;
} LeafResults;

/* Whether they come to a third of the points or less, and pass a one-sided sign test at 5% shared
 * among `test_count` tests: so level leaves give a false alarm in one run of twenty at most. */
bool lopsided_test(LeafResults results, int64_t test_count);
