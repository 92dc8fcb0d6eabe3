/* The terminal itself, through ncurses. There is one, and one thread uses it. */
#pragma once

#include "base/error.h"
#include "base/wakeup.h"
#include "dashboards/terminal/canvas.h"
#include "dashboards/terminal/screen.h"

typedef struct Console Console;

/* Checks that standard input and `fd` are a terminal that can show screens, and sets LC_CTYPE, so
 * call it before starting any thread. It leaves the terminal as it is. */
bool console_check(int fd, Error *err);

/* Takes the terminal over. It is given back by console_close, and by any signal that ends or stops
 * the process and can be caught. Call interrupt_catch first. */
Console *console_open(int fd, Error *err);
void console_close(Console *console); /* Accepts NULL. */

/* A blank canvas of the terminal's present size, valid until the next call. */
Canvas *console_begin(Console *console);
void console_show(Console *console, Theme theme);

typedef enum {
    INPUT_NONE,
    INPUT_KEY,
    INPUT_MOUSE,
    INPUT_INTERRUPT, /* Ctrl-C. */
    INPUT_HANG_UP,
} InputKind;

typedef struct {
    InputKind kind;
    int key;
    Mouse mouse;
} Input;

/* Waits so long at most, or until `news` is raised. It sees to Ctrl-Z and Ctrl-L itself. */
Input console_read(Console *console, Wakeup news, int patience_ms);
