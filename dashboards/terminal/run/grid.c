#include "dashboards/terminal/run/grid.h"

#include "dashboards/terminal/run/game_panel.h"
#include "dashboards/terminal/run/statistics.h"

#include <inttypes.h>

void grid_clear(Grid *grid) {
    for (int i = 0; i < CELLS_MAX; i++) reel_clear(&grid->reels[i]);
}

static void arrange(Grid *grid, Area area, const Watched *watched) {
    grid->layout = layout_grid(area.width, area.height);
    int per_page = grid->layout.columns * grid->layout.rows, live = watched_live_count(watched);
    if (live > grid->most_live) grid->most_live = live;
    int seat_pages = grid->most_live ? (grid->most_live - 1) / per_page + 1 : watched->was_active;
    grid->pages = (Pages){per_page, seat_pages * per_page, watched_last_game(watched)};

    if (!grid->is_placed) grid->cursor.is_seat = watched->was_active;
    grid->is_placed = true;
    grid->cursor = pages_step(grid->pages, grid->cursor, 0);
    if (grid->cursor.is_seat) watched_fill_seats(watched, grid->seats, grid->pages.seats);
}

static Seat replay_of(GridPlace place, int64_t now_ms) {
    return (Seat){.state = SEAT_REPLAY, .game = place.index + 1, .since_ms = now_ms};
}

static Seat *seat_at(Grid *grid, GridPlace place, int cell, int64_t now_ms) {
    if (place.is_seat) return &grid->seats[place.index];
    Seat *seat = &grid->numbered[cell];
    if (seat->game != place.index + 1) *seat = replay_of(place, now_ms);
    return seat;
}

static void draw_cells(Grid *grid, Area area, const Watched *watched) {
    int64_t page = pages_page_of(grid->pages, grid->cursor);
    int columns = grid->layout.columns;
    GridPlace place;
    for (int i = 0; i < grid->pages.per_page && pages_place(grid->pages, page, i, &place); i++) {
        Area cell = area_part(area, i % columns * CELL_WIDTH, i / columns * CELL_HEIGHT, CELL_WIDTH,
                              CELL_HEIGHT);
        Seat *seat = seat_at(grid, place, i, watched->now_ms);
        BoardScene scene = reel_scene(&grid->reels[i], watched, seat);
        game_panel_draw_cell(cell, &scene, place.index == grid->cursor.index);
        area_set_target(cell, i + 1);
    }
}

static void draw_page_line(const Grid *grid, Area row, const Watched *watched) {
    int x = draw_format(row, 1, 0, STYLE_MUTED, "Page %" PRId64 " of %" PRId64 "%s",
                        pages_page_of(grid->pages, grid->cursor) + 1, pages_count(grid->pages),
                        grid->cursor.is_seat ? ": latest" : "");
    Area rest = area_part(row, x + 1, 0, row.width - x - 2, 1);
    draw_right(rest, 0, STYLE_MUTED, watched->speed == SPEED_NORMAL ? "1 move/s" : "instant");
}

/* As many figures as fit, and the last results beside them if those do. */
static void draw_strip(Area area, const Watched *watched) {
    area = area_part(area, 1, 0, area.width - 2, area.height);
    if (area.height > 10) {
        statistics_draw(area, 1, watched);
        return;
    }
    if (area.width >= 76)
        statistics_draw_results(area_cut_right(&area, area.width / 2), 0, watched);
    statistics_draw_figures(area, 0, watched);
}

void grid_draw(Grid *grid, Area area, const Watched *watched) {
    arrange(grid, area, watched);
    Area sidebar = area_cut_right(&area, grid->layout.sidebar_width);
    int width = grid->layout.columns * CELL_WIDTH;
    Area cells = area_cut_top(&area, grid->layout.rows * CELL_HEIGHT);
    if (grid->pages.seats || grid->pages.games)
        draw_cells(grid, cells, watched);
    else
        draw_message(cells, STYLE_STRONG, "No games", "None of this run's games is stored.");
    draw_page_line(grid, area_part(area_cut_top(&area, 1), 0, 0, width, 1), watched);
    if (sidebar.width)
        statistics_draw_sidebar(sidebar, watched);
    else
        draw_strip(area, watched);
}

static int64_t step_of(const Grid *grid, int key) {
    switch (key) {
    case PRESS_LEFT: return -1;
    case PRESS_RIGHT: return 1;
    case 'k':
    case PRESS_UP: return -grid->layout.columns;
    case 'j':
    case PRESS_DOWN: return grid->layout.columns;
    case PRESS_PAGE_UP: return -grid->pages.per_page;
    case PRESS_PAGE_DOWN: return grid->pages.per_page;
    case PRESS_HOME: return -(grid->pages.seats + grid->pages.games);
    case PRESS_END: return grid->pages.seats + grid->pages.games;
    default: return 0;
    }
}

void grid_key(Grid *grid, int key) {
    grid->cursor = pages_step(grid->pages, grid->cursor, step_of(grid, key));
}

void grid_select(Grid *grid, int target) {
    GridPlace place;
    if (pages_place(grid->pages, pages_page_of(grid->pages, grid->cursor), target - 1, &place))
        grid->cursor = place;
}

Seat grid_selected(const Grid *grid, int64_t now_ms) {
    if (grid->cursor.is_seat) return grid->seats[grid->cursor.index];
    if (!grid->pages.games) return (Seat){0};
    Seat seat = grid->numbered[grid->cursor.index % grid->pages.per_page];
    /* Keys may come faster than pages are drawn. */
    return seat.game == grid->cursor.index + 1 ? seat : replay_of(grid->cursor, now_ms);
}

void grid_rewind(Grid *grid, int64_t now_ms) {
    for (int i = 0; i < SEATS_MAX; i++) grid->seats[i].since_ms = now_ms;
    for (int i = 0; i < CELLS_MAX; i++) grid->numbered[i] = (Seat){0};
}
