#include "dashboards/terminal/help_screen.h"

#include "base/memory.h"
#include "dashboards/terminal/scroll.h"

enum { LABEL_WIDTH_MAX = 16, PAGE_WIDTH_MAX = 76 };

typedef struct {
    Screen screen;
    Screen *subject;
    const WaysOut *ways_out;
    int first, last_first, page;
} HelpScreen;

static const WaysOut DASHBOARD = {"Leave the dashboard; runs go on",
                                  "Leave, and pause a run that this command plays"};

static int widest_label(Area area, const KeyHelp *keys, int least) {
    for (; keys->label; keys++) {
        int width = draw_width(area, keys->label);
        if (width > least && width <= LABEL_WIDTH_MAX) least = width;
    }
    return least;
}

static int draw_section(Area area, int y, const char *heading, const KeyHelp *keys,
                        int label_width) {
    int end = draw_text(area, 0, y, STYLE_STRONG, heading) + 1;
    draw_repeat(area, end, y++, area.width - end, STYLE_MUTED, GLYPH_ACROSS);
    Area words = area;
    area_cut_left(&words, label_width + 3);
    for (; keys->label; keys++) {
        draw_text(area, 1, y, STYLE_ACCENT, keys->label);
        y += draw_width(area, keys->label) > label_width;
        y = draw_wrapped(words, y, STYLE_TEXT, keys->help);
    }
    return y;
}

static int draw_page(const HelpScreen *help, Area area, int y) {
    const KeyHelp everywhere[] = {
        {"Esc", NULL, "Go back one screen, or close a question", 0},
        {"?", NULL, "Show or hide these keys", 0},
        {"t", NULL, "Next theme: classic, modern, minimalist", 0},
        {"q", NULL, help->ways_out->quit, 0},
        {"Ctrl-C", NULL, help->ways_out->interrupt, 0},
        {"Ctrl-Z", NULL, "Suspend; fg comes back", 0},
        {"Ctrl-L", NULL, "Draw the screen afresh", 0},
        {"Mouse", NULL, "Click a row, board, breadcrumb or key; the wheel scrolls", 0},
        {0},
    };
    Screen *subject = help->subject;
    const KeyHelp *keys = subject->type->keys(subject);
    int label_width = widest_label(area, keys, widest_label(area, everywhere, 0));
    y = draw_section(area, y, subject->type->title(subject), keys, label_width);
    return draw_section(area, y + 1, "Everywhere", everywhere, label_width);
}

static void draw(Screen *screen, Area area) {
    HelpScreen *help = (HelpScreen *)screen;
    int width = area.width - 3 < PAGE_WIDTH_MAX ? area.width - 3 : PAGE_WIDTH_MAX;
    Area page = area_part(area, (area.width - width) / 2, 0, width, area.height);
    int rows = draw_page(help, area_part(page, 0, 0, width, 0), 1);
    help->page = area.height;
    help->last_first = rows - area.height;
    help->first = scroll_by_key(help->first, help->last_first, 0, 0);
    draw_page(help, page, 1 - help->first);
    draw_scroll_bar(area, help->first, area.height, rows);
}

static void press(Screen *screen, int key) {
    HelpScreen *help = (HelpScreen *)screen;
    help->first = scroll_by_key(help->first, help->last_first, help->page, key);
}

static void point(Screen *screen, Mouse mouse) { press(screen, scroll_key_of(mouse)); }

static const char *title(Screen *screen) {
    (void)screen;
    return "Keys";
}

static const KeyHelp *keys(Screen *screen) {
    static const KeyHelp KEYS[] = {{"Up Down", "scroll", NULL, 0}, {0}};
    return ((HelpScreen *)screen)->last_first > 0 ? KEYS : KEYS + 1;
}

static void release(Screen *screen) { free(screen); }

static const ScreenType TYPE = {
    .title = title, .keys = keys, .draw = draw, .key = press, .mouse = point, .free = release};

Screen *help_screen_new(Screen *subject, const WaysOut *ways_out) {
    HelpScreen *help = memory_new(1, sizeof *help);
    *help = (HelpScreen){.screen = {&TYPE, subject->app},
                         .subject = subject,
                         .ways_out = ways_out ? ways_out : &DASHBOARD};
    return &help->screen;
}

bool help_screen_is(const Screen *screen) { return screen->type == &TYPE; }
