#include "engine/chess/bots/memo.h"

#include "base/memory.h"

#include <string.h>

enum { MEMO_ENTRIES_MIN = 1 << 12 };

Memo chess_memo_new(void) {
    /* Not zeroed, which might touch every page. */
    return (Memo){.entries = memory_resize(NULL, MEMO_ENTRIES_MAX, sizeof(MemoEntry))};
}

void chess_memo_free(Memo *memo) { free(memo->entries); }

void chess_memo_forget(Memo *memo) { *memo = (Memo){.entries = memo->entries}; }

void chess_memo_prepare(Memo *memo, int64_t nodes) {
    memo->age = (memo->age + 1) & 63;
    uint32_t count = MEMO_ENTRIES_MIN;
    while (count < nodes && count < MEMO_ENTRIES_MAX) count *= 2;
    if (count <= memo->count) return;
    memo->count = count;
    memset(memo->entries, 0, count * sizeof(MemoEntry));
}
