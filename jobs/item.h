/* One numbered piece of a run's work, as its kind plans it. */
#pragma once

#include "engine/record.h"

enum { SEAT_EMPTY = -1 };

typedef struct {
    int64_t number;          /* From 1. */
    int64_t game_number;     /* From 1; 0 for an analysis. A run's games are its last items. */
    int64_t pair_number;     /* From 1; 0 for an unpaired game. */
    int cell;                /* The condition that it belongs to, from 1: a pairing, say. */
    int stage;               /* Never falls. A stage starts when the one before is stored. */
    uint64_t stream;         /* Items with the same stream get the same random numbers. */
    int64_t round;           /* From 0. Items of the same round get the same opening. */
    int players[SEAT_COUNT]; /* Indexes into the job's players, or SEAT_EMPTY. */
} Item;

/* For messages: "game" and its number, or "analysis" and the item's. */
static inline const char *item_noun(const Item *item) {
    return item->game_number ? "game" : "analysis";
}
static inline long long item_ordinal(const Item *item) {
    return item->game_number ? item->game_number : item->number;
}
