/* Merges lines of written moves into a tree. Each time a move is written adds 1 to its weight. */
#pragma once

#include "engine/trees/finding.h"
#include "engine/trees/tree_builder.h"

/* How far a line has come. A copy is a point to branch from. */
typedef struct {
    Position position;
    Place place; /* PLACE_NONE before the first move. */
    int ply_count;
    bool broken; /* By an illegal move: what follows is passed over. */
} LinePoint;

/* Set the first three fields. */
typedef struct {
    const Rules *rules;
    TreeBuilder *builder;
    Findings *findings;
    Position start;
    Move moves[TREE_PLIES_MAX]; /* Of the line in hand, for a finding's variation. */
} LineMerger;

LinePoint line_merger_begin(LineMerger *merger, const Position *start);
/* Takes a move as people write it, and moves `point` on. An illegal one is a finding at
 * `line_number`. Fails only past a tree's limits; the error does not say where. */
bool line_merger_play(LineMerger *merger, LinePoint *point, const char *text, size_t length,
                      int64_t line_number, Error *err);
/* The same, for a move whose weight and hint are given. */
bool line_merger_play_weighed(LineMerger *merger, LinePoint *point, const char *text, size_t length,
                              NewMove move, int64_t line_number, Error *err);
/* Ends the line and labels its last position, unless it is broken or has no move. `name` and `eco`
 * may be NULL. */
void line_merger_end(LineMerger *merger, const LinePoint *point, const char *name, const char *eco);
/* Of the move from `before` to `after`, the line's last. It too does nothing to a broken line. */
void line_merger_comment(LineMerger *merger, const LinePoint *before, const LinePoint *after,
                         const char *commentary);
