#include "dashboards/terminal/play/parting.h"

#include "base/memory.h"
#include "dashboards/terminal/dialog.h"

const KeyHelp PARTING_KEYS[] = {
    [PARTING_SAVE] = {"s", "save", "Keep the game for later", 's'},
    [PARTING_DISCARD] = {"d", "discard", "Throw the game away", 'd'},
    [PARTING_STAY] = {"Esc", "stay", "Go on with the game", PRESS_ESCAPE},
    {"Tab", "switch", "Point at the next answer", PRESS_TAB},
    {"Enter", "choose", "Give that answer", PRESS_ENTER},
    {0}};

static const char *const BUTTONS[] = {"[ Save ]", "[ Discard ]", "[ Stay ]"};

void parting_draw(Area area, const char *game, Parting pointed) {
    char *detail = memory_format("`arbiter play %s --resume` goes on with a saved game.", game);
    area_set_target(area, 0);
    Area inside =
        panel_draw(area, STYLE_ACCENT, draw_wrapped(panel_ruler(area), 2, STYLE_TEXT, detail) + 2);
    draw_text(inside, 0, 0, STYLE_STRONG, "Save this game?");
    Area row = area_row(inside, draw_wrapped(inside, 2, STYLE_TEXT, detail) + 1);
    free(detail);
    int x = 0;
    for (Parting answer = 0; answer < PARTING_UNDECIDED; answer++) {
        bool is_pointed = answer == pointed;
        draw_text(row, x, 0, STYLE_ACCENT, is_pointed ? area_glyph(row, GLYPH_POINTER) : "");
        int end =
            draw_text(row, x + 1, 0, is_pointed ? STYLE_SELECTED : STYLE_TEXT, BUTTONS[answer]);
        area_set_key(area_part(row, x, 0, end - x, 1), PARTING_KEYS[answer].key);
        x = end + 1;
    }
}

Parting parting_key(Parting *pointed, int key) {
    if (key == PRESS_TAB || key == PRESS_RIGHT) *pointed = (*pointed + 1) % PARTING_UNDECIDED;
    if (key == PRESS_BACK_TAB || key == PRESS_LEFT)
        *pointed = (*pointed + PARTING_UNDECIDED - 1) % PARTING_UNDECIDED;
    for (Parting answer = 0; answer < PARTING_UNDECIDED; answer++)
        if (key == PARTING_KEYS[answer].key) return answer;
    return key == PRESS_ENTER ? *pointed : PARTING_UNDECIDED;
}
