#include "dashboards/terminal/table/move_list.h"

#include "engine/letters.h"

#include <stdio.h>

enum {
    NUMBER_WIDTH = 4,
    CELL_WIDTH = 13, /* A pointer, a move and the word "book". */
    PAIRS_WIDTH = NUMBER_WIDTH + 2 * CELL_WIDTH,
    SINGLE_NUMBER_WIDTH = 6,
    MOVE_WIDTH = 9,
    SCORE_WIDTH = 7,
    SOURCE_WIDTH = 10,
    SOURCES_WIDTH = SINGLE_NUMBER_WIDTH + MOVE_WIDTH + SCORE_WIDTH + SOURCE_WIDTH,
};

typedef struct {
    const TableView *view;
    Area area; /* Of no height, to measure. */
    int first_row, target;
    bool is_paired;
    int current_row; /* Found on the way. */
} Page;

static Style style_of(MoveSource source) {
    return source_is_book(source)       ? STYLE_GOOD
           : source == SOURCE_DEVIATION ? STYLE_WARNING
                                        : STYLE_TEXT;
}

static void draw_score(Area area, const Thought *thought, bool is_first_side) {
    char text[SCORESHEET_SCORE_SIZE];
    scoresheet_format_score(thought, is_first_side, text);
    draw_right(area, 0, STYLE_TEXT, text);
}

static void draw_move(const Page *page, Area cell, int ply, bool is_first_side) {
    const TableView *view = page->view;
    const ScoresheetNote *note = &view->sheet->notes[ply];
    bool is_current = ply + 1 == view->ply_count;
    area_set_target(cell, page->target + ply + 1);
    if (is_current) draw_text(cell, 0, 0, STYLE_ACCENT, area_glyph(cell, GLYPH_POINTER));
    int end = draw_text(cell, 1, 0, is_current ? STYLE_SELECTED : style_of(note->source),
                        view->sheet->texts[ply]);
    if (view->shows_sources && cell.width >= MOVE_WIDTH + SCORE_WIDTH + 2) {
        area_cut_left(&cell, MOVE_WIDTH);
        draw_score(area_cut_left(&cell, SCORE_WIDTH), &note->thought, is_first_side);
        draw_text(cell, 1, 0, STYLE_MUTED, SCORESHEET_SOURCE_NAMES[note->source]);
    } else if (source_is_book(note->source) && end < cell.width) {
        int room = cell.width - end;
        draw_text(cell, end, 0, STYLE_MUTED, room > 4 ? " book" : room > 1 ? " b" : "b");
    }
}

static void draw_rule(Area row, Style style, const char *words) {
    int end = draw_text(row, 0, 0, style, words) + 1;
    draw_repeat(row, end, 0, row.width - end, STYLE_MUTED, GLYPH_ACROSS);
}

static Area row_of(const Page *page, int row) {
    return area_row(page->area, row - page->first_row);
}

static void draw_ply(const Page *page, Area row, int ply, const Position *before, bool starts_row) {
    const Rules *rules = page->view->sheet->game.rules;
    bool is_first_side = rules->mover(before) == rules->first_color;
    bool is_roomy = !page->is_paired && row.width >= SINGLE_NUMBER_WIDTH + MOVE_WIDTH;
    Area number = area_cut_left(&row, is_roomy ? SINGLE_NUMBER_WIDTH : NUMBER_WIDTH);
    if (starts_row && (is_first_side || is_roomy || page->is_paired))
        draw_format(number, 0, 0, STYLE_MUTED, "%d%s", rules->move_number(before),
                    is_first_side || page->is_paired ? "." : "...");
    if (page->is_paired) row = area_part(row, is_first_side ? 0 : CELL_WIDTH, 0, CELL_WIDTH, 1);
    draw_move(page, row, ply, is_first_side);
}

/* Returns how many rows there are. */
static int draw_rows(Page *page) {
    const Game *game = &page->view->sheet->game;
    const Rules *rules = game->rules;
    Position position = game->start;
    int row = -1;
    for (int ply = 0; ply < game->ply_count; ply++) {
        bool branches = ply + 1 == page->view->branch_ply;
        if (branches) draw_rule(row_of(page, ++row), STYLE_WARNING, "Branch");
        bool starts_row =
            !ply || branches || !page->is_paired || rules->mover(&position) == rules->first_color;
        row += starts_row;
        if (ply + 1 == page->view->ply_count) page->current_row = row;
        if (row_of(page, row).height) draw_ply(page, row_of(page, row), ply, &position, starts_row);
        rules->play(&position, game->moves[ply]);
    }
    return row + 1;
}

static void draw_heading(Area row, const TableView *view) {
    char heading[32] = "Moves";
    if (view->shows_sources && row.width >= SOURCES_WIDTH)
        snprintf(heading, sizeof heading, "Moves, scored for %s",
                 letters_of_side(view->sheet->game.rules->first_color));
    draw_rule(row, STYLE_ACCENT, heading);
}

/* With a row to spare on either side, if there is room. */
static void follow(MoveList *list, int row, int height) {
    int margin = height > 2;
    if (list->first_row > row - margin) list->first_row = row - margin;
    if (list->first_row < row + margin - height + 1) list->first_row = row + margin - height + 1;
}

void move_list_draw(MoveList *list, Area area, const TableView *view, int target) {
    area_set_target(area, target);
    draw_heading(area_cut_top(&area, 1), view);
    Page page = {.view = view,
                 .area = area_part(area, 0, 0, area.width - 1, 0),
                 .target = target,
                 .is_paired = !view->shows_sources && area.width > PAIRS_WIDTH};
    int rows = draw_rows(&page);
    if (!rows) draw_text(area, 0, 0, STYLE_MUTED, "None yet");
    if (list->followed_ply != view->ply_count || list->followed_height != area.height)
        follow(list, page.current_row, area.height);
    list->followed_ply = view->ply_count;
    list->followed_height = area.height;
    if (list->first_row > rows - area.height) list->first_row = rows - area.height;
    if (list->first_row < 0) list->first_row = 0;

    page.first_row = list->first_row;
    page.area = area_part(area, 0, 0, area.width - 1, area.height);
    draw_rows(&page);
    draw_scroll_bar(area, list->first_row, area.height, rows);
}

void move_list_scroll(MoveList *list, int rows) { list->first_row += rows; }
