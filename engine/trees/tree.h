/* An opening tree, indexed by position: transpositions meet in one place, and a line may lead back
 * to where it has been. Once built it does not change, and any number of threads may read it. */
#pragma once

#include "engine/game.h"

enum {
    TREE_POSITIONS_MAX = 20 * 1000 * 1000,
    TREE_PLIES_MAX = 1000, /* In one line. */
    TREE_DEFENSES_MAX = 1000,
};

/* One of a tree's positions. They count from 0, each after the one from which it was first reached.
 */
typedef int32_t Place;
enum { PLACE_NONE = -1 };

/* A move that the tree knows. Its strings are printable UTF-8, and "" when there is none. */
typedef struct {
    Move move;
    Place to;      /* Never PLACE_NONE: a line's last position is a place without moves. */
    double weight; /* Above 0 for a response; 0 for a move that is known but never chosen. */
    const char *commentary;
    const char *hint; /* For the learner's reply. */
} TreeMove;

typedef struct {
    const TreeMove *moves; /* In the order of the file. */
    int count;
} TreeMoves;

typedef struct Tree Tree;

typedef struct {
    const char *id;
    const char *name;
    const char *moves; /* For display. */
    const char *profile;
    /* The moves that lead to the defense from one of the main tree's roots, and then the defense.
     */
    const Tree *lines;
    int lead_plies; /* How many moves lead to it. */
} Defense;

/* No string is NULL. Only `id` and `name` cannot be "": a format that has none takes the file's. */
typedef struct {
    const Rules *rules;
    const char *id;
    const char *name;
    const char *eco;
    const char *description;
    bool has_color;
    Color color; /* The learner's. */
    const Defense *defenses;
    int defense_count;
    const Place *roots; /* Where its lines start. */
    int root_count;
    Place place_count; /* Of the main tree alone. */
} TreeFacts;

void tree_free(Tree *tree); /* Accepts NULL. */

const TreeFacts *tree_facts(const Tree *tree);

/* The place of the position with that Rules.key, or PLACE_NONE. */
Place tree_find(const Tree *tree, uint64_t key);
uint64_t tree_key(const Tree *tree, Place place);

/* These accept PLACE_NONE, which has no moves. */
TreeMoves tree_moves(const Tree *tree, Place place);
bool tree_has_responses(const Tree *tree, Place place);
const TreeMove *tree_find_move(const Tree *tree, Place place, Move move); /* Or NULL. */
/* One of the place's responses, by weight, from one draw. Stored runs depend on every step. */
const TreeMove *tree_draw(const Tree *tree, Place place, Rng *rng);

/* The place from which this one was first reached; PLACE_NONE if that was as a root. */
Place tree_parent(const Tree *tree, Place place);
/* Begins `game` at a root, and plays the line by which the place was first reached. */
void tree_set_up(const Tree *tree, Place place, Game *game);
/* Likewise, as a game that a referee accepts: if the line goes on past a draw, the game begins a
 * move after the last one. */
void tree_set_up_playable(const Tree *tree, Place place, Game *game);
/* Adds the whole line's moves, with spaces between. */
void tree_add_variation(const Tree *tree, Place place, Buffer *out);

/* What the file calls a position; "" if nothing. */
typedef struct {
    const char *name;
    const char *eco;
} TreeLabel;
TreeLabel tree_label(const Tree *tree, Place place);
/* The label of the last of the game's first `ply_count` + 1 positions that has one; else the tree's
 * own name and code. */
TreeLabel tree_label_game(const Tree *tree, const Game *game, int ply_count);
