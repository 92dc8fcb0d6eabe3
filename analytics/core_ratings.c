#include "analytics/core_ratings.h"

#include "base/memory.h"

#include <math.h>

typedef struct {
    int64_t games;
    int leader;  /* Another of its group, nearer to the one that stands for it; or itself. */
    size_t size; /* Of its group, if it stands for one. */
    int place;   /* In the core, or -1. */
} Member;

typedef struct {
    int64_t weight; /* The games of the less active player. */
    const HeadToHead *results;
} Tie;

static int group_of(Member *members, int player) {
    while (members[player].leader != player)
        player = members[player].leader = members[members[player].leader].leader;
    return player;
}

static int strongest_first(const void *left, const void *right) {
    const Tie *a = left, *b = right;
    if (a->weight != b->weight) return a->weight > b->weight ? -1 : 1;
    return (a->results > b->results) - (a->results < b->results);
}

/* Groups grow from their most active players, so those who find no room are the least active. */
static void form_groups(const Pairings *pairings, size_t core_max, Member *members) {
    Tie *ties = memory_new(pairings->count, sizeof *ties);
    for (size_t i = 0; i < pairings->count; i++) {
        const HeadToHead *results = &pairings->cells[i];
        int64_t first = members[results->first].games, second = members[results->second].games;
        ties[i] = (Tie){first < second ? first : second, results};
    }
    qsort(ties, pairings->count, sizeof *ties, strongest_first);
    for (const Tie *tie = ties; tie < ties + pairings->count; tie++) {
        int a = group_of(members, tie->results->first), b = group_of(members, tie->results->second);
        if (a == b || !head_to_head_games(tie->results) ||
            members[a].size + members[b].size > core_max)
            continue;
        members[b].leader = a;
        members[a].size += members[b].size;
        members[a].games += members[b].games;
    }
    free(ties);
}

/* Sets each member's place, and returns how many have one. */
static size_t choose_core(const Pairings *pairings, size_t core_max, Member *members, int count) {
    for (int i = 0; i < count; i++) members[i] = (Member){.leader = i, .size = 1};
    for (size_t i = 0; i < pairings->count; i++) {
        const HeadToHead *results = &pairings->cells[i];
        members[results->first].games += head_to_head_games(results);
        members[results->second].games += head_to_head_games(results);
    }
    form_groups(pairings, core_max, members);
    int core = 0, size = 0;
    for (int i = 0; i < count; i++) {
        const Member *best = &members[core], *each = &members[i];
        if (each->size > best->size || (each->size == best->size && each->games > best->games))
            core = i;
    }
    for (int i = 0; i < count; i++) members[i].place = group_of(members, i) == core ? size++ : -1;
    return (size_t)size;
}

void core_ratings_fit(const Pairings *pairings, size_t core_max, Rating *ratings,
                      size_t player_count) {
    Member *members = memory_new(player_count, sizeof *members);
    size_t size = choose_core(pairings, core_max, members, (int)player_count);
    HeadToHead *within = memory_new(pairings->count, sizeof *within);
    size_t within_count = 0;
    for (size_t i = 0; i < pairings->count; i++) {
        HeadToHead results = pairings->cells[i];
        results.first = members[results.first].place;
        results.second = members[results.second].place;
        if (results.first >= 0 && results.second >= 0) within[within_count++] = results;
    }
    Rating *fitted = memory_new(size, sizeof *fitted);
    ratings_fit(within, within_count, fitted, size);
    for (size_t i = 0; i < player_count; i++)
        ratings[i] = members[i].place < 0 ? (Rating){NAN, NAN} : fitted[members[i].place];
    free(fitted);
    free(within);
    free(members);
}
