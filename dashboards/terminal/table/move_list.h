/* The moves of a scoresheet, in a list that scrolls. */
#pragma once

#include "dashboards/terminal/table/table.h"

/* All zero at first. */
typedef struct {
    int first_row;
    int followed_ply, followed_height; /* When either changes, that move is brought into view. */
} MoveList;

/* A click on the move that ends N plies carries `target` plus N; elsewhere in the list, `target`.
 */
void move_list_draw(MoveList *list, Area area, const TableView *view, int target);
void move_list_scroll(MoveList *list, int rows);
