/* What the writers of trees share. Each gives a position's moves once, on the line by which it was
 * first reached, so the text is linear in the tree however much that transposes. */
#pragma once

#include "base/output.h"
#include "engine/trees/tree.h"

enum { WEIGHT_TEXT_SIZE = 32 };

typedef struct TreeWriter {
    const Tree *tree;
    TreeFacts facts; /* The tree's, or a copy with another colour. */
    Buffer text;
    Output *output; /* If NULL, all the text is kept. */
    Error *err;
    bool has_failed; /* Once a write has; a writer may then stop early. */
} TreeWriter;

TreeWriter tree_writer_begin(const Tree *tree, Output *output, Error *err);
/* Passes the text on to the output, if there is enough of it. */
void tree_writer_drain(TreeWriter *writer);
/* Passes on the rest, and finishes the output. */
bool tree_writer_finish(TreeWriter *writer);

/* A place, with its position as the line in hand has it: counters differ from line to line. */
typedef struct {
    const Tree *tree;
    Place place;
    Position position;
    int ply; /* Twice the move number, and one more for the second mover. A pass counts. */
} TreeSpot;

TreeSpot tree_spot_at(const Tree *tree, Place place);
/* Where the defense's own moves start, in its `lines`. */
TreeSpot tree_spot_of_defense(const Defense *defense, Buffer *lead);
/* Where one of the spot's moves leads. Writes the move to `text`. */
TreeSpot tree_spot_after(const TreeSpot *spot, const TreeMove *move, char text[MOVE_TEXT_SIZE]);
/* `12.` or `12...`, for the move that comes next. */
void tree_spot_add_number(const TreeSpot *spot, Buffer *out);

/* In few digits, which read back as the same number. */
void tree_weight_format(double weight, char out[WEIGHT_TEXT_SIZE]);

/* For TREE_JSON. Fails for a tree with no colour, or with moves of which none is ever chosen. */
bool tree_write_json(TreeWriter *writer);
/* For people. `plies_max` is counted from a root, or from the start of a defense. */
void tree_write_outline(TreeWriter *writer, int plies_max);
