/* Positions and the games that reach them, on their way into the table position_pages. */
#pragma once

#include "engine/rules.h"
#include "store/db.h"

typedef struct {
    int64_t key;
    int64_t game_number;
} PositionEntry;

/* `PositionList list = {0}` is empty and ready. The caller frees `entries`. */
typedef struct {
    PositionEntry *entries;
    size_t count;
    size_t capacity;
} PositionList;

void position_list_add(PositionList *list, const Rules *rules, const Position *position,
                       int64_t game_number);
void position_list_sort(PositionList *list);
/* It must be sorted. */
bool position_list_store(Db *db, int64_t index_id, const PositionList *list, Error *err);
