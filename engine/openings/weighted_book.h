/* A book of weighted moves. A line follows them from a start position, passing over any move that
 * would end the game or return to a position of the line, until none is left. */
#pragma once

#include "engine/openings/weighted_format.h"

enum { WEIGHTED_BOOK_SIZE_MAX = 1 << 30 }; /* Bytes. */

typedef struct WeightedBook WeightedBook;

/* From a file in the game's weighted format, or from weighted_book_bytes; `bytes` is left empty.
 * Fails, without naming the file, if it is damaged or has no line. */
WeightedBook *weighted_book_take(const Rules *rules, Buffer *bytes, Error *err);
void weighted_book_free(WeightedBook *book); /* Accepts NULL. */

const char *weighted_book_bytes(const WeightedBook *book, size_t *length);
/* In all its positions, whether or not a line reaches them. */
size_t weighted_book_move_count(const WeightedBook *book);

/* In these, lines are cut to `plies_max`; or to OPENING_PLIES_MAX if that is 0. */

/* Plays one line in `game` and adds its moves to `moves`, with spaces between. Stored runs depend
 * on every step of this. */
void weighted_book_draw(const WeightedBook *book, int plies_max, Rng rng, Game *game,
                        Buffer *moves);

/* Visits each position in which lines end, once, until `visit` returns false. Lines are too many
 * to list, so only the first to reach a position (at a given ply, if they are cut) goes on. */
typedef bool LineVisitor(void *context, const Game *line);
void weighted_book_visit_ends(const WeightedBook *book, int plies_max, LineVisitor *visit,
                              void *context);
