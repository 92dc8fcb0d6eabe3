/* A way of writing a book that gives positions their moves, with weights, instead of listing
 * openings. A game names its own in `Rules.weighted_format`. */
#pragma once

#include "engine/game.h"

typedef struct {
    Move move;
    uint16_t weight; /* 1 or more. */
} WeightedMove;

struct WeightedFormat {
    const char *name; /* For messages: "Polyglot". */
    /* Whether a file's first bytes give it away as one of this format. */
    bool (*recognises)(const char *head, size_t length);
    /* Checks a whole file and rewrites it in the form that is stored, which `find_moves` reads and
     * which this leaves as it is. An error does not name the file. */
    bool (*tidy)(Buffer *bytes, size_t *move_count, Error *err);
    /* The positions where a line may start, by `number` from 0; false past the last. */
    bool (*start_position)(const Rules *rules, int number, Position *position);
    /* The legal moves that the book has for the game's position. Stored runs depend on their order.
     */
    int (*find_moves)(const Buffer *bytes, const Game *game, WeightedMove out[MOVES_MAX]);
};
