#include "dashboards/terminal/run/game_panel.h"

#include "analytics/json_member.h"
#include "engine/board_look.h"

#include <inttypes.h>
#include <stdio.h>

enum { LAST_MOVES = 10, MOVE_ROWS = LAST_MOVES / 2 + 1, NUMBER_WIDTH = 5, MOVE_WIDTH = 8 };

static const json_t *move_at(const BoardScene *scene, int index) {
    return json_array_get(scene->moves, (size_t)index);
}

/* Whose turn it is, or who has won, stands out. */
static void draw_player(Area row, const BoardScene *scene, const char *side) {
    if (!scene->game) return;
    const json_t *discs = json_object_get(scene->board, "discs");
    if (json_is_object(discs)) {
        Area count = area_cut_right(&row, 3);
        draw_format(count, 0, 0, STYLE_STRONG, "%3d", (int)json_integer_at(discs, side));
    }
    bool is_over = scene->kind == SCENE_OVER;
    Style style = STYLE_TEXT;
    if (is_over && json_text_is(scene->game, "result", side)) style = STYLE_GOOD;
    if (!is_over && json_text_is(scene->board, "mover", side)) style = STYLE_STRONG;
    draw_format(row, 0, 0, STYLE_MUTED, "%c", board_side_letter(row, scene->look, side));
    draw_text(row, 2, 0, style, json_text_at(scene->game, side));
}

/* In a few columns: `live`, `12/80` or `1-0`. Returns the column after it. */
static int draw_state(Area area, int x, const BoardScene *scene) {
    switch (scene->kind) {
    case SCENE_LIVE:
        return draw_format(area, x, 0, STYLE_GOOD, "%s live", area_glyph(area, GLYPH_LIVE));
    case SCENE_REPLAY:
        return draw_format(area, x, 0, STYLE_MUTED, "replay %d/%zu", scene->ply,
                           json_array_size(scene->moves));
    case SCENE_OVER:
        return draw_text(area, x, 0, STYLE_ACCENT, json_text_at(scene->game, "result_text"));
    case SCENE_STOPPED: return draw_text(area, x, 0, STYLE_MUTED, "no result yet");
    case SCENE_MISSING: return draw_text(area, x, 0, STYLE_MUTED, "not stored");
    case SCENE_NONE: break;
    }
    return x;
}

/* Writes the state into the bottom edge of a box, with a space on either side. */
static void draw_state_in_edge(Area edge, const BoardScene *scene) {
    Area inside = area_part(edge, 2, 0, edge.width - 3, 1);
    int end = draw_state(inside, 1, scene);
    if (end == 1) return;
    draw_text(inside, 0, 0, STYLE_TEXT, " ");
    draw_text(inside, end, 0, STYLE_TEXT, " ");
}

void game_panel_draw_cell(Area area, const BoardScene *scene, bool is_selected) {
    char title[48];
    snprintf(title, sizeof title, "%s%sGame %" PRId64,
             is_selected ? area_glyph(area, GLYPH_POINTER) : "", is_selected ? " " : "",
             scene->number);
    Area inside =
        draw_box(area, is_selected ? STYLE_ACCENT : STYLE_MUTED, scene->number ? title : NULL);
    if (!scene->number) {
        draw_centred(inside, inside.height / 2, STYLE_MUTED, "no game yet");
        return;
    }
    inside = area_part(inside, 1, 0, inside.width - 2, inside.height);
    draw_player(area_cut_top(&inside, 1), scene, scene_far_side(scene));
    board_draw(area_cut_top(&inside, BOARD_SIDE), (SquareSize){2, 1}, scene->look, scene->board);
    draw_player(area_cut_top(&inside, 1), scene, scene_near_side(scene));
    draw_text(inside, 0, 0, STYLE_MUTED,
              scene->kind == SCENE_OVER
                  ? json_text_at(scene->game, "termination_text")
                  : json_text_at(move_at(scene, scene->move_count - 1), "label"));
    draw_state_in_edge(area_row(area, CELL_HEIGHT - 1), scene);
}

static void draw_side(Area area, const BoardScene *scene, const char *side) {
    enum { CAPTURED_WIDTH = 16 };
    area_cut_left(&area, BOARD_LABEL_COLUMNS);
    const json_t *captured = json_object_get(scene->board, "captured");
    if (json_is_object(captured)) {
        Area room = area.height > 1 ? area_row(area, 1) : area_cut_right(&area, CAPTURED_WIDTH);
        board_draw_pieces(area_part(room, 2, 0, room.width, 1), scene->look,
                          json_text_at(captured, side));
    }
    draw_player(area_row(area, 0), scene, side);
}

void game_panel_draw_board(Area area, const BoardScene *scene, const SingleLayout *layout) {
    draw_side(area_cut_top(&area, layout->player_rows), scene, scene_far_side(scene));
    Area board = area_cut_top(&area, layout->height - 2 * layout->player_rows);
    board_draw_labelled(board, layout->square, scene->look, scene->board);
    draw_side(area_cut_top(&area, layout->player_rows), scene, scene_near_side(scene));
}

static void draw_moves(Area area, const BoardScene *scene) {
    int first = scene->move_count > LAST_MOVES ? scene->move_count - LAST_MOVES : 0;
    for (int i = first, y = -1; i < scene->move_count; i++) {
        const json_t *move = move_at(scene, i);
        bool is_reply = !json_text_is(move, "color", scene_near_side(scene));
        if (i == first || !is_reply)
            draw_format(area, 0, ++y, STYLE_MUTED, "%d.",
                        (int)json_integer_at(move, "move_number"));
        draw_text(area, NUMBER_WIDTH + is_reply * MOVE_WIDTH, y,
                  i == scene->move_count - 1 ? STYLE_ACCENT : STYLE_TEXT,
                  json_text_at(move, "move"));
    }
}

static void draw_standing(Area area, const BoardScene *scene) {
    if (scene->kind == SCENE_OVER)
        draw_wrapped(area, 0, STYLE_TEXT, json_text_at(scene->game, "outcome_text"));
    else if (scene->board)
        draw_format(area, 0, 0, STYLE_TEXT, "%s to move",
                    json_text_is(scene->board, "mover", "white") ? "White" : "Black");
}

int game_panel_draw_details(Area area, const BoardScene *scene) {
    int height = area.height;
    bool is_narrow = area.width < 34;
    if (!scene->number) {
        draw_text(area, 0, 0, STYLE_MUTED, "No game yet");
    } else {
        int x = draw_format(area, 0, 0, STYLE_STRONG, "Game %" PRId64, scene->number);
        draw_state(area_row(area, is_narrow), is_narrow ? 0 : x + 2, scene);
    }
    area_cut_top(&area, 1 + is_narrow);
    draw_standing(area_cut_top(&area, 1 + is_narrow), scene);

    bool is_stored = scene->kind == SCENE_REPLAY || scene->kind == SCENE_OVER;
    const char *duration = json_text_at(scene->game, is_stored ? "duration_text" : "elapsed_text");
    if (*duration)
        draw_text(area, draw_text(area, 0, 0, STYLE_MUTED, "Duration "), 0, STYLE_TEXT, duration);
    area_cut_top(&area, 2);
    draw_text(area_cut_top(&area, 1), 0, 0, STYLE_ACCENT, "Last moves");
    draw_moves(area_cut_top(&area, MOVE_ROWS), scene);
    return height - area.height;
}
