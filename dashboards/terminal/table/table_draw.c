#include "analytics/ending_words.h"
#include "analytics/json_member.h"
#include "base/buffer.h"
#include "dashboards/data/board.h"
#include "dashboards/terminal/board.h"
#include "dashboards/terminal/table/table_state.h"
#include "engine/letters.h"

enum {
    SIDE_GAP = 2,
    SIDE_WIDTH_MIN = 33, /* With less, the screen's text goes under the board. */
    SIDE_WIDTH_MAX = 60,
    FOOT_ROWS = 3, /* The status, the entry, and one for a notice. */
    LIST_ROWS_MIN = 4,
};

typedef struct {
    SquareSize square;
    Area board; /* With both players. */
    Area side, foot;
    bool is_narrow;
} Layout;

static Layout lay_out(Area area) {
    static const SquareSize SIZES[] = {{7, 3}, {5, 2}, {3, 1}};
    Layout layout = {0};
    int width = 0, height = 0;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        layout.square = SIZES[i];
        width = BOARD_LABEL_COLUMNS + BOARD_SIDE * SIZES[i].width;
        height = BOARD_SIDE * SIZES[i].height + BOARD_LABEL_ROWS + COLOR_COUNT;
        layout.is_narrow = 1 + width + SIDE_GAP + SIDE_WIDTH_MIN > area.width;
        if (!layout.is_narrow && height + FOOT_ROWS <= area.height) break;
    }
    int spare = area.width - width - SIDE_GAP - SIDE_WIDTH_MAX;
    int left = spare > 2 ? spare / 2 : !layout.is_narrow;
    int top = layout.is_narrow ? 0 : (area.height - height - FOOT_ROWS) / 3;
    area = area_part(area, left, top, width + SIDE_GAP + SIDE_WIDTH_MAX, area.height);
    layout.side = area_cut_top(&area, height);
    layout.board = area_cut_left(&layout.side, width);
    area_cut_left(&layout.side, layout.is_narrow ? 1 : SIDE_GAP);
    layout.foot = area;
    return layout;
}

int game_table_panel_width(Area area) {
    Layout layout = lay_out(area);
    return layout.is_narrow ? layout.foot.width : layout.side.width;
}

static json_t *describe_board(const TableView *view) {
    const Game *game = &view->sheet->game;
    if (!view->ply_count) return data_board(game->rules, &game->start);
    Position before = scoresheet_position(view->sheet, view->ply_count - 1);
    return data_board_after(game->rules, &before, game->moves[view->ply_count - 1]);
}

static BoardMarks marks_of(const GameTable *table, const TableView *view) {
    const Hand *hand = &table->hand;
    const BoardLook *look = table->rules->look;
    BoardMarks marks = {.is_turned = table->is_turned,
                        .hides_labels = table->hides_coordinates,
                        .first_target = TARGET_SQUARES};
    for (int square = 0; square < BOARD_SQUARES; square++) {
        if (hand_can_land(hand, square)) marks.squares[square] |= MARK_TARGET;
        if (!table->shows_danger || !look->danger) continue;
        Danger danger = look->danger(&hand->position, square);
        if (danger)
            marks.squares[square] |= danger == DANGER_GREAT ? MARK_GREAT_DANGER : MARK_DANGER;
    }
    if (hand->picked >= 0) marks.squares[hand->picked] |= MARK_PICKED;
    if (table->has_cursor && !(table_shows_the_end(view) && !hand->move_count))
        marks.squares[table->cursor] |= MARK_CURSOR;
    if (view->has_hint) {
        Gesture hint = look->gesture(&hand->position, view->hint);
        int to = hint.also_to >= 0 ? hint.also_to : hint.to;
        if (hint.from >= 0) marks.squares[hint.from] |= MARK_HINT;
        if (to >= 0) marks.squares[to] |= MARK_HINT;
    }
    return marks;
}

static int captured_width(const char *letters) {
    int width = 0;
    for (const char *c = letters; *c; c++)
        width += c == letters || c[-1] != *c ? 2 : c == letters + 1 || c[-2] != *c;
    return width;
}

static void draw_player(const GameTable *table, Area row, const TableView *view,
                        const json_t *board, Color color) {
    const char *side = COLOR_NAMES[color];
    bool is_over = table_shows_the_end(view);
    bool is_mover = !is_over && json_text_is(board, "mover", side);
    bool has_won = is_over && view->sheet->outcome.result == result_won_by(color);
    const json_t *discs = json_object_get(board, "discs");
    if (json_is_object(discs))
        draw_format(area_cut_right(&row, 3), 0, 0, STYLE_STRONG, "%3d",
                    (int)json_integer_at(discs, side));
    const char *captured = json_text_at(json_object_get(board, "captured"), side);
    board_draw_pieces(area_cut_right(&row, captured_width(captured)), table->look, captured);
    area_cut_right(&row, 1);
    if (is_mover) draw_text(row, 0, 0, STYLE_ACCENT, area_glyph(row, GLYPH_POINTER));
    draw_format(row, 2, 0, STYLE_MUTED, "%c", board_side_letter(row, table->look, side));
    draw_text(row, 4, 0,
              has_won    ? STYLE_GOOD
              : is_mover ? STYLE_STRONG
                         : STYLE_TEXT,
              view->players[color]);
}

static void draw_board(const GameTable *table, const Layout *layout, const TableView *view,
                       const json_t *board) {
    Color first = table->rules->first_color, near = table->is_turned ? color_other(first) : first;
    Area area = layout->board;
    BoardMarks marks = marks_of(table, view);
    draw_player(table, area_cut_top(&area, 1), view, board, color_other(near));
    board_draw_marked(area_cut_top(&area, area.height - 1), layout->square, table->look, board,
                      &marks);
    draw_player(table, area, view, board, near);
}

static void add_result(Buffer *text, const Scoresheet *sheet) {
    const Rules *rules = sheet->game.rules;
    int discs[COLOR_COUNT];
    if (rules->count_discs) rules->count_discs(&sheet->game.position, discs);
    ending_add_verdict(text, sheet->outcome, rules->count_discs ? discs : NULL);
}

static void add_standing(Buffer *text, const GameTable *table, const TableView *view,
                         const json_t *board) {
    if (view->status)
        buffer_add_text(text, view->status);
    else if (table_shows_the_end(view))
        add_result(text, view->sheet);
    else
        buffer_add_format(text, "%s to move",
                          letters_of_side(table->rules->mover(&table->hand.position)));
    if (!table_shows_the_end(view) && json_is_integer(json_object_get(board, "check")))
        buffer_add_text(text, " (in check)");
}

/* The last move, which is a notice if it was a pass. */
static Style add_last_move(Buffer *text, const TableView *view) {
    if (!view->ply_count) return STYLE_MUTED;
    const Rules *rules = view->sheet->game.rules;
    Position before = scoresheet_position(view->sheet, view->ply_count - 1);
    Move pass = 0;
    if (rules->must_pass && rules->must_pass(&before, &pass)) {
        buffer_add_format(text, "%s had no move and passed",
                          letters_of_side(rules->mover(&before)));
        return STYLE_WARNING;
    }
    json_t *label = data_move_label(rules, &before, view->sheet->texts[view->ply_count - 1]);
    buffer_add_format(text, "Last move %s", json_string_value(label));
    json_decref(label);
    return STYLE_MUTED;
}

/* Each of these returns the row after what it drew. */
static int draw_status(const GameTable *table, Area area, const TableView *view,
                       const json_t *board) {
    enum { GAP = 3 };
    Buffer standing = {0}, last = {0};
    add_standing(&standing, table, view, board);
    Style last_style = add_last_move(&last, view);
    int y = draw_wrapped(area, 0, table_shows_the_end(view) ? STYLE_ACCENT : STYLE_STRONG,
                         buffer_text(&standing));
    int x = draw_width(area, buffer_text(&standing)) + GAP;
    if (x + draw_width(area, buffer_text(&last)) <= area.width)
        draw_text(area, x, 0, last_style, buffer_text(&last));
    else if (last_style == STYLE_WARNING)
        y = draw_wrapped(area, y, last_style, buffer_text(&last));
    buffer_free(&last);
    buffer_free(&standing);
    return y;
}

static int draw_choices(const GameTable *table, Area area, int y) {
    const Hand *hand = &table->hand;
    int x = draw_text(area, 0, y, STYLE_ACCENT, "Promote to");
    for (int i = 0; i < hand->choice_count; i++) {
        char letter = hand->gestures[hand->choices[i]].choice;
        const char *name = json_text_at(
            json_object_get(json_object_get(table->look, "pieces"), (char[]){letter, '\0'}),
            "name");
        int width = draw_width(area, name) + 4;
        if (x + width > area.width) x = 0, y++;
        Area button = area_part(area, x, y, width, 1);
        bool is_chosen = i == table->choice;
        if (is_chosen) draw_text(button, 1, 0, STYLE_ACCENT, area_glyph(area, GLYPH_POINTER));
        draw_format(button, 2, 0, is_chosen ? STYLE_SELECTED : STYLE_TEXT, "%c %s",
                    letters_upper(letter), name);
        area_set_target(button, TARGET_CHOICES + i);
        x += width;
    }
    return y + 1;
}

static int draw_entry(const GameTable *table, Area area, int y, const TableView *view) {
    const Hand *hand = &table->hand;
    const Rules *rules = table->rules;
    if (hand->choice_count) return draw_choices(table, area, y);
    if (*hand->refusal) return draw_wrapped(area, y, STYLE_BAD, hand->refusal);
    if (*hand->typed) {
        int x = draw_text(area, 0, y, STYLE_ACCENT, "Move: ");
        draw_text(area, draw_text(area, x, y, STYLE_STRONG, hand->typed), y, STYLE_SELECTED, " ");
    } else if (hand_must_pass(hand)) {
        draw_format(area, 0, y, STYLE_WARNING, "%s has no move; Enter passes",
                    letters_of_side(rules->mover(&hand->position)));
    } else if (view->has_hint) {
        char text[MOVE_TEXT_SIZE];
        rules->format_move(&hand->position, view->hint, text);
        draw_format(area, 0, y, STYLE_GOOD, "Hint: %s", text);
    } else if (hand->picked >= 0) {
        draw_text(area, 0, y, STYLE_MUTED, "Choose a marked square; Esc puts it back");
    } else if (hand->move_count) {
        enum { ROOMY = 72 };
        draw_format(area, 0, y, STYLE_MUTED,
                    area.width < ROOMY ? "Type (%s) or click"
                                       : "Type a move (%s) and Enter, click, or use the cursor",
                    rules->look->move_examples);
    }
    return y + 1;
}

Area game_table_draw(GameTable *table, Area area, const TableView *view, int panel_rows) {
    table_face(table, view);
    Layout layout = lay_out(area);
    json_t *board = describe_board(view);
    draw_board(table, &layout, view, board);
    int foot_rows =
        draw_entry(table, layout.foot, draw_status(table, layout.foot, view, board), view);
    json_decref(board);

    Area panel = area_part(layout.foot, 0, foot_rows, layout.foot.width, panel_rows);
    if (!layout.is_narrow) {
        int most = layout.side.height - LIST_ROWS_MIN;
        panel = area_cut_top(&layout.side, panel_rows < most ? panel_rows : most);
        area_cut_top(&layout.side, panel_rows > 0 && panel_rows < most);
    }
    move_list_draw(&table->list, layout.side, view, TARGET_LIST);
    return panel;
}
