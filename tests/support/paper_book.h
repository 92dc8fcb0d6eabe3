/* The plain twin of a chess tree: its JSON file, walked with nothing of engine/trees. A book is an
 * object from each position, a FEN without counters, to an object from each response to its weight.
 */
#pragma once

#include "engine/rules.h"

#include <jansson.h>

/* New references. */
json_t *paper_book_of_tree(const json_t *file);
/* The defense must have `from`; `*lead_plies` is how many moves that holds. */
json_t *paper_book_of_defense(const json_t *file, const json_t *defense, int *lead_plies);

/* The position's responses, which may be none; NULL if the book does not hold it. */
json_t *paper_book_find(const json_t *book, const Position *position);

/* Plays a move that must be legal, and gives its strict SAN. */
void paper_book_play(Position *position, const char *text, size_t length, char san[MOVE_TEXT_SIZE]);
