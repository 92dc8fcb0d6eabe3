/* Sets of items as SQL arrays of each range's first and last: `{1,500,503,503}`. */
#pragma once

#include "base/range_set.h"

void item_ranges_parse(const char *array, RangeSet *items); /* Adds to `items`. */
char *item_ranges_format(const RangeSet *items);            /* The caller frees. */
