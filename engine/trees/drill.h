/* The opponent's modes: how both sides of a game keep to a tree. They go by position, so the book
 * goes on whenever a game comes back into it. Stored runs depend on every draw made here. */
#pragma once

#include "engine/guide.h"
#include "engine/trees/tree.h"

#define DRILL_DEFAULT_PROBABILITY 0.25

typedef enum { MODE_NEVER_DEVIATE, MODE_HYBRID, MODE_SPECIFIC_DEFENSE, MODE_COUNT } OpponentMode;

/* As in jobs and SQL; NULL-terminated. */
extern const char *const MODE_NAMES[MODE_COUNT + 1];

typedef struct {
    const Tree *const *list;
    int count;
} TreeList;

/* What it points to must outlive the drill. */
typedef struct {
    const Tree *tree;
    OpponentMode mode;
    const Defense *defense; /* For MODE_SPECIFIC_DEFENSE, whose only book it is; else NULL. */
    double probability;     /* For MODE_HYBRID: of a deviation at each decision. */
    Color learner;
    bool asks_learner;    /* The learner's player chooses even in the book, as a person would. */
    double off_book;      /* Else, how often it plays at random in place of a response. */
    TreeList accepted;    /* Where a first deviation may take the game; empty to decline. */
    int plies_after_book; /* -1 to play to the end. */
    Rng rng;
} DrillTerms;

/* A plain value, whose `guide` is for a Fixture. The rest is for reading. */
typedef struct {
    Guide guide;
    DrillTerms terms;
    Place root; /* Where the game starts, in the book with which it starts. */
    struct {
        const Tree *book; /* The one that it follows now. */
        int exit_ply;     /* Plies played when it first had no responses; -1 until then. */
        int deviations;
        bool has_just_deviated;
        Rng rng;
    } game;
} Drill;

/* Draws the root, and is ready for a game's first ply. */
Drill drill_make(const DrillTerms *terms);
void drill_set_up(const Drill *drill, Game *game);

/* What its guide does, for one who has positions and no Game. `key` is that of `position`, which
 * comes after `ply` plies. */
Advice drill_advise(Drill *drill, const Position *position, uint64_t key, int ply);
/* A guide is not asked about a game that is over: this shows it the last position. */
void drill_finish(Drill *drill, const Game *game);

/* Of a book move from `place`, which is in the lines of `defense` unless that is NULL. */
MoveSource drill_response_source(const Defense *defense, Place place);

/* The index of the first of `trees`, other than `own`, that holds the position with that key; or
 * -1, as always for the game's usual start position. */
int drill_find_transposition(TreeList trees, const Tree *own, uint64_t key);
