/* The frame around the screens: their stack, dialogs, notices and preferences. */
#pragma once

#include "dashboards/terminal/feed.h"
#include "dashboards/terminal/preferences.h"
#include "dashboards/terminal/screen.h"

/* Takes over the terminal at `fd`, which has passed console_check. `db_url` is as for db_open, and
 * must outlive it. Until it is closed, what is logged shows as notices. */
App *app_open(const char *db_url, int fd, Error *err);
/* Gives the terminal back, waits for what app_do_take began, and writes out the log. */
void app_close(App *app);

typedef enum {
    APP_GOES_ON,
    APP_LEFT,        /* By q. */
    APP_INTERRUPTED, /* By Ctrl-C, a signal or the loss of the terminal. */
} AppState;

/* Draws, then takes one event or waits a tenth of a second. There must be a screen. */
AppState app_step(App *app);

/* Steps until the user leaves, and closes it. Fails, without words, if it is interrupted. */
bool app_run_take(App *app, Error *err);

/* Shows `screen` on top of the others, and frees it when Esc leaves it. */
void app_push_take(App *app, Screen *screen);

/* From a screen whose `may_leave` said no: does, without asking it again, what the user began. */
void app_leave(App *app);

const char *app_db_url(const App *app);
Fetcher *app_fetcher(App *app);
Preferences *app_preferences(App *app);

/* A line above the footer, for a few seconds or until the next key. */
void app_notice(App *app, Style style, const char *format, ...) PRINTF_LIKE(3, 4);

/* Stands in the top line from now on. It must outlive the App. */
void app_set_status(App *app, const char *status);

/* Dialogs belong to the top screen, which is what their callbacks are given. They copy their text,
 * and Esc closes them with no call. */
typedef void Confirmed(Screen *screen);
/* `action` names the button that agrees: "Pause". The other is the default. */
void app_confirm(App *app, const char *question, const char *detail, const char *action,
                 Confirmed *confirmed);
/* As app_confirm, for work that app_do_take is to do. */
void app_confirm_to_do_take(App *app, const char *question, const char *detail, const char *action,
                            Fetch *fetch, json_t *request);
/* On false, the prompt stays open and shows `err`. */
typedef bool Answered(Screen *screen, const char *answer, Error *err);
void app_prompt(App *app, const char *question, const char *initial, Answered *answered);

/* Does `fetch` once, off the drawing thread, and shows the outcome as a notice: its error, or the
 * JSON string that it returns. It outlives the screen, and leaving the dashboard waits for it. */
void app_do_take(App *app, Fetch *fetch, json_t *request);
