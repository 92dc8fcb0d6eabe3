/* How a tree lies in memory, for the modules that make one. A place holds no position: that is
 * found by playing the line that first reached it. */
#pragma once

#include "engine/trees/tree.h"

enum { TREE_MOVES_MAX = 4 * TREE_POSITIONS_MAX };

typedef struct {
    uint64_t key;
    Place parent;
    uint32_t first_move; /* In Tree.moves. */
    uint16_t move_count;
    Move arrival;   /* From the parent. */
    uint16_t depth; /* Plies from its origin. */
    bool is_root;
} PlaceRecord;

/* A place without a parent. A root is not one if a line had reached it before it was added. */
typedef struct {
    Place place;
    Position position;
} TreeOrigin;

struct Tree {
    TreeFacts facts;
    PlaceRecord *places;
    TreeMove *moves;
    TreeOrigin *origins; /* By rising place. */
    size_t origin_count, origin_capacity;
    Place *roots;
    size_t root_capacity;
    Defense *defenses;
    size_t defense_capacity;
    TreeLabel *labels; /* By place, as far as the last that has one. NULL names have none. */
    size_t label_count, label_capacity;
    Place *slots; /* A hash table of places, each plus 1 so that 0 is empty. */
    size_t slot_count;
    char **texts; /* Every string that the tree owns. */
    size_t text_count, text_capacity;
};

Tree *tree_new(const Rules *rules);

/* A printable copy that lasts as long as the tree. NULL counts as "". */
const char *tree_keep_text(Tree *tree, const char *text);
/* Lets tree_find find the place, which must follow those indexed so far and have a new key. */
void tree_index_place(Tree *tree, Place place);
void tree_append_origin(Tree *tree, Place place, const Position *position);
void tree_append_root(Tree *tree, Place place);
/* Takes `defense->lines`, and copies the rest. */
void tree_append_defense(Tree *tree, const Defense *defense);
/* Does nothing if the place has a label. */
void tree_set_label(Tree *tree, Place place, const char *name, const char *eco);
