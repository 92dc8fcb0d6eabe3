#include "engine/chess/bots/search_table.h"

#include "base/memory.h"

#include <string.h>

enum { SEARCH_ENTRIES_MIN = 1 << 12 };

SearchTable chess_search_table_new(void) {
    /* Not zeroed, which might touch every page. */
    return (SearchTable){.entries = memory_resize(NULL, SEARCH_ENTRIES_MAX, sizeof(SearchEntry))};
}

void chess_search_table_free(SearchTable *table) { free(table->entries); }

void chess_search_table_forget(SearchTable *table) {
    *table = (SearchTable){.entries = table->entries};
}

void chess_search_table_prepare(SearchTable *table, int64_t nodes) {
    table->age = (table->age + 1) & 63;
    uint32_t count = SEARCH_ENTRIES_MIN;
    while (count < nodes && count < SEARCH_ENTRIES_MAX) count *= 2;
    if (count <= table->count) return;
    table->count = count;
    memset(table->entries, 0, count * sizeof(SearchEntry));
}
