/* A board of any game, drawn from the `look` and `board` of docs/api.md. Without colour or Unicode
 * its pieces are letters, and without colour the last move is marked by signs. */
#pragma once

#include "dashboards/terminal/draw.h"

#include <jansson.h>

/* In columns and rows of the terminal. */
typedef struct {
    int width, height;
} SquareSize;

/* What the labels of ranks and files take, to the left of the squares and below them. */
enum { BOARD_LABEL_COLUMNS = 2, BOARD_LABEL_ROWS = 1 };

/* From the area's top left corner. A NULL `board` is an empty one. */
void board_draw(Area area, SquareSize size, const json_t *look, const json_t *board);
void board_draw_labelled(Area area, SquareSize size, const json_t *look, const json_t *board);

/* Pieces by their letters, as they look on the board. Several alike are one and their number. */
void board_draw_pieces(Area area, const json_t *look, const char *letters);
/* For "white" or "black": W or B, or the letter of its discs where the board shows that. */
char board_side_letter(Area area, const json_t *look, const char *color);
