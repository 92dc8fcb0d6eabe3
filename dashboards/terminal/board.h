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

/* Pieces by their letters, two columns each, as they look on the board. Returns the next column. */
int board_draw_pieces(Area area, int x, int y, const json_t *look, const char *letters);
/* The same for one piece that stands for the side, "white" or "black". */
int board_draw_side(Area area, int x, int y, const json_t *look, const char *color);
