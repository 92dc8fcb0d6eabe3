/* Where a job's games start. */
#pragma once

#include <stdbool.h>

typedef enum { OPENINGS_RANDOM, OPENINGS_BOOK, OPENINGS_NONE } OpeningsSource;
typedef enum { ORDER_RANDOM, ORDER_SEQUENTIAL } BookOrder;

enum { RANDOM_PLIES_MAX = 40 };

typedef struct {
    OpeningsSource source;
    int random_plies; /* OPENINGS_RANDOM: 1 or more. */
    char *file;       /* OPENINGS_BOOK: read once, when the run is made. */
    bool is_tree;     /* The book is made of a tree's lines; `file` may be a shipped tree's id. */
    BookOrder order;
    int skipped; /* How many openings, in that order, are passed over before the first round. */
    int plies;   /* Where the book's lines are cut; 0 for whole lines. */
} OpeningsSpec;
