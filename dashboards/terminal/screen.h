/* A screen: what fills the terminal between the breadcrumbs and the line of keys. Embed a Screen
 * as the first member of your own struct. Every call is made on the drawing thread. */
#pragma once

#include "dashboards/terminal/draw.h"

typedef struct App App;

/* A key is a Unicode code point, or one of these. */
enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_BACK_TAB,
};

typedef enum { MOUSE_CLICK, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN } MouseAction;

typedef struct {
    MouseAction action;
    int target; /* What area_set_target gave the place, or 0. */
} Mouse;

typedef struct {
    const char *label; /* "v", "Enter", "Up Down". */
    const char *brief; /* A word or two for the footer; NULL to appear in the help only. */
    const char *help;  /* "Show the next view". */
    int key;           /* What a click on it in the footer presses, or 0. */
} KeyHelp;

/* What the help says of q and of Ctrl-C. */
typedef struct {
    const char *quit, *interrupt;
} WaysOut;

typedef struct Screen Screen;

/* `claims`, `defers_quit`, `mouse`, `tick`, `may_leave` and `ways_out` may be NULL. */
typedef struct {
    const char *(*title)(Screen *screen); /* Its breadcrumb. */
    /* Those that work now, the most useful first, ended by one without a label. */
    const KeyHelp *(*keys)(Screen *screen);
    /* Draws everything, after every event. The area is blank and at least 40 by 18. */
    void (*draw)(Screen *screen, Area area);
    /* Control keys never arrive. Esc, ?, t and q are the frame's, unless `claims` takes them. */
    void (*key)(Screen *screen, int key);
    bool (*claims)(Screen *screen, int key);
    /* At q, when that is the frame's: true if it is to do nothing this time. */
    bool (*defers_quit)(Screen *screen);
    void (*mouse)(Screen *screen, Mouse mouse);
    /* Before every drawing of the top screen, and at least ten times a second. */
    void (*tick)(Screen *screen, int64_t now_ms);
    /* Before the user leaves it or the program. It is then the top screen, so if it says no it may
     * ask a question, and afterwards call app_leave. Ctrl-C and signals do not ask. */
    bool (*may_leave)(Screen *screen);
    const WaysOut *ways_out; /* For it and the screens over it, in place of a dashboard's. */
    void (*free)(Screen *screen);
} ScreenType;

struct Screen {
    const ScreenType *type;
    App *app; /* Set by whoever makes the screen. */
};
