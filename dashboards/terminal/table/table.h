/* A board at which a person makes moves by typing, cursor or mouse, with the players, the turn and
 * the list of moves. It only proposes legal moves; its screen plays them on the sheet.
 *
 * Files, digits, capitals, and k, n and o begin a typed move. The table also takes Enter, Tab,
 * Backspace, the arrows while it has a cursor, l (coordinates), v (turn the board) and z (danger
 * squares). Screens choose their keys from the rest. */
#pragma once

#include "dashboards/terminal/app.h"
#include "dashboards/terminal/table/scoresheet.h"

typedef struct GameTable GameTable;

/* What is on the table. The screen makes one afresh for each call. */
typedef struct {
    const Scoresheet *sheet;
    int ply_count; /* The board is shown after so many of the sheet's plies. */
    const char *players[COLOR_COUNT];
    bool takes_moves;   /* A person may move in that position. */
    bool shows_sources; /* In the list, each move's source and score; book moves always differ. */
    int branch_ply;     /* If above 0, the first ply that is not of the game; the list marks it. */
    bool has_hint;
    Move hint;
    const char *status; /* In place of whose turn it is, or of the result; or NULL. */
} TableView;

typedef enum {
    ARROWS_MOVE_CURSOR,
    ARROWS_STEP, /* They are the screen's, until Tab or Enter brings out the cursor. */
} TableArrows;

/* `near` is the side at the bottom, in a game whose board is turned for the other. */
GameTable *game_table_new(App *app, const Rules *rules, Color near, TableArrows arrows);
/* The same without an App. `preferences` must outlive it. */
GameTable *game_table_with_preferences(Preferences *preferences, const Rules *rules, Color near,
                                       TableArrows arrows);
void game_table_free(GameTable *table); /* Accepts NULL. */

/* Returns a blank area beside the board and above the moves, for the screen's own text: as many of
 * `panel_rows` rows as can be spared, and game_table_panel_width wide. */
Area game_table_draw(GameTable *table, Area area, const TableView *view, int panel_rows);
int game_table_panel_width(Area area);

typedef struct {
    enum {
        TABLE_IGNORED, /* The input is the screen's. */
        TABLE_HANDLED, /* A refused move too, which the table has explained. */
        TABLE_MOVE,    /* `move` is legal in the position shown. */
        TABLE_JUMP,    /* The move that ends `ply_count` plies was clicked in the list. */
    } kind;
    Move move;
    int ply_count;
} TableEvent;

/* The table's click targets are from this one up. */
enum { TABLE_TARGETS = 1000 };

TableEvent game_table_key(GameTable *table, const TableView *view, int key);
TableEvent game_table_mouse(GameTable *table, const TableView *view, Mouse mouse);

/* Whether a move that may be made now begins with that letter, in either case. */
bool game_table_could_type(GameTable *table, const TableView *view, char letter);
/* As if these were typed, even if no move begins so. */
void game_table_type(GameTable *table, const char *letters);

/* For ScreenType.claims: Esc drops a selection, and a move being typed takes every letter. */
bool game_table_claims(const GameTable *table, int key);
/* For ScreenType.keys: the screen's `own` with the table's, valid until the next call. */
const KeyHelp *game_table_keys(GameTable *table, const TableView *view, const KeyHelp *own);
