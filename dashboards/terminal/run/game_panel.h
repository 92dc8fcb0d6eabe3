/* A game on the screen: small, as a cell of the grid, or with its moves. */
#pragma once

#include "dashboards/terminal/run/layout.h"
#include "dashboards/terminal/run/reel.h"

/* Fills CELL_WIDTH by CELL_HEIGHT. */
void game_panel_draw_cell(Area area, const BoardScene *scene, bool is_selected);
/* The board, between its players and what they have taken. */
void game_panel_draw_board(Area area, const BoardScene *scene, const SingleLayout *layout);
/* Its state, duration and last moves. Returns how many rows that takes, the same for any game. */
int game_panel_draw_details(Area area, const BoardScene *scene);
