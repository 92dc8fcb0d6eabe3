#include "dashboards/terminal/app.h"

#include "base/interrupt.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/time.h"
#include "dashboards/terminal/console.h"
#include "dashboards/terminal/errand.h"
#include "dashboards/terminal/fetcher.h"
#include "dashboards/terminal/frame.h"
#include "dashboards/terminal/held_log.h"
#include "dashboards/terminal/help_screen.h"

#include <stdarg.h>
#include <stdio.h>

enum { TICK_MS = 100, NOTICE_MS = 8000, ERRANDS_MAX = 8 };

typedef struct {
    Screen **screens;
    size_t count, capacity;
} Stack;

struct App {
    const char *db_url;
    Console *console;
    Wakeup news;
    Fetcher *fetcher;
    Preferences *preferences;
    Theme theme;
    AppState state;

    Stack stack;
    Stack left; /* Popped, but perhaps still in a call. */
    struct {
        size_t keep;         /* How many screens the user means to leave standing; 0 to quit. */
        size_t asked;        /* The depth of the screen that said no; 0 if none has. */
        bool has_just_asked; /* No key has been pressed since. */
    } leaving;
    Dialog *dialog;
    struct {
        Fetch *fetch;
        json_t *request;
    } proposed; /* What the dialog asks about. */
    Errand *errands[ERRANDS_MAX];

    const char *status;
    char notice[ERROR_TEXT_SIZE];
    Style notice_style;
    int64_t notice_until_ms;
};

static void stack_push(Stack *stack, Screen *screen) {
    stack->screens =
        memory_reserve(stack->screens, &stack->capacity, stack->count + 1, sizeof(Screen *));
    stack->screens[stack->count++] = screen;
}

static Screen *top(const App *app) { return app->stack.screens[app->stack.count - 1]; }

static void free_left(App *app) {
    for (size_t i = 0; i < app->left.count; i++)
        app->left.screens[i]->type->free(app->left.screens[i]);
    app->left.count = 0;
}

static void set_dialog(App *app, Dialog *dialog) {
    dialog_free(app->dialog);
    app->dialog = dialog;
}

App *app_open(const char *db_url, int fd, Error *err) {
    App *app = memory_new(1, sizeof *app);
    app->db_url = db_url;
    app->news = wakeup_open();
    app->preferences = preferences_load();
    app->theme = (Theme)preferences_choice(app->preferences, "theme", THEME_NAMES);
    app->fetcher = fetcher_open(db_url, app->news, err);
    app->console = app->fetcher ? console_open(fd, err) : NULL;
    if (!app->console) {
        app_close(app);
        return NULL;
    }
    held_log_begin();
    return app;
}

/* Returns whether it succeeded; either way `words` has what to say. */
static bool finish_errand(Errand **errand, Error *words) {
    json_t *outcome = errand_finish(*errand, words);
    *errand = NULL;
    if (!outcome) return false;
    error_set(words, ERROR_NONE, "%s",
              json_is_string(outcome) ? json_string_value(outcome) : "Done");
    json_decref(outcome);
    return true;
}

void app_close(App *app) {
    console_close(app->console);
    held_log_release();
    for (int i = 0; i < ERRANDS_MAX; i++) {
        if (!app->errands[i]) continue;
        if (!errand_is_done(app->errands[i])) log_notice("finishing what was asked for");
        Error words = {0};
        (finish_errand(&app->errands[i], &words) ? log_notice : log_warning)("%s", words.text);
    }
    set_dialog(app, NULL);
    json_decref(app->proposed.request);
    while (app->stack.count) stack_push(&app->left, app->stack.screens[--app->stack.count]);
    free_left(app);
    free(app->left.screens);
    free(app->stack.screens);
    fetcher_close(app->fetcher);
    preferences_free(app->preferences);
    wakeup_close(app->news);
    free(app);
}

void app_push_take(App *app, Screen *screen) {
    set_dialog(app, NULL);
    stack_push(&app->stack, screen);
}

/* The screen is freed once the present call into it has returned. */
static void pop(App *app) {
    set_dialog(app, NULL);
    if (app->leaving.asked == app->stack.count) app->leaving.asked = 0;
    if (app->stack.count > 1)
        stack_push(&app->left, app->stack.screens[--app->stack.count]);
    else
        app_notice(app, STYLE_MUTED, "This is the first screen; q leaves");
}

static void leave_top(App *app) {
    if (app->stack.count > 1)
        pop(app);
    else
        app->state = APP_LEFT;
}

/* Leaves screens until `keep` are left, or one says no. */
static void leave_down_to(App *app, size_t keep) {
    app->leaving.keep = keep;
    while (app->stack.count > keep && app->state == APP_GOES_ON) {
        Screen *screen = top(app);
        app->leaving.asked = app->stack.count;
        app->leaving.has_just_asked = true;
        if (screen->type->may_leave && !screen->type->may_leave(screen)) return;
        leave_top(app);
    }
    app->leaving.asked = 0;
}

void app_leave(App *app) {
    size_t asked = app->leaving.asked ? app->leaving.asked : app->stack.count;
    size_t keep = app->leaving.asked ? app->leaving.keep : asked - 1;
    while (app->stack.count > asked) pop(app);
    leave_top(app);
    leave_down_to(app, keep);
}

static void go_back(App *app) {
    if (app->stack.count > 1)
        leave_down_to(app, app->stack.count - 1);
    else
        pop(app);
}

const char *app_db_url(const App *app) { return app->db_url; }
Fetcher *app_fetcher(App *app) { return app->fetcher; }
Preferences *app_preferences(App *app) { return app->preferences; }

void app_notice(App *app, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    app->notice_style = style;
    app->notice_until_ms = time_now_ms() + NOTICE_MS;
}

void app_set_status(App *app, const char *status) { app->status = status; }

void app_confirm(App *app, const char *question, const char *detail, const char *action,
                 Confirmed *confirmed) {
    set_dialog(app, dialog_confirm(question, detail, action, confirmed));
}

static void do_proposed(Screen *screen) {
    App *app = screen->app;
    app_do_take(app, app->proposed.fetch, app->proposed.request);
    app->proposed.request = NULL;
}

void app_confirm_to_do_take(App *app, const char *question, const char *detail, const char *action,
                            Fetch *fetch, json_t *request) {
    json_decref(app->proposed.request);
    app->proposed.fetch = fetch;
    app->proposed.request = request;
    app_confirm(app, question, detail, action, do_proposed);
}

void app_prompt(App *app, const char *question, const char *initial, Answered *answered) {
    set_dialog(app, dialog_prompt(question, initial, answered));
}

void app_do_take(App *app, Fetch *fetch, json_t *request) {
    for (int i = 0; i < ERRANDS_MAX; i++) {
        if (app->errands[i]) continue;
        Error err = {0};
        app->errands[i] = errand_start_take(app->db_url, fetch, request, &err);
        if (!app->errands[i]) app_notice(app, STYLE_BAD, "%s", err.text);
        return;
    }
    json_decref(request);
    app_notice(app, STYLE_WARNING, "%d things are being done already; try again soon", ERRANDS_MAX);
}

static void gather_notices(App *app) {
    Buffer line = {0};
    if (held_log_take_news(&line)) app_notice(app, STYLE_WARNING, "%s", buffer_text(&line));
    buffer_free(&line);
    for (int i = 0; i < ERRANDS_MAX; i++) {
        if (!app->errands[i] || !errand_is_done(app->errands[i])) continue;
        Error words = {0};
        bool succeeded = finish_errand(&app->errands[i], &words);
        app_notice(app, succeeded ? STYLE_GOOD : STYLE_BAD, "%s", words.text);
    }
}

static void next_theme(App *app) {
    app->theme = (app->theme + 1) % THEME_COUNT;
    preferences_set(app->preferences, "theme", THEME_NAMES[app->theme]);
    app_notice(app, STYLE_ACCENT, "Theme: %s", THEME_NAMES[app->theme]);
}

/* The dialog is set aside meanwhile, since its callback may open another. */
static void press_in_dialog(App *app, int key) {
    Dialog *dialog = app->dialog;
    app->dialog = NULL;
    if (dialog_key(dialog, top(app), key))
        set_dialog(app, dialog);
    else
        dialog_free(dialog);
}

static bool is_screens(Screen *screen, int key) {
    if (key == PRESS_ESCAPE || key == '?' || key == 't' || key == 'q')
        return screen->type->claims && screen->type->claims(screen, key);
    return key >= ' ' || key == PRESS_ENTER || key == PRESS_TAB;
}

/* Such a question is shown, and answered, even in a terminal that is too small for the rest. */
static bool asks_about_leaving(const App *app) {
    return app->leaving.asked && (app->dialog || app->leaving.has_just_asked);
}

/* A screen that asks in its own way cannot be drawn there, so its keys stand for the question. */
static void draw_small_question(const App *app, Area area) {
    draw_fill(area, STYLE_TEXT);
    int y = draw_wrapped(area, 0, STYLE_WARNING, "Before you leave:");
    for (const KeyHelp *key = top(app)->type->keys(top(app)); !app->dialog && key->label; key++)
        if (key->brief) draw_format(area, 0, y++, STYLE_TEXT, "%s %s", key->label, key->brief);
    if (app->dialog) dialog_draw(app->dialog, area);
}

static const WaysOut *ways_out(const App *app) {
    const WaysOut *found = NULL;
    for (size_t i = app->stack.count; i-- && !found;) found = app->stack.screens[i]->type->ways_out;
    return found;
}

static void press(App *app, int key) {
    Screen *screen = top(app);
    app->notice_until_ms = 0;
    app->leaving.has_just_asked = false;
    if (app->dialog)
        press_in_dialog(app, key);
    else if (key >= PRESS_CRUMB)
        leave_down_to(app, (size_t)(key - PRESS_CRUMB) + 1);
    else if (is_screens(screen, key))
        screen->type->key(screen, key);
    else if (key == PRESS_ESCAPE || (key == '?' && help_screen_is(screen)))
        go_back(app);
    else if (key == '?')
        app_push_take(app, help_screen_new(screen, ways_out(app)));
    else if (key == 't')
        next_theme(app);
    else if (key == 'q' && !(screen->type->defers_quit && screen->type->defers_quit(screen)))
        leave_down_to(app, 0);
}

static void obey(App *app, Input input, bool is_visible) {
    Screen *screen = top(app);
    if (input.kind == INPUT_INTERRUPT || input.kind == INPUT_HANG_UP || interrupt_signal())
        app->state = APP_INTERRUPTED;
    else if (input.kind == INPUT_KEY &&
             (is_visible || asks_about_leaving(app) || input.key == PRESS_ESCAPE))
        press(app, input.key);
    else if (input.kind == INPUT_KEY && input.key == 'q')
        leave_down_to(app, 0);
    else if (input.kind == INPUT_MOUSE && is_visible && !app->dialog && screen->type->mouse)
        screen->type->mouse(screen, input.mouse);
}

AppState app_step(App *app) {
    int64_t now_ms = time_now_ms();
    wakeup_lower(app->news);
    fetcher_deliver(app->fetcher, now_ms);
    gather_notices(app);
    /* A tick may change the top screen, and the new one must have its tick before it is drawn. */
    for (Screen *ticked = NULL; ticked != top(app);) {
        ticked = top(app);
        if (ticked->type->tick) ticked->type->tick(ticked, now_ms);
    }

    Area area = canvas_area(console_begin(app->console));
    const Frame frame = {.screens = app->stack.screens,
                         .depth = (int)app->stack.count,
                         .dialog = app->dialog,
                         .status = app->status,
                         .outage = fetcher_outage(app->fetcher),
                         .notice = now_ms < app->notice_until_ms ? app->notice : NULL,
                         .notice_style = app->notice_style};
    frame_draw(&frame, area);
    if (!frame_fits(area) && asks_about_leaving(app)) draw_small_question(app, area);
    console_show(app->console, app->theme);

    obey(app, console_read(app->console, app->news, TICK_MS), frame_fits(area));
    free_left(app);
    return app->state;
}

bool app_run_take(App *app, Error *err) {
    AppState state = APP_GOES_ON;
    while (state == APP_GOES_ON) state = app_step(app);
    app_close(app);
    if (state == APP_INTERRUPTED) error_set(err, ERROR_INTERRUPTED, "%s", "");
    return state == APP_LEFT;
}
