#include "base/range_set.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <string.h>

void range_set_free(RangeSet *set) {
    free(set->ranges);
    *set = (RangeSet){0};
}

/* The first range that ends at or after `number`. */
static size_t find(const RangeSet *set, int64_t number) {
    size_t low = 0, high = set->range_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (set->ranges[middle].last < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Puts `count` ranges in the place of those from `from` up to `to`. */
static void splice(RangeSet *set, size_t from, size_t to, const Range *ranges, size_t count) {
    for (size_t i = from; i < to; i++) set->size -= range_size(set->ranges[i]);
    size_t after = set->range_count - to;
    set->range_count = from + count + after;
    set->ranges = memory_reserve(set->ranges, &set->capacity, set->range_count, sizeof(Range));
    if (from + count != to)
        memmove(set->ranges + from + count, set->ranges + to, after * sizeof(Range));
    for (size_t i = 0; i < count; i++) {
        set->ranges[from + i] = ranges[i];
        set->size += range_size(ranges[i]);
    }
}

bool range_set_has(const RangeSet *set, int64_t number) {
    size_t at = find(set, number);
    return at < set->range_count && set->ranges[at].first <= number;
}

void range_set_add(RangeSet *set, Range range) {
    if (range.last < range.first) return;
    size_t from = find(set, range.first - 1), to = from;
    for (; to < set->range_count && set->ranges[to].first <= range.last + 1; to++) {
        if (set->ranges[to].first < range.first) range.first = set->ranges[to].first;
        if (set->ranges[to].last > range.last) range.last = set->ranges[to].last;
    }
    splice(set, from, to, &range, 1);
}

void range_set_remove(RangeSet *set, Range range) {
    if (range.last < range.first) return;
    size_t from = find(set, range.first), to = from;
    while (to < set->range_count && set->ranges[to].first <= range.last) to++;
    if (from == to) return;
    Range kept[2];
    size_t count = 0;
    if (set->ranges[from].first < range.first)
        kept[count++] = (Range){set->ranges[from].first, range.first - 1};
    if (set->ranges[to - 1].last > range.last)
        kept[count++] = (Range){range.last + 1, set->ranges[to - 1].last};
    splice(set, from, to, kept, count);
}

void range_set_add_all(RangeSet *set, const RangeSet *other) {
    for (size_t i = 0; i < other->range_count; i++) range_set_add(set, other->ranges[i]);
}

void range_set_remove_all(RangeSet *set, const RangeSet *other) {
    for (size_t i = 0; i < other->range_count && set->size; i++)
        range_set_remove(set, other->ranges[i]);
}

void range_set_add_common(RangeSet *set, const RangeSet *a, const RangeSet *b) {
    for (size_t i = 0; i < a->range_count; i++) {
        Range x = a->ranges[i];
        for (size_t j = find(b, x.first); j < b->range_count && b->ranges[j].first <= x.last; j++) {
            Range y = b->ranges[j];
            range_set_add(set, (Range){max_of(x.first, y.first), min_of(x.last, y.last)});
        }
    }
}

Range range_set_front(const RangeSet *set, int64_t most) {
    REQUIRE(set->range_count > 0 && most > 0);
    Range front = set->ranges[0];
    if (range_size(front) > most) front.last = front.first + most - 1;
    return front;
}
