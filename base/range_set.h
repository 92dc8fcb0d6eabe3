/* A set of whole numbers, kept as sorted ranges that do not touch. `RangeSet set = {0}` is empty.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t first;
    int64_t last; /* Included. A range whose last is before its first is empty. */
} Range;

typedef struct {
    Range *ranges;
    size_t range_count;
    size_t capacity;
    int64_t size; /* How many numbers it holds. */
} RangeSet;

static inline int64_t range_size(Range range) { return range.last - range.first + 1; }
static inline Range range_of(int64_t number) { return (Range){number, number}; }

void range_set_free(RangeSet *set); /* Leaves it empty and ready. */

bool range_set_has(const RangeSet *set, int64_t number);
void range_set_add(RangeSet *set, Range range);
void range_set_remove(RangeSet *set, Range range);

/* In these, the sets must be different objects. */
void range_set_add_all(RangeSet *set, const RangeSet *other);
void range_set_remove_all(RangeSet *set, const RangeSet *other);
/* Adds to `set` what `a` and `b` both hold. */
void range_set_add_common(RangeSet *set, const RangeSet *a, const RangeSet *b);

/* Up to `most` of its lowest numbers that follow one another. The set must not be empty. */
Range range_set_front(const RangeSet *set, int64_t most);
