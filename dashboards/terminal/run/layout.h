/* Where things go, from the room alone: so nothing moves unless the terminal is resized. */
#pragma once

#include "dashboards/terminal/board.h"

enum { CELL_WIDTH = 20, CELL_HEIGHT = 13, CELLS_MAX = 60 };
enum { SIDEBAR_WIDTH = 40 };

typedef struct {
    int columns, rows; /* At least one of each. A line for the page's number follows the rows. */
    int sidebar_width; /* For statistics; 0 if they go below, in what is left. */
} GridLayout;

GridLayout layout_grid(int width, int height);

typedef struct {
    SquareSize square;
    int player_rows;   /* Above the board, and again below it. */
    int width, height; /* Of the board with its labels and players. */
    int sidebar_width;
} SingleLayout;

/* The largest board that leaves room for its moves. */
SingleLayout layout_single(int width, int height);
