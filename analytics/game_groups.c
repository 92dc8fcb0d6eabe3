#include "analytics/game_groups.h"

#include "base/memory.h"

enum { SLOTS_MIN = 1024 };

static uint32_t *slot_of(const GameGroups *groups, uint64_t key) {
    for (uint64_t at = key;; at++) {
        uint32_t *slot = &groups->slots[at & (groups->slot_count - 1)];
        if (!*slot || groups->groups[*slot - 1].key == key) return slot;
    }
}

static void add_slots(GameGroups *groups) {
    free(groups->slots);
    groups->slot_count = groups->slot_count ? 4 * groups->slot_count : SLOTS_MIN;
    groups->slots = memory_new(groups->slot_count, sizeof *groups->slots);
    for (size_t i = 0; i < groups->count; i++)
        *slot_of(groups, groups->groups[i].key) = (uint32_t)i + 1;
}

size_t game_groups_add(GameGroups *groups, const Mark *mark) {
    if (!groups->slots || 2 * groups->count >= groups->slot_count) add_slots(groups);
    uint32_t *slot = slot_of(groups, mark->key);
    if (!*slot) {
        groups->groups = memory_reserve(groups->groups, &groups->capacity, groups->count + 1,
                                        sizeof *groups->groups);
        groups->groups[groups->count] =
            (GameGroup){.key = mark->key, .first_game = mark->game_number};
        *slot = (uint32_t)++groups->count;
    }
    GameGroup *group = &groups->groups[*slot - 1];
    group->games++;
    group->results[mark->result]++;
    group->earlier_lead += result_half_points(mark->result, mark_color(mark, 0, 1)) - 1;
    group->time_losses += mark->is_time_loss;
    return *slot - 1;
}

static void add_marks(void *context, const Mark *marks, size_t count) {
    GameGroups *groups = context;
    /* With many groups, waiting for each slot in turn takes most of the time. */
    for (size_t i = 0; groups->slots && i < count; i++)
        __builtin_prefetch(&groups->slots[marks[i].key & (groups->slot_count - 1)]);
    for (size_t i = 0; i < count; i++) game_groups_add(groups, &marks[i]);
}

bool game_groups_load(Db *db, int64_t run_id, MarkKey key, GameGroups *groups, Error *err) {
    return marks_read(db, run_id, key, add_marks, groups, err);
}

void game_groups_clear(GameGroups *groups) {
    free(groups->groups);
    free(groups->slots);
    *groups = (GameGroups){0};
}

double game_group_size(const GameGroup *group) { return group->games; }

static bool is_better(const GameGroup *a, const GameGroup *b, GroupRank *rank) {
    double lead = rank(a) - rank(b);
    return lead > 0 || (lead == 0 && a->games > b->games);
}

size_t game_groups_best(const GameGroups *groups, GroupRank *rank, const GameGroup **best,
                        size_t limit) {
    size_t count = 0;
    for (size_t i = 0; i < groups->count; i++) {
        const GameGroup *group = &groups->groups[i];
        size_t place = count;
        for (; place > 0 && is_better(group, best[place - 1], rank); place--)
            if (place < limit) best[place] = best[place - 1];
        if (place < limit) best[place] = group;
        if (count < limit) count++;
    }
    return count;
}
