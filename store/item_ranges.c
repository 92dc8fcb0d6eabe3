#include "store/item_ranges.h"

#include "base/buffer.h"

#include <inttypes.h>
#include <stdlib.h>

void item_ranges_parse(const char *array, RangeSet *items) {
    while (*array && array[1] != '}' && array[1]) {
        char *end = NULL;
        Range range = {.first = strtoll(array + 1, &end, 10)};
        if (*end != ',') return;
        range.last = strtoll(end + 1, &end, 10);
        range_set_add(items, range);
        array = end;
    }
}

char *item_ranges_format(const RangeSet *items) {
    Buffer array = {0};
    buffer_add_char(&array, '{');
    for (size_t i = 0; i < items->range_count; i++)
        buffer_add_format(&array, "%s%" PRId64 ",%" PRId64, i ? "," : "", items->ranges[i].first,
                          items->ranges[i].last);
    buffer_add_char(&array, '}');
    return buffer_take(&array);
}
