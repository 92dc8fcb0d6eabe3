#include "dashboards/terminal/run/layout.h"

#include "engine/board_look.h"

enum { COLUMNS_MAX = 12, ROWS_MAX = CELLS_MAX / COLUMNS_MAX };
enum { SIDEBAR_FROM_WIDTH = 120, MOVES_WIDTH_MIN = 26 };

static int from_one_to(int most, int value) { return value < 1 ? 1 : value > most ? most : value; }

static int sidebar_width(int width) { return width >= SIDEBAR_FROM_WIDTH ? SIDEBAR_WIDTH : 0; }

GridLayout layout_grid(int width, int height) {
    int sidebar = sidebar_width(width);
    return (GridLayout){.columns = from_one_to(COLUMNS_MAX, (width - sidebar) / CELL_WIDTH),
                        .rows = from_one_to(ROWS_MAX, (height - 1) / CELL_HEIGHT),
                        .sidebar_width = sidebar};
}

SingleLayout layout_single(int width, int height) {
    /* Odd heights, for a piece must stand in the middle. */
    static const SquareSize SIZES[] = {{7, 3}, {3, 1}, {2, 1}};
    SingleLayout layout = {.sidebar_width = sidebar_width(width)};
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        layout.square = SIZES[i];
        /* A narrow board has no room for captured pieces beside a name. */
        layout.player_rows = SIZES[i].height == 1 ? 2 : 1;
        layout.width = BOARD_LABEL_COLUMNS + BOARD_SIDE * SIZES[i].width;
        layout.height = BOARD_LABEL_ROWS + BOARD_SIDE * SIZES[i].height + 2 * layout.player_rows;
        if (layout.width + MOVES_WIDTH_MIN + layout.sidebar_width <= width &&
            layout.height <= height)
            break;
    }
    return layout;
}
