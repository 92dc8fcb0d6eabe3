#include "dashboards/terminal/review/panel.h"

#include "dashboards/terminal/review/words.h"

#include <inttypes.h>

enum { ROW_PLACE, ROW_MOVE, ROW_ENDING, ROW_HINT, ROW_PLAYOUTS };

static void add_place(Buffer *out, const Lines *lines) {
    const Scoresheet *sheet = lines_sheet(lines);
    buffer_add_format(out, "Ply %d of %d", lines->ply, sheet->game.ply_count);
    if (!lines->depth) return;
    buffer_add_text(out, ", branch ");
    review_add_move(out, sheet, lines->lines[lines->depth].fork);
}

static void add_playouts(Buffer *out, const Playouts *playouts) {
    if (!playouts->run_id) return;
    const char *state = playouts->runner ? "playing" : *playouts->failure.text ? "stopped" : "done";
    buffer_add_format(out, "What if (run %" PRId64 "): %s", playouts->run_id, state);
}

/* Half a figure would mislead, so those that do not fit are left out. */
static void shorten(Buffer *facts, int width) {
    for (size_t end = facts->length; (int)facts->length > width && end > 1; end--)
        if (memcmp(facts->data + end - 2, ", ", 2) == 0) facts->length = end - 2;
}

void review_panel_draw(Area area, const Lines *lines, const ReviewAnalysis *analysis,
                       const Playouts *playouts) {
    static const int LEAST_URGENT[] = {ROW_PLAYOUTS, ROW_MOVE, ROW_PLACE, ROW_ENDING};
    const Style styles[REVIEW_PANEL_ROWS] = {lines->depth ? STYLE_WARNING : STYLE_MUTED, STYLE_TEXT,
                                             STYLE_GOOD, STYLE_ACCENT, STYLE_MUTED};
    Buffer rows[REVIEW_PANEL_ROWS] = {0};
    add_place(&rows[ROW_PLACE], lines);
    if (lines->ply) review_add_last_move(&rows[ROW_MOVE], lines);
    analysis_add_ending(&rows[ROW_ENDING], analysis, lines);
    analysis_add_hint(&rows[ROW_HINT], analysis, lines);
    add_playouts(&rows[ROW_PLAYOUTS], playouts);

    int count = 0;
    for (int i = 0; i < REVIEW_PANEL_ROWS; i++) count += rows[i].length > 0;
    for (size_t i = 0; i < COUNT_OF(LEAST_URGENT) && count > area.height; i++) {
        count -= rows[LEAST_URGENT[i]].length > 0;
        rows[LEAST_URGENT[i]].length = 0;
    }
    for (int i = 0, y = 0; i < REVIEW_PANEL_ROWS; i++) {
        shorten(&rows[i], area.width);
        if (rows[i].length) draw_text(area, 0, y++, styles[i], buffer_text(&rows[i]));
        buffer_free(&rows[i]);
    }
}
