/* Puts a tree together, for the readers of its formats. Text is copied, and made printable. */
#pragma once

#include "engine/trees/tree.h"

typedef struct TreeBuilder TreeBuilder;

TreeBuilder *tree_builder_new(const Rules *rules);
void tree_builder_free(TreeBuilder *builder); /* Accepts NULL. */

/* Each leaves as it was what is given as NULL or "". */
void tree_builder_describe(TreeBuilder *builder, const char *id, const char *name, const char *eco,
                           const char *description);
void tree_builder_set_color(TreeBuilder *builder, Color color);

/* Adding a root twice is harmless. One that never gets a move is left out of `roots`. */
Place tree_builder_add_root(TreeBuilder *builder, const Position *position);

typedef struct {
    Move move; /* Legal. */
    double weight;
    const char *commentary; /* These two may be NULL. */
    const char *hint;
} NewMove;

/* `after` is the position that the move leads to; its place is put in `*to`. For a move that is
 * already there, the weights add up and the first text stays. Fails past one of a tree's limits;
 * the error does not say where. */
bool tree_builder_add_move(TreeBuilder *builder, Place from, const NewMove *move,
                           const Position *after, Place *to, Error *err);
/* The first label that a place gets stays. */
void tree_builder_label(TreeBuilder *builder, Place place, const char *name, const char *eco);

/* Of what has been added so far. The first is as tree_find; the second as tree_set_up. */
Place tree_builder_find(const TreeBuilder *builder, uint64_t key);
void tree_builder_set_up(const TreeBuilder *builder, Place place, Game *game);
Place tree_builder_place_count(const TreeBuilder *builder);

/* Hears of lines as their file has them, which a tree forgets in merging them. */
typedef struct {
    void (*hear)(void *context, const Position *start, const Move *moves, int ply_count);
    void *context;
} LineWatcher;

/* `watcher` is borrowed, and may be NULL, as it is at first. */
void tree_builder_set_watcher(TreeBuilder *builder, const LineWatcher *watcher);
const LineWatcher *tree_builder_watcher(const TreeBuilder *builder);

/* Takes `defense->lines`. */
void tree_builder_take_defense(TreeBuilder *builder, const Defense *defense);

/* Frees the builder. */
Tree *tree_builder_finish(TreeBuilder *builder);
