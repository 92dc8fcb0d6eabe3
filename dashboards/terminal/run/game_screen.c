#include "dashboards/terminal/run/game_screen.h"

#include "base/memory.h"
#include "dashboards/terminal/run/actions.h"
#include "dashboards/terminal/run/single.h"
#include "dashboards/terminal/run/statistics.h"
#include "dashboards/terminal/scroll.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    Screen screen;
    Watched *watched;
    Single single;
    char title[32];
} GameScreen;

static const char *title(Screen *screen) {
    GameScreen *self = (GameScreen *)screen;
    if (!self->single.seat.game) return "Game";
    snprintf(self->title, sizeof self->title, "Game %" PRId64, self->single.seat.game);
    return self->title;
}

static const KeyHelp *keys(Screen *screen) {
    (void)screen;
    static const KeyHelp KEYS[] = {KEYS_SPEED, KEYS_JUMP, KEYS_SINGLE, KEYS_SAVE, KEYS_ORDERS, {0}};
    return KEYS;
}

static void draw(Screen *screen, Area area) {
    GameScreen *self = (GameScreen *)screen;
    statistics_draw_progress(area_cut_top(&area, PROGRESS_ROWS), self->watched, 0);
    single_draw(&self->single, area, self->watched);
}

static bool jump(Screen *screen, const char *answer, Error *err) {
    GameScreen *self = (GameScreen *)screen;
    int64_t game = 0;
    if (!actions_read_jump(self->watched, answer, &game, err)) return false;
    single_pin(&self->single, game, self->watched);
    return true;
}

static void press(Screen *screen, int key) {
    GameScreen *self = (GameScreen *)screen;
    actions_key(self->watched, key, jump);
    if (key == ' ') single_rewind(&self->single, self->watched);
    single_key(&self->single, key, self->watched);
}

static void use_mouse(Screen *screen, Mouse mouse) {
    if (mouse.action != MOUSE_CLICK) press(screen, scroll_key_of(mouse));
}

static void tick(Screen *screen, int64_t now_ms) {
    watched_tick(((GameScreen *)screen)->watched, now_ms);
}

static void release(Screen *screen) {
    single_clear(&((GameScreen *)screen)->single);
    free(screen);
}

Screen *game_screen_new(Watched *watched, Seat seat) {
    static const ScreenType TYPE = {.title = title,
                                    .keys = keys,
                                    .draw = draw,
                                    .key = press,
                                    .mouse = use_mouse,
                                    .tick = tick,
                                    .free = release};
    GameScreen *self = memory_new(1, sizeof *self);
    self->screen = (Screen){&TYPE, watched->app};
    self->watched = watched;
    self->single = (Single){.is_pinned = true, .seat = seat};
    return &self->screen;
}
