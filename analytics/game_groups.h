/* The results of a run's games by opening, by start position or by worker, from their marks. */
#pragma once

#include "store/marks.h"

typedef struct {
    uint64_t key;
    int32_t first_game;
    int32_t games;
    int32_t results[RESULT_COUNT];
    int32_t earlier_lead; /* Wins less losses, for whichever player is earlier in the run's list. */
    int32_t time_losses;
} GameGroup;

/* `GameGroups groups = {0}` is empty and ready. */
typedef struct {
    GameGroup *groups; /* In the order of their first games. */
    size_t count, capacity;
    uint32_t *slots; /* By key: a group's place from 1, or 0. */
    size_t slot_count;
} GameGroups;

/* Counts a game, and returns the place of its group. */
size_t game_groups_add(GameGroups *groups, const Mark *mark);
/* Counts all the run's games. Clear the groups even if it fails. */
bool game_groups_load(Db *db, int64_t run_id, MarkKey key, GameGroups *groups, Error *err);
void game_groups_clear(GameGroups *groups);

/* Gives the `limit` or fewer that rank highest, best first, and returns how many. Of equals, the
 * one with more games is better, and then the earlier. */
typedef double GroupRank(const GameGroup *group);
size_t game_groups_best(const GameGroups *groups, GroupRank *rank, const GameGroup **best,
                        size_t limit);
GroupRank game_group_size;
