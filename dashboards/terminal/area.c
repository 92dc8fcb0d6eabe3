#include "dashboards/terminal/canvas.h"

static int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

Area area_part(Area area, int x, int y, int width, int height) {
    int left = clamp(x, 0, area.width), right = clamp(x + width, left, area.width);
    int top = clamp(y, 0, area.height), bottom = clamp(y + height, top, area.height);
    return (Area){area.canvas, area.x + left, area.y + top, right - left, bottom - top};
}

Area area_cut_top(Area *area, int rows) {
    Area cut = area_part(*area, 0, 0, area->width, rows);
    *area = area_part(*area, 0, cut.height, area->width, area->height);
    return cut;
}

Area area_cut_left(Area *area, int columns) {
    Area cut = area_part(*area, 0, 0, columns, area->height);
    *area = area_part(*area, cut.width, 0, area->width, area->height);
    return cut;
}

Area area_cut_right(Area *area, int columns) {
    Area cut = area_part(*area, area->width - columns, 0, columns, area->height);
    area->width -= cut.width;
    return cut;
}

bool area_has_unicode(Area area) { return area.canvas->abilities.unicode; }
bool area_has_colour(Area area) { return area.canvas->abilities.palette == PALETTE_256; }
const char *area_glyph(Area area, Glyph glyph) { return glyph_text(glyph, area_has_unicode(area)); }

static void set_meaning(Area area, int target, int key) {
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            CanvasCell *cell = canvas_cell(area.canvas, x, y);
            cell->target = target;
            cell->key = key;
        }
    }
}

void area_set_target(Area area, int target) { set_meaning(area, target, 0); }
void area_set_key(Area area, int key) { set_meaning(area, 0, key); }
