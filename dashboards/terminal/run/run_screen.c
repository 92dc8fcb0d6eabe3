#include "dashboards/terminal/run/run_screen.h"

#include "analytics/json_member.h"
#include "base/memory.h"
#include "dashboards/terminal/run/actions.h"
#include "dashboards/terminal/run/grid.h"
#include "dashboards/terminal/run/sections.h"
#include "dashboards/terminal/run/single.h"
#include "dashboards/terminal/run/statistics.h"
#include "dashboards/terminal/scroll.h"

#include <inttypes.h>
#include <stdio.h>

typedef enum { VIEW_GRID, VIEW_BOARD, VIEW_STATISTICS, VIEW_COUNT } View;

static const char *const VIEW_NAMES[VIEW_COUNT + 1] = {"grid", "board", "statistics"};
static const char *const VIEW_TABS[VIEW_COUNT] = {" Grid ", " Board ", " Statistics "};

enum { TABS_WIDTH = 25, TABS_FROM_WIDTH = 64, FIRST_TAB_TARGET = CELLS_MAX + 1, WHEEL_ROWS = 3 };

typedef struct {
    Screen screen;
    Watched *watched;
    bool is_one_game; /* It lies on the run's screen, whose `watched` it borrows, as one board. */
    View view;
    Grid grid;
    Single single;
    int scroll, shown_rows, all_rows; /* Of the statistics. */
    char title[32];
    KeyHelp keys[ACTIONS_KEYS_MAX];
} RunScreen;

/* A run without games has only statistics, whatever view is remembered. */
static View view_of(const RunScreen *self) {
    return watched_has_games(self->watched) ? self->view : VIEW_STATISTICS;
}

static const char *title(Screen *screen) {
    RunScreen *self = (RunScreen *)screen;
    const char *name = json_text_at(watched_part(self->watched, "run"), "name");
    if (!self->is_one_game)
        snprintf(self->title, sizeof self->title, "Run %" PRId64, self->watched->id);
    else if (self->single.seat.game)
        snprintf(self->title, sizeof self->title, "Game %" PRId64, self->single.seat.game);
    else
        return "Game";
    return *name && !self->is_one_game ? name : self->title;
}

// clang-format off
#define KEYS_VIEW {"v", "view", "Show the next view: grid, board, statistics", 'v'}

static const KeyHelp GRID_KEYS[] = {
    KEYS_VIEW,
    {"Enter", "open", "Open the selected game", PRESS_ENTER},
    KEYS_REVIEW, KEYS_SPEED, KEYS_JUMP, KEYS_SAVE,
    {"Arrows", NULL, "Select a game", 0},
    {"PgUp PgDn", "page", "Turn the page", 0},
    {"Home End", NULL, "Go to the first or last page", 0},
    {0}};
static const KeyHelp BOARD_KEYS[] =
    {KEYS_VIEW, KEYS_REVIEW, KEYS_SPEED, KEYS_JUMP, KEYS_SINGLE, KEYS_SAVE, {0}};
static const KeyHelp STATISTICS_KEYS[] =
    {KEYS_VIEW, KEYS_SCROLL, KEYS_JUMP, KEYS_REVIEW_NUMBER, KEYS_SAVE, {0}};
static const KeyHelp GAMELESS_KEYS[] = {KEYS_SCROLL, {0}};
// clang-format on

static const KeyHelp *keys(Screen *screen) {
    static const KeyHelp *const KEYS[VIEW_COUNT] = {GRID_KEYS, BOARD_KEYS, STATISTICS_KEYS};
    RunScreen *self = (RunScreen *)screen;
    const KeyHelp *own = watched_has_games(self->watched) ? KEYS[self->view] : GAMELESS_KEYS;
    /* KEYS_VIEW comes first, and one game has no other view. */
    actions_list_keys(self->watched, self->is_one_game ? own + 1 : own, self->keys);
    return self->keys;
}

static void draw_tabs(Area area, View chosen) {
    for (int view = 0; view < VIEW_COUNT; view++) {
        Area tab = area_cut_left(&area, (int)strlen(VIEW_TABS[view]));
        draw_text(tab, 0, 0, view == (int)chosen ? STYLE_SELECTED : STYLE_MUTED, VIEW_TABS[view]);
        area_set_target(tab, FIRST_TAB_TARGET + view);
    }
}

static void scroll(RunScreen *self, int key) {
    self->scroll =
        scroll_by_key(self->scroll, self->all_rows - self->shown_rows, self->shown_rows - 1, key);
}

static void draw_statistics(RunScreen *self, Area area) {
    const Watched *watched = self->watched;
    area_cut_top(&area, 1);
    Area page = area_part(area, 1, 0, area.width - 3, area.height);
    self->shown_rows = area.height;
    scroll(self, 0);
    int y = -self->scroll;
    const char *message = json_text_at(watched_part(watched, "run"), "message");
    if (draw_width(page, message) > page.width)
        y = draw_wrapped(page, y, STYLE_WARNING, message) + 1;
    y = statistics_draw(page, y, watched);
    y = sections_draw(page, y, watched_part(watched, "sections"));
    self->all_rows = self->scroll + y - 1;
    draw_scroll_bar(area, self->scroll, self->shown_rows, self->all_rows);
}

static void draw(Screen *screen, Area area) {
    RunScreen *self = (RunScreen *)screen;
    const Watched *watched = self->watched;
    const char *error = feed_error(watched->summary);
    if (error || !watched_part(watched, "run")) {
        draw_message(area, error ? STYLE_BAD : STYLE_MUTED,
                     error ? "This run cannot be shown" : "Loading", error ? error : "");
        return;
    }
    Area top = area_cut_top(&area, PROGRESS_ROWS);
    bool has_views = watched_has_games(watched) && !self->is_one_game;
    int tabs = has_views && top.width >= TABS_FROM_WIDTH ? TABS_WIDTH : 0;
    statistics_draw_progress(top, watched, tabs);
    draw_tabs(area_part(top, top.width - tabs - 1, 0, tabs, 1), self->view);
    if (view_of(self) == VIEW_GRID)
        grid_draw(&self->grid, area, watched);
    else if (view_of(self) == VIEW_BOARD)
        single_draw(&self->single, area, watched);
    else
        draw_statistics(self, area);
}

/* The one board carries on with the grid's selected game. */
static void show_view(RunScreen *self, View view) {
    if (!watched_has_games(self->watched)) {
        app_notice(self->screen.app, STYLE_WARNING, "This run has no games");
        return;
    }
    if (self->view == VIEW_GRID && view == VIEW_BOARD) {
        self->single.seat = grid_selected(&self->grid, self->watched->now_ms);
        self->single.is_pinned = self->single.seat.game && !self->grid.cursor.is_seat;
    }
    self->view = view;
    preferences_set(app_preferences(self->screen.app), "view", VIEW_NAMES[view]);
}

static void open_game(RunScreen *self, Seat seat) {
    if (!seat.game) return;
    RunScreen *game = memory_new(1, sizeof *game);
    game->screen = self->screen;
    game->watched = self->watched;
    game->is_one_game = true;
    game->view = VIEW_BOARD;
    game->single = (Single){.is_pinned = true, .seat = seat};
    app_push_take(self->screen.app, &game->screen);
}

static bool review_by_number(Screen *screen, const char *answer, Error *err) {
    const Watched *watched = ((RunScreen *)screen)->watched;
    int64_t game = 0;
    return actions_read_jump(watched, answer, &game, err) && actions_review(watched, game, err);
}

/* Asks which game, unless `key` is for the one that is shown. */
static void review(RunScreen *self, int key) {
    const Watched *watched = self->watched;
    View view = view_of(self);
    int64_t game = key == 'R' || view == VIEW_STATISTICS ? 0
                   : view == VIEW_GRID ? grid_selected(&self->grid, watched->now_ms).game
                                       : self->single.seat.game;
    Error err = {0};
    if (!watched_has_games(watched))
        app_notice(watched->app, STYLE_WARNING, "This run has no games");
    else if (!game)
        app_prompt(watched->app, "Review game", "", review_by_number);
    else if (!actions_review(watched, game, &err))
        app_notice(watched->app, STYLE_WARNING, "No review yet: %s", err.text);
}

static bool jump(Screen *screen, const char *answer, Error *err) {
    RunScreen *self = (RunScreen *)screen;
    Seat seat = {.state = SEAT_REPLAY, .since_ms = self->watched->now_ms};
    if (!actions_read_jump(self->watched, answer, &seat.game, err)) return false;
    if (view_of(self) == VIEW_BOARD)
        single_pin(&self->single, seat.game, self->watched);
    else
        open_game(self, seat);
    return true;
}

static void press(Screen *screen, int key) {
    RunScreen *self = (RunScreen *)screen;
    View view = view_of(self);
    if (!watched_part(self->watched, "run") || (key == ' ' && view == VIEW_STATISTICS)) return;
    actions_key(self->watched, key, jump);
    if (key == 'v' && !self->is_one_game) {
        show_view(self, (View)((view + 1) % VIEW_COUNT));
    } else if (key == 'r' || key == 'R') {
        review(self, key);
    } else if (key == ' ') {
        grid_rewind(&self->grid, self->watched->now_ms);
        single_rewind(&self->single, self->watched);
    } else if (view == VIEW_STATISTICS) {
        scroll(self, key);
    } else if (view == VIEW_BOARD) {
        single_key(&self->single, key, self->watched);
    } else if (key == PRESS_ENTER) {
        open_game(self, grid_selected(&self->grid, self->watched->now_ms));
    } else {
        grid_key(&self->grid, key);
    }
}

static void use_mouse(Screen *screen, Mouse mouse) {
    RunScreen *self = (RunScreen *)screen;
    if (mouse.action == MOUSE_CLICK) {
        if (mouse.target >= FIRST_TAB_TARGET) {
            show_view(self, (View)(mouse.target - FIRST_TAB_TARGET));
        } else if (mouse.target) {
            grid_select(&self->grid, mouse.target);
            press(screen, PRESS_ENTER);
        }
    } else if (view_of(self) == VIEW_STATISTICS) {
        for (int i = 0; i < WHEEL_ROWS; i++) scroll(self, scroll_key_of(mouse));
    } else if (view_of(self) == VIEW_GRID) {
        press(screen, mouse.action == MOUSE_WHEEL_UP ? PRESS_PAGE_UP : PRESS_PAGE_DOWN);
    } else {
        press(screen, scroll_key_of(mouse));
    }
}

static void tick(Screen *screen, int64_t now_ms) {
    watched_tick(((RunScreen *)screen)->watched, now_ms);
}

static void release(Screen *screen) {
    RunScreen *self = (RunScreen *)screen;
    grid_clear(&self->grid);
    single_clear(&self->single);
    if (!self->is_one_game) {
        watched_close(self->watched);
        free(self->watched);
    }
    free(self);
}

Screen *run_screen_new(App *app, int64_t run_id) {
    static const ScreenType TYPE = {.title = title,
                                    .keys = keys,
                                    .draw = draw,
                                    .key = press,
                                    .mouse = use_mouse,
                                    .tick = tick,
                                    .free = release};
    RunScreen *self = memory_new(1, sizeof *self);
    self->screen = (Screen){&TYPE, app};
    self->view = (View)preferences_choice(app_preferences(app), "view", VIEW_NAMES);
    self->watched = memory_new(1, sizeof *self->watched);
    watched_open(self->watched, app, run_id);
    return &self->screen;
}
