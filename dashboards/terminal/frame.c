#include "dashboards/terminal/frame.h"

#include "dashboards/terminal/help_screen.h"

#include <stdio.h>

enum { CRUMB_GAP = 3, HINT_GAP = 2, NOTICE_ROWS_MAX = 4 };

static void draw_too_small(Area area) {
    char text[96];
    snprintf(text, sizeof text, "It is %d by %d. Make it at least %d by %d, or press q.",
             area.width, area.height, FRAME_WIDTH_MIN, FRAME_HEIGHT_MIN);
    draw_message(area, STYLE_WARNING, "Terminal too small", text);
}

static const char *title_of(Screen *screen) { return screen->type->title(screen); }

/* How wide the breadcrumbs are, if none may be wider than `most`. */
static int crumbs_width(const Frame *frame, Area row, int most) {
    int total = -CRUMB_GAP;
    for (int i = 0; i < frame->depth; i++) {
        int width = draw_width(row, title_of(frame->screens[i]));
        total += CRUMB_GAP + (width < most ? width : most);
    }
    return total;
}

static void draw_crumbs(const Frame *frame, Area row) {
    draw_fill(row, STYLE_BAR);
    int most = row.width;
    const char *corner = frame->status ? frame->status : "Arbiter";
    int corner_width = draw_width(row, corner) + 2;
    if (frame->status || crumbs_width(frame, row, most) + 2 + corner_width <= row.width)
        draw_text(area_cut_right(&row, corner_width), 1, 0,
                  frame->status ? STYLE_BAR_KEY : STYLE_BAR, corner);
    while (most > 1 && crumbs_width(frame, row, most) > row.width - 2) most--;
    for (int i = 0, x = 1; i < frame->depth; i++) {
        bool is_top = i == frame->depth - 1;
        int width = draw_text(area_part(row, x, 0, most, 1), 0, 0,
                              is_top ? STYLE_BAR_KEY : STYLE_BAR, title_of(frame->screens[i]));
        if (is_top) break;
        area_set_key(area_part(row, x, 0, width, 1), PRESS_CRUMB + i);
        draw_text(row, x + width + 1, 0, STYLE_BAR, area_glyph(row, GLYPH_CRUMB));
        x += width + CRUMB_GAP;
    }
}

static int hint_width(Area row, const KeyHelp *key) {
    return draw_width(row, key->label) + 1 + draw_width(row, key->brief) + HINT_GAP;
}

static void draw_hint(Area place, const KeyHelp *key) {
    int x = draw_text(place, 1, 0, STYLE_BAR_KEY, key->label);
    draw_text(place, x + 1, 0, STYLE_BAR, key->brief);
    area_set_key(place, key->key);
}

static bool is_claimed(const Frame *frame, const KeyHelp *key) {
    Screen *top = frame->screens[frame->depth - 1];
    return !frame->dialog && top->type->claims && top->type->claims(top, key->key);
}

/* The ways out and to the help show whenever they work; the screen's keys get the room left. */
static void draw_footer(const Frame *frame, Area row) {
    static const KeyHelp BACK = {"Esc", "back", NULL, PRESS_ESCAPE},
                         QUIT = {"q", "quit", NULL, 'q'}, HELP = {"?", "keys", NULL, '?'},
                         THEME = {"t", "theme", NULL, 't'};
    Screen *top = frame->screens[frame->depth - 1];
    draw_fill(row, STYLE_BAR);
    const KeyHelp *way_out = frame->depth > 1 || frame->dialog ? &BACK : &QUIT;
    if (!is_claimed(frame, way_out))
        draw_hint(area_cut_right(&row, hint_width(row, way_out)), way_out);
    if (!frame->dialog && !help_screen_is(top) && !is_claimed(frame, &HELP))
        draw_hint(area_cut_right(&row, hint_width(row, &HELP)), &HELP);
    for (const KeyHelp *key = frame->dialog ? dialog_keys(frame->dialog) : top->type->keys(top);
         key->label; key++) {
        if (!key->brief) continue;
        if (hint_width(row, key) > row.width) return;
        draw_hint(area_cut_left(&row, hint_width(row, key)), key);
    }
    if (!frame->dialog && !is_claimed(frame, &THEME) && hint_width(row, &THEME) <= row.width)
        draw_hint(area_cut_right(&row, hint_width(row, &THEME)), &THEME);
}

static void draw_outage(Area area, const char *reason) {
    static const char HEADING[] = "The database is not answering";
    static const char OUTLOOK[] = "This screen goes on by itself when it is back.";
    Area ruler = panel_ruler(area);
    int reason_rows = draw_wrapped(ruler, 0, STYLE_TEXT, reason);
    int top_rows = draw_wrapped(ruler, 1, STYLE_TEXT, OUTLOOK) + 1;
    Area inside = panel_draw(area, STYLE_WARNING, top_rows + reason_rows);
    draw_text(inside, 0, 0, STYLE_WARNING, HEADING);
    draw_wrapped(inside, 1, STYLE_TEXT, OUTLOOK);
    draw_wrapped(inside, top_rows, STYLE_MUTED, reason);
}

static void draw_notice(Area area, Style style, const char *notice) {
    int rows = draw_wrapped(area_part(area, 1, 0, area.width - 2, 0), 0, style, notice);
    if (rows > NOTICE_ROWS_MAX) rows = NOTICE_ROWS_MAX;
    Area place = area_part(area, 0, area.height - rows, area.width, rows);
    draw_fill(place, STYLE_TEXT);
    draw_wrapped(area_part(place, 1, 0, place.width - 2, rows), 0, style, notice);
}

void frame_draw(const Frame *frame, Area area) {
    if (!frame_fits(area)) {
        draw_too_small(area);
        return;
    }
    Screen *top = frame->screens[frame->depth - 1];
    Area body = area_part(area, 0, 1, area.width, area.height - 2);
    top->type->draw(top, body);
    draw_crumbs(frame, area_row(area, 0));
    if (frame->outage && !help_screen_is(top)) draw_outage(body, frame->outage);
    if (frame->notice) draw_notice(body, frame->notice_style, frame->notice);
    if (frame->dialog) {
        area_set_target(area, 0);
        dialog_draw(frame->dialog, body);
    }
    draw_footer(frame, area_row(area, area.height - 1));
}
