#include "dashboards/terminal/table/table.h"

#include "base/memory.h"
#include "dashboards/data/board.h"
#include "dashboards/terminal/table/table_state.h"
#include "engine/letters.h"

#include <string.h>

/* The first of each is the default. */
static const char *const SHOWN_FIRST[] = {"shown", "hidden", NULL};
static const char *const HIDDEN_FIRST[] = {"hidden", "shown", NULL};

static const TableEvent IGNORED = {.kind = TABLE_IGNORED}, HANDLED = {.kind = TABLE_HANDLED};

GameTable *game_table_with_preferences(Preferences *preferences, const Rules *rules, Color near,
                                       TableArrows arrows) {
    GameTable *table = memory_new(1, sizeof *table);
    table->rules = rules;
    table->preferences = preferences;
    table->look = data_look(rules);
    table->arrows = arrows;
    table->is_turned = rules->look->is_turned && near != rules->first_color;
    table->hides_coordinates = preferences_choice(preferences, "coordinates", SHOWN_FIRST);
    table->shows_danger = preferences_choice(preferences, "danger_squares", HIDDEN_FIRST);
    table->has_cursor = arrows == ARROWS_MOVE_CURSOR;
    table->cursor = rules->look->first_squares[near];
    table->hand = hand_new(rules);
    return table;
}

GameTable *game_table_new(App *app, const Rules *rules, Color near, TableArrows arrows) {
    return game_table_with_preferences(app_preferences(app), rules, near, arrows);
}

void game_table_free(GameTable *table) {
    if (!table) return;
    json_decref(table->look);
    free(table);
}

static TableEvent event_of(bool has_moved, const Move *move) {
    return has_moved ? (TableEvent){.kind = TABLE_MOVE, .move = *move} : HANDLED;
}

static TableEvent refuse_any_move(GameTable *table, const TableView *view) {
    hand_refuse(&table->hand, table_shows_the_end(view) ? "Not played: the game is over"
                                                        : "Not played: it is not your turn");
    return HANDLED;
}

static TableEvent point(GameTable *table, const TableView *view, int square) {
    if (!table->hand.move_count) return refuse_any_move(table, view);
    Move move = 0;
    table->choice = 0;
    return event_of(hand_point(&table->hand, square, &move), &move);
}

static TableEvent choose(GameTable *table, int choice) {
    Move move = 0;
    return event_of(hand_choose(&table->hand, choice, &move), &move);
}

static bool is_character(int key) { return key >= ' ' && key < PRESS_BACKSPACE; }

static bool begins_move(const GameTable *table, int key) {
    return is_character(key) && (strchr(table->rules->look->files, key) || strchr("kno", key) ||
                                 (key >= '0' && key <= '9') || (key >= 'A' && key <= 'Z'));
}

static TableEvent press_while_choosing(GameTable *table, int key) {
    const Hand *hand = &table->hand;
    int count = hand->choice_count;
    if (key == PRESS_ENTER) return choose(table, table->choice);
    if (key == PRESS_RIGHT || key == PRESS_DOWN || key == PRESS_TAB)
        table->choice = (table->choice + 1) % count;
    if (key == PRESS_LEFT || key == PRESS_UP || key == PRESS_BACK_TAB)
        table->choice = (table->choice + count - 1) % count;
    if (key == PRESS_BACKSPACE) hand_drop(&table->hand);
    for (int i = 0; i < count && is_character(key); i++)
        if (letters_lower(hand->gestures[hand->choices[i]].choice) == letters_lower((char)key))
            return choose(table, i);
    return HANDLED;
}

static TableEvent enter_typed(GameTable *table, const TableView *view) {
    if (!table->hand.move_count) return refuse_any_move(table, view);
    Move move = 0;
    return event_of(hand_enter_typed(&table->hand, &move), &move);
}

static void move_cursor(GameTable *table, int key) {
    int forward = table->is_turned ? -1 : 1;
    int column =
        table->cursor % BOARD_SIDE + forward * ((key == PRESS_RIGHT) - (key == PRESS_LEFT));
    int row = table->cursor / BOARD_SIDE + forward * ((key == PRESS_DOWN) - (key == PRESS_UP));
    if (column >= 0 && column < BOARD_SIDE && row >= 0 && row < BOARD_SIDE)
        table->cursor = row * BOARD_SIDE + column;
}

/* To the next square, in reading order, at which Enter does something. */
static void skip_cursor(GameTable *table, int key) {
    int step = (key == PRESS_TAB) != table->is_turned ? 1 : BOARD_SQUARES - 1;
    for (int i = 0; i < BOARD_SQUARES; i++) {
        table->cursor = (table->cursor + step) % BOARD_SQUARES;
        if (hand_can_use(&table->hand, table->cursor)) return;
    }
}

static TableEvent press_for_cursor(GameTable *table, const TableView *view, int key) {
    if (!table->hand.move_count) return IGNORED;
    if (key == PRESS_ENTER && (table->has_cursor || hand_must_pass(&table->hand)))
        return point(table, view, table->cursor);
    if (table->has_cursor) skip_cursor(table, key);
    table->has_cursor = true;
    return HANDLED;
}

static TableEvent press_setting(GameTable *table, int key) {
    const BoardLook *look = table->rules->look;
    if (key == 'l') {
        table->hides_coordinates = !table->hides_coordinates;
        preferences_set(table->preferences, "coordinates", SHOWN_FIRST[table->hides_coordinates]);
    } else if (key == 'z' && look->danger) {
        table->shows_danger = !table->shows_danger;
        preferences_set(table->preferences, "danger_squares", HIDDEN_FIRST[table->shows_danger]);
    } else if (key == 'v' && look->is_turned) {
        table->is_turned = !table->is_turned;
    } else {
        return IGNORED;
    }
    return HANDLED;
}

static TableEvent press_escape(GameTable *table) {
    if (!game_table_claims(table, PRESS_ESCAPE)) return IGNORED;
    if (hand_is_empty(&table->hand)) table->has_cursor = false;
    hand_drop(&table->hand);
    return HANDLED;
}

TableEvent game_table_key(GameTable *table, const TableView *view, int key) {
    Hand *hand = &table->hand;
    table_face(table, view);
    *hand->refusal = '\0';
    if (key == PRESS_ESCAPE) return press_escape(table);
    if (hand->choice_count) return press_while_choosing(table, key);
    if (*hand->typed && key == PRESS_ENTER) return enter_typed(table, view);
    if (key == PRESS_ENTER || key == PRESS_TAB || key == PRESS_BACK_TAB)
        return press_for_cursor(table, view, key);
    if (key == PRESS_BACKSPACE && !hand_is_empty(hand))
        hand_erase(hand);
    else if (*hand->typed ? is_character(key) : begins_move(table, key))
        hand_type(hand, (char)key);
    else if (key >= PRESS_UP && key <= PRESS_RIGHT && table->has_cursor)
        move_cursor(table, key);
    else
        return press_setting(table, key);
    return HANDLED;
}

TableEvent game_table_mouse(GameTable *table, const TableView *view, Mouse mouse) {
    table_face(table, view);
    if (mouse.action != MOUSE_CLICK) {
        if (mouse.target < TARGET_LIST) return IGNORED;
        move_list_scroll(&table->list, mouse.action == MOUSE_WHEEL_UP ? -1 : 1);
        return HANDLED;
    }
    if (mouse.target >= TARGET_SQUARES && mouse.target < TARGET_CHOICES) {
        table->cursor = mouse.target - TARGET_SQUARES;
        return point(table, view, table->cursor);
    }
    if (mouse.target >= TARGET_CHOICES && mouse.target < TARGET_LIST)
        return choose(table, mouse.target - TARGET_CHOICES);
    hand_drop(&table->hand);
    int ply_count = mouse.target - TARGET_LIST;
    if (ply_count < 1 || ply_count > view->sheet->game.ply_count) return IGNORED;
    return (TableEvent){.kind = TABLE_JUMP, .ply_count = ply_count};
}

bool game_table_could_type(GameTable *table, const TableView *view, char letter) {
    table_face(table, view);
    return hand_could_type(&table->hand, letter);
}

void game_table_type(GameTable *table, const char *letters) {
    for (; *letters; letters++) hand_type(&table->hand, *letters);
}

bool game_table_claims(const GameTable *table, int key) {
    if (key == PRESS_ESCAPE)
        return !hand_is_empty(&table->hand) || (table->arrows == ARROWS_STEP && table->has_cursor);
    return (*table->hand.typed || table->hand.choice_count) && key >= 'a' && key <= 'z';
}

static int add_keys(GameTable *table, int count, const KeyHelp *keys) {
    for (; keys && keys->label && count < TABLE_KEYS_MAX; keys++) table->keys[count++] = *keys;
    table->keys[count] = (KeyHelp){0};
    return count;
}

const KeyHelp *game_table_keys(GameTable *table, const TableView *view, const KeyHelp *own) {
    static const KeyHelp TYPING[] = {{"Enter", "play", "Play the move typed", PRESS_ENTER},
                                     {"Backspace", "erase", "Erase a character", PRESS_BACKSPACE},
                                     {"Esc", "cancel", "Drop what is typed", PRESS_ESCAPE},
                                     {0}};
    static const KeyHelp CHOOSING[] = {
        {"Left Right", "choose", "Choose a piece; or press its letter, or click it", 0},
        {"Enter", "promote", "Promote to the piece chosen", PRESS_ENTER},
        {"Esc", "cancel", "Put the piece back", PRESS_ESCAPE},
        {0}};
    static const KeyHelp STEPPING[] = {{"Esc", "step", "Put the cursor away", PRESS_ESCAPE}, {0}};
    static const KeyHelp NO_CURSOR[] = {{"Tab", "cursor", "Bring out the cursor", PRESS_TAB}, {0}};
    static const KeyHelp CURSOR[] = {
        {"Arrows", NULL, "Move the cursor, shown as > <", 0},
        {"Tab", NULL, "Take the cursor to the next square that makes a move", PRESS_TAB},
        {"Enter", NULL, "Pick up or play at the cursor; Esc puts a piece back", PRESS_ENTER},
        {0}};
    static const KeyHelp ALWAYS[] = {
        {"a-h, A-Z", NULL, "Type a move, then Enter. Write Q and R as capitals", 0},
        {"Click", NULL, "Pick up or play. ( ) is picked up, * a legal move, { } the hint", 0},
        {"l", "labels", "Show or hide the coordinates; remembered", 'l'},
        {0}};
    static const KeyHelp TURN[] = {{"v", "turn", "Turn the board round", 'v'}, {0}};
    static const KeyHelp DANGER[] = {
        {"z", "danger", "Mark the X (!) and C (?) squares next to an empty corner; remembered",
         'z'},
        {0}};
    table_face(table, view);
    if (table->hand.choice_count) return CHOOSING;
    if (*table->hand.typed) return TYPING;
    int count =
        add_keys(table, 0, table->has_cursor && table->arrows == ARROWS_STEP ? STEPPING : NULL);
    count = add_keys(table, count, own);
    count = add_keys(table, count, table->has_cursor ? CURSOR : NO_CURSOR);
    count = add_keys(table, count, ALWAYS);
    count = add_keys(table, count, table->rules->look->is_turned ? TURN : NULL);
    add_keys(table, count, table->rules->look->danger ? DANGER : NULL);
    return table->keys;
}
