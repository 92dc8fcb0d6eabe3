#include "dashboards/terminal/draw.h"

#include "base/memory.h"
#include "dashboards/terminal/canvas.h"
#include "dashboards/terminal/spelling.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_WIDTH_MAX = 64 };

static int width_of(const wchar_t *text) {
    int width = 0;
    while (*text) width += spelling_width(*text++);
    return width;
}

/* How many of the first characters fit in `room` columns. */
static size_t count_fitting(const wchar_t *text, int room) {
    size_t count = 0;
    while (text[count] && (room -= spelling_width(text[count])) >= 0) count++;
    return count;
}

static int put_characters(Area area, int x, int y, Style style, const wchar_t *text, size_t count) {
    CanvasCell *last = NULL;
    for (size_t i = 0; i < count; i++) {
        int width = spelling_width(text[i]);
        if (!width) {
            if (last && wcslen(last->text) < CELL_CHARACTERS_MAX)
                last->text[wcslen(last->text)] = text[i];
        } else if (x >= 0 && x + width <= area.width && y >= 0 && y < area.height) {
            canvas_put(area.canvas, area.x + x, area.y + y, text[i], style);
            last = canvas_cell(area.canvas, area.x + x, area.y + y);
        }
        x += width;
    }
    return x;
}

int draw_width(Area area, const char *text) {
    wchar_t *spelled = spelling_of(text, area_has_unicode(area));
    int width = width_of(spelled);
    free(spelled);
    return width;
}

int draw_text(Area area, int x, int y, Style style, const char *text) {
    if (x >= area.width) return x;
    wchar_t *spelled = spelling_of(text, area_has_unicode(area));
    bool is_cut = width_of(spelled) > area.width - x;
    x = put_characters(area, x, y, style, spelled, count_fitting(spelled, area.width - x - is_cut));
    free(spelled);
    if (is_cut) draw_repeat(area, x++, y, 1, style, GLYPH_ELLIPSIS);
    return x;
}

int draw_format(Area area, int x, int y, Style style, const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return draw_text(area, x, y, style, text);
}

static int spare_columns(Area area, const char *text) {
    int spare = area.width - draw_width(area, text);
    return spare > 0 ? spare : 0;
}

int draw_right(Area area, int y, Style style, const char *text) {
    int x = spare_columns(area, text);
    draw_text(area, x, y, style, text);
    return x;
}

int draw_centred(Area area, int y, Style style, const char *text) {
    int x = spare_columns(area, text) / 2;
    draw_text(area, x, y, style, text);
    return x;
}

static int draw_paragraph(Area area, int y, Style style, const wchar_t *text) {
    do {
        size_t fitting = count_fitting(text, area.width), count = fitting;
        while (text[fitting] && count && text[count] != L' ') count--;
        if (!count) count = fitting ? fitting : *text != 0;
        put_characters(area, 0, y++, style, text, count);
        text += count + (text[count] == L' ');
    } while (*text);
    return y;
}

int draw_wrapped(Area area, int y, Style style, const char *text) {
    while (text && *text) {
        size_t length = strcspn(text, "\n");
        char *line = memory_text_part(text, length);
        wchar_t *spelled = spelling_of(line, area_has_unicode(area));
        y = draw_paragraph(area, y, style, spelled);
        free(spelled);
        free(line);
        text += length + (text[length] == '\n');
    }
    return y;
}

void draw_fill(Area area, Style style) {
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            canvas_put(area.canvas, area.x + x, area.y + y, L' ', style);
}

void draw_repeat(Area area, int x, int y, int count, Style style, Glyph glyph) {
    wchar_t *spelled = spelling_of(area_glyph(area, glyph), area_has_unicode(area));
    for (int i = 0; i < count; i++) put_characters(area, x + i, y, style, spelled, 1);
    free(spelled);
}

Area draw_box(Area area, Style style, const char *title) {
    int right = area.width - 1, bottom = area.height - 1;
    draw_repeat(area, 1, 0, right, style, GLYPH_ACROSS);
    draw_repeat(area, 1, bottom, right, style, GLYPH_ACROSS);
    for (int y = 0; y <= bottom; y++) {
        draw_repeat(area, 0, y, 1, style,
                    !y            ? GLYPH_TOP_LEFT
                    : y == bottom ? GLYPH_BOTTOM_LEFT
                                  : GLYPH_DOWN);
        draw_repeat(area, right, y, 1, style,
                    !y            ? GLYPH_TOP_RIGHT
                    : y == bottom ? GLYPH_BOTTOM_RIGHT
                                  : GLYPH_DOWN);
    }
    if (title && *title && area.width > 6) {
        draw_text(area, 2, 0, style, " ");
        int end = draw_text(area_part(area, 0, 0, area.width - 3, 1), 3, 0,
                            style == STYLE_MUTED ? STYLE_STRONG : style, title);
        draw_text(area, end, 0, style, " ");
    }
    return area_part(area, 1, 1, area.width - 2, area.height - 2);
}

void draw_progress(Area area, Style style, double share) {
    int full = share >= 1 ? area.width : share > 0 ? (int)(share * area.width) : 0;
    draw_repeat(area, 0, 0, full, style, GLYPH_BAR_FULL);
    draw_repeat(area, full, 0, area.width - full, style == STYLE_SELECTED ? style : STYLE_MUTED,
                GLYPH_BAR_EMPTY);
}

void draw_scroll_bar(Area area, int first, int shown, int count) {
    if (count <= shown) return;
    int length = area.height * shown / count;
    if (length < 1) length = 1;
    int top = (int)((int64_t)(area.height - length) * first / (count - shown));
    for (int y = 0; y < area.height; y++) {
        bool is_thumb = y >= top && y < top + length;
        draw_repeat(area, area.width - 1, y, 1, is_thumb ? STYLE_ACCENT : STYLE_MUTED,
                    is_thumb ? GLYPH_THUMB : GLYPH_DOWN);
    }
}

void draw_message(Area area, Style style, const char *heading, const char *text) {
    int width = area.width - 2 < MESSAGE_WIDTH_MAX ? area.width - 2 : MESSAGE_WIDTH_MAX;
    Area column = area_part(area, (area.width - width) / 2, 0, width, area.height);
    Area ruler = area_part(column, 0, 0, width, 0);
    int heading_height = draw_wrapped(ruler, 0, style, heading);
    int height = draw_wrapped(ruler, heading_height + 1, STYLE_TEXT, text);
    int y = area.height > height ? (area.height - height) / 2 : 0;
    if (heading_height == 1)
        draw_centred(column, y, style, heading);
    else
        draw_wrapped(column, y, style, heading);
    y += heading_height + 1;
    if (height == heading_height + 2)
        draw_centred(column, y, STYLE_TEXT, text);
    else
        draw_wrapped(column, y, STYLE_TEXT, text);
}
