#include "dashboards/terminal/review/ranking_screen.h"

#include "base/memory.h"
#include "dashboards/terminal/run/run_screen.h"
#include "dashboards/terminal/run/sections.h"
#include "dashboards/terminal/run/statistics.h"
#include "dashboards/terminal/scroll.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    Screen screen;
    Playouts *playouts;
    Watched watched; /* Its id is 0 until the run is stored. */
    int first_row, last_first_row, page_rows;
    char title[40];
} RankingScreen;

static const char *title(Screen *screen) {
    RankingScreen *self = (RankingScreen *)screen;
    snprintf(self->title, sizeof self->title, "What if (run %" PRId64 ")", self->watched.id);
    return self->watched.id ? self->title : "What if";
}

static const KeyHelp *keys(Screen *screen) {
    static const KeyHelp KEYS[] = {
        {"Enter", "games", "Watch the games that are played out", PRESS_ENTER}, KEYS_SCROLL, {0}};
    static const KeyHelp NONE[] = {{0}};
    return ((RankingScreen *)screen)->watched.id ? KEYS : NONE;
}

static void press(Screen *screen, int key) {
    RankingScreen *self = (RankingScreen *)screen;
    if (key == PRESS_ENTER && self->watched.id)
        app_push_take(screen->app, run_screen_new(screen->app, self->watched.id));
    self->first_row = scroll_by_key(self->first_row, self->last_first_row, self->page_rows, key);
}

static void draw(Screen *screen, Area area) {
    RankingScreen *self = (RankingScreen *)screen;
    const Watched *watched = &self->watched;
    const char *failure = self->playouts->failure.text;
    if (watched->id && feed_error(watched->summary)) failure = feed_error(watched->summary);
    if (!watched->id || !watched_part(watched, "run")) {
        draw_message(area, *failure ? STYLE_BAD : STYLE_MUTED,
                     *failure ? "This what-if cannot be played" : "Starting", failure);
        return;
    }
    statistics_draw_progress(area_cut_top(&area, PROGRESS_ROWS), watched, 0);
    Area page = area_part(area, 1, 0, area.width - 3, area.height);
    int y = -self->first_row;
    if (*failure) y = draw_wrapped(page, y, STYLE_BAD, failure) + 1;
    int rows = self->first_row + sections_draw(page, y, watched_part(watched, "sections")) - 1;
    self->page_rows = area.height - 1;
    self->last_first_row = rows - area.height;
    draw_scroll_bar(area, self->first_row, area.height, rows);
    press(screen, 0);
}

static void use_mouse(Screen *screen, Mouse mouse) { press(screen, scroll_key_of(mouse)); }

static void tick(Screen *screen, int64_t now_ms) {
    RankingScreen *self = (RankingScreen *)screen;
    playouts_tick(self->playouts, screen->app);
    if (!self->watched.id && self->playouts->run_id)
        watched_open(&self->watched, screen->app, self->playouts->run_id);
    if (self->watched.id) watched_tick(&self->watched, now_ms);
}

static void release(Screen *screen) {
    watched_close(&((RankingScreen *)screen)->watched);
    free(screen);
}

Screen *ranking_screen_new(App *app, Playouts *playouts) {
    static const ScreenType TYPE = {.title = title,
                                    .keys = keys,
                                    .draw = draw,
                                    .key = press,
                                    .mouse = use_mouse,
                                    .tick = tick,
                                    .free = release};
    RankingScreen *self = memory_new(1, sizeof *self);
    self->screen = (Screen){&TYPE, app};
    self->playouts = playouts;
    return &self->screen;
}
