#include "store/item_ranges.h"

#include "base/buffer.h"

#include "base/memory.h"
#include "store/sql_array.h"

void item_ranges_parse(const char *array, RangeSet *items) {
    for (Range range; sql_array_next(&array, &range.first) && sql_array_next(&array, &range.last);)
        range_set_add(items, range);
}

char *item_ranges_format(const RangeSet *items) {
    Buffer array = {0};
    for (size_t i = 0; i < items->range_count; i++) {
        sql_array_add(&array, items->ranges[i].first);
        sql_array_add(&array, items->ranges[i].last);
    }
    return array.length ? buffer_take(&array) : memory_text("{}");
}
