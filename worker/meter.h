/* What this process and all its descendants are using, from /proc. */
#pragma once

#include "base/range_set.h"

/* `Meter meter = {0}` is ready. It remembers which processes are whose, to read no more than it
 * must. */
typedef struct {
    RangeSet family;
    RangeSet strangers;
} Meter;

typedef struct {
    int64_t cpu_us;    /* Ever, with that of those that have ended and been waited for. */
    int64_t rss_bytes; /* A page that several of them share counts for each. */
} Usage;

Usage meter_read(Meter *meter);
void meter_free(Meter *meter); /* Leaves it ready. */
