/* Replays a sheet's nodes into a builder, and notes what is wrong with them. */
#pragma once

#include "engine/trees/finding.h"
#include "engine/trees/json/repairs.h"
#include "engine/trees/json/sheet.h"
#include "engine/trees/tree_builder.h"

/* Each finding holds its whole variation, so a deep tree's could outgrow the file many times. */
enum { WALK_VARIATIONS_MAX = 512 << 20 };

typedef struct Walk Walk;
typedef struct Branch Branch;

/* The caller zeroes it and fills in the first two groups. */
struct Walk {
    const Rules *rules;
    const Sheet *sheet;
    const TextSource *source; /* For the place of an error. */
    Findings *findings;
    Repairs *repairs; /* If not NULL, it gets the findings that have one right answer. */

    TreeBuilder *builder;
    bool in_defense;                                /* Whose nodes have no response lists. */
    void (*visit)(void *context, const Walk *walk); /* At the end of each line so far; or NULL. */
    void *context;

    /* The line from the root to where the walk is. */
    int ply_count;
    Move moves[TREE_PLIES_MAX + 1];
    Position positions[TREE_PLIES_MAX + 2];
    int last_move_number; /* The highest that has been played. */
    bool cut_short;       /* Some line could not be followed to its end. */

    Branch *branches; /* A stack: those of each node on the line. */
    size_t branch_count, branch_capacity;
    Buffer variation; /* Of the line's first `written_count` plies, written when it is needed. */
    int written_count;
    size_t written_ends[TREE_PLIES_MAX + 2];
    size_t variations_length;
    Buffer right;
    Error fault;
};

void walk_free(Walk *walk);

void walk_begin(Walk *walk, const Position *root);
/* Adds a legal move to the line. */
void walk_play(Walk *walk, Move move);
/* The line's moves, and then `last` unless that is NULL. It lasts until the next call. */
const char *walk_variation(Walk *walk, const char *last);

/* Adds all that follows `node`, whose position ends the line and is the builder's `place`. Fails
 * only past a limit. */
bool walk_node(Walk *walk, const SheetNode *node, Place place, Error *err);
