/* The view with a grid of boards. */
#pragma once

#include "dashboards/terminal/run/layout.h"
#include "dashboards/terminal/run/pages.h"
#include "dashboards/terminal/run/reel.h"

enum { SEATS_MAX = LIVE_MAX + CELLS_MAX };

/* All zero is ready. */
typedef struct {
    GridLayout layout; /* These two are as last drawn. */
    Pages pages;
    bool is_placed;
    GridPlace cursor;
    int most_live; /* Pages of seats are never taken away from under the reader. */
    Seat seats[SEATS_MAX];
    Seat numbered[CELLS_MAX]; /* The cells of a page of games by number. */
    Reel reels[CELLS_MAX];
} Grid;

void grid_clear(Grid *grid);
/* A click on a cell carries its place on the page, from 1. */
void grid_draw(Grid *grid, Area area, const Watched *watched);
void grid_key(Grid *grid, int key);
void grid_select(Grid *grid, int target);
/* What the selected cell shows. */
Seat grid_selected(const Grid *grid, int64_t now_ms);
/* Starts every replay again. */
void grid_rewind(Grid *grid, int64_t now_ms);
