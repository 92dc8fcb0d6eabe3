/* What the table's input and its drawing share. */
#pragma once

#include "dashboards/terminal/table/hand.h"
#include "dashboards/terminal/table/move_list.h"

enum {
    TARGET_SQUARES = TABLE_TARGETS,
    TARGET_CHOICES = TARGET_SQUARES + BOARD_SQUARES,
    TARGET_LIST = TARGET_CHOICES + HAND_CHOICES_MAX,
    TABLE_KEYS_MAX = 64,
};

struct GameTable {
    const Rules *rules;
    Preferences *preferences;
    json_t *look;
    TableArrows arrows;
    bool is_turned, hides_coordinates, shows_danger;
    bool has_cursor;
    int cursor;
    int choice; /* Which of the hand's choices Enter takes. */
    Hand hand;
    MoveList list;
    KeyHelp keys[TABLE_KEYS_MAX + 1];
};

static inline bool table_shows_the_end(const TableView *view) {
    return view->ply_count == view->sheet->game.ply_count && outcome_is_over(view->sheet->outcome);
}

/* Before anything is drawn or done. */
static inline void table_face(GameTable *table, const TableView *view) {
    Position position = scoresheet_position(view->sheet, view->ply_count);
    bool is_finished = table_shows_the_end(view) && outcome_is_over(view->sheet->game.outcome);
    hand_face(&table->hand, &position, view->takes_moves && !is_finished);
    if (!table->hand.choice_count) table->choice = 0;
}
