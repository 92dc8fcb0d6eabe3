#include "store/position_pages.h"

#include "base/memory.h"
#include "store/copy_writer.h"

#include <sodium.h>

enum {
    PAGE_ENTRIES = 660, /* At 12 bytes each, a row then fills one of PostgreSQL's pages. */
    KEY_FIELDS = 4,     /* Those after them in a FEN are counters. */
};

/* The same as arbiter_data.position_key. */
static int64_t key_of(const Rules *rules, const Position *position) {
    char text[POSITION_TEXT_SIZE];
    size_t whole = rules->format_position(position, text), length = 0;
    for (int spaces = 0; length < whole; length++)
        if (text[length] == ' ' && ++spaces == KEY_FIELDS) break;
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)text, length);
    uint64_t key = 0;
    for (size_t i = 0; i < sizeof key; i++) key = key << 8 | hash[i];
    /* Without the top bit it is never negative, nor taken for COPY_NULL. */
    return (int64_t)(key & INT64_MAX);
}

void position_list_add(PositionList *list, const Rules *rules, const Position *position,
                       int64_t game_number) {
    if (!list->entries) REQUIRE(sodium_init() >= 0);
    list->entries =
        memory_reserve(list->entries, &list->capacity, list->count + 1, sizeof *list->entries);
    list->entries[list->count++] = (PositionEntry){key_of(rules, position), game_number};
}

static int compare_keys(const void *left, const void *right) {
    const PositionEntry *a = left, *b = right;
    return (a->key > b->key) - (a->key < b->key);
}

void position_list_sort(PositionList *list) {
    qsort(list->entries, list->count, sizeof *list->entries, compare_keys);
}

static void add_page(Buffer *out, int64_t index_id, const PositionEntry *entries, size_t count) {
    int64_t keys[PAGE_ENTRIES], games[PAGE_ENTRIES];
    for (size_t i = 0; i < count; i++) {
        keys[i] = entries[i].key;
        games[i] = entries[i].game_number;
    }
    copy_row(out, 5);
    copy_number(out, COPY_BIGINT, index_id);
    copy_number(out, COPY_BIGINT, entries[0].key);
    copy_number(out, COPY_BIGINT, entries[count - 1].key);
    copy_array(out, COPY_BIGINT, keys, count);
    copy_array(out, COPY_INTEGER, games, count);
}

bool position_list_store(Db *db, int64_t index_id, const PositionList *list, Error *err) {
    Buffer data = {0};
    copy_begin(&data);
    for (size_t first = 0; first < list->count; first += PAGE_ENTRIES) {
        size_t left = list->count - first;
        add_page(&data, index_id, &list->entries[first], left < PAGE_ENTRIES ? left : PAGE_ENTRIES);
    }
    return copy_send(db,
                     "COPY arbiter_data.position_pages (index_id, first_key, last_key, keys, "
                     "games) FROM STDIN (FORMAT binary)",
                     &data, err);
}
