/* How often a tree's lines come up, when both sides choose by weight. */
#pragma once

#include "kinds/validation/survey.h"

/* For each of the tree's spots, from its first: the share of games that reach it, by any order of
 * moves but without repeating a position. Its roots are equally likely. The caller frees. */
double *reach_measure(const Survey *survey, const Forest *forest, int tree);
/* The share of a spot's visits that go on by that step. */
double reach_share(const Spot *spot, const Step *step);
