#include "dashboards/terminal/console.h"

#include "base/memory.h"
#include "dashboards/terminal/rescue.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#define CONTROL(letter) ((letter) - 'A' + 1)

enum { ESCAPE_DELAY_MS = 25, SIDE_MAX = 1000, MOUSE_EVENTS_MAX = 8 };

struct Console {
    FILE *out;
    SCREEN *screen;
    Abilities abilities;
    Canvas *canvas;
    Canvas *shown; /* What ncurses has been given; NULL if it must be given everything. */
    Theme theme;
    MEVENT mouse_events[MOUSE_EVENTS_MAX]; /* Yet to be read; the oldest is last. */
    int mouse_event_count;
};

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* By its name, since containers often name a locale that they lack. C.UTF-8 is preferred because it
 * changes nothing for the rest of the program. */
static bool choose_utf8(void) {
    const char *name = variable("LC_ALL");
    if (!name) name = variable("LC_CTYPE");
    if (!name) name = variable("LANG");
    return name && (strcasestr(name, "utf-8") || strcasestr(name, "utf8")) &&
           (setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, ""));
}

static bool speaks_utf8;
static const char *terminal_type;

static bool is_known(const char *type, int fd) {
    int status = 0;
    if (setupterm(type, fd, &status) != OK) return false;
    bool can_draw = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return can_draw;
}

/* The tarball brings descriptions of common terminals, for machines that keep theirs elsewhere. */
static bool offer_own_descriptions(void) {
    char *program = realpath("/proc/self/exe", NULL);
    if (!program) return false;
    char *folder = memory_format("%s/../share/terminfo", dirname(program));
    bool offered = access(folder, X_OK) == 0 && setenv("TERMINFO_DIRS", folder, true) == 0;
    free(folder);
    free(program);
    return offered;
}

static const char *find_type(const char *type, int fd) {
    static const char STAND_IN[] = "xterm-256color";
    if (is_known(type, fd) || (offer_own_descriptions() && is_known(type, fd))) return type;
    /* Over ssh, the far machine often lacks the description of a new terminal. */
    return strncmp(type, "xterm-", strlen("xterm-")) == 0 && is_known(STAND_IN, fd) ? STAND_IN
                                                                                    : NULL;
}

bool console_check(int fd, Error *err) {
    if (!isatty(STDIN_FILENO) || !isatty(fd))
        return error_input(err,
                           "the dashboard needs a terminal, and its %s is not one; "
                           "`arbiter status` and `arbiter wait` suit scripts",
                           isatty(fd) ? "input" : "output");
    speaks_utf8 = choose_utf8();
    const char *type = variable("TERM");
    terminal_type = type ? find_type(type, fd) : NULL;
    return terminal_type ||
           error_input(err,
                       "the dashboard cannot draw on a terminal of type \"%.60s\"; set TERM to "
                       "one that this machine knows, such as xterm-256color, or TERMINFO to the "
                       "folder that describes it",
                       type ? type : "");
}

static Palette choose_palette(void) {
    if (variable("NO_COLOR") || !has_colors() || start_color() != OK || COLORS < 8)
        return PALETTE_NONE;
    use_default_colors();
    /* With more than 256, the numbers are no longer a palette's. */
    return COLORS == 256 ? PALETTE_256 : PALETTE_8;
}

/* What undoes everything that ncurses does to the terminal, for a signal handler to write. */
static void prepare_rescue(int fd) {
    char farewell[RESCUE_TEXT_SIZE] = "";
    static const char *const ABILITIES[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    if (tigetstr("kmous")) strcpy(farewell, "\033[?1006;1000l");
    for (size_t i = 0; i < COUNT_OF(ABILITIES); i++) {
        const char *text = tigetstr(ABILITIES[i]);
        size_t used = strlen(farewell);
        /* What follows a dollar sign is a delay. */
        if (text)
            snprintf(farewell + used, sizeof farewell - used, "%.*s", (int)strcspn(text, "$"),
                     text);
    }
    rescue_set_farewell(fd, farewell);
}

Console *console_open(int fd, Error *err) {
    /* A copy, since standard error may be about to lead elsewhere. */
    int copy = fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    FILE *out = copy < 0 ? NULL : fdopen(copy, "w");
    if (!out) {
        error_set(err, ERROR_FAILED, "cannot open the terminal: %s", strerror(errno));
        return NULL;
    }
    rescue_begin();
    Console *console = memory_new(1, sizeof *console);
    console->out = out;
    console->screen = newterm(terminal_type, out, stdin);
    if (!console->screen) {
        error_set(err, ERROR_FAILED, "cannot set the terminal up");
        console_close(console);
        return NULL;
    }
    prepare_rescue(copy);
    console->abilities = (Abilities){speaks_utf8, choose_palette()};
    raw();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    curs_set(0);
    mouseinterval(0);
    /* After an event that is not asked for, ncurses waits for a key, whatever nodelay says. */
    mmask_t events = REPORT_MOUSE_POSITION;
    for (int button = 1; button <= 5; button++)
        events |=
            (mmask_t)NCURSES_MOUSE_MASK(button, NCURSES_BUTTON_PRESSED | NCURSES_BUTTON_RELEASED);
    mousemask(events, NULL);
    return console;
}

void console_close(Console *console) {
    if (!console) return;
    if (console->screen) {
        endwin();
        delscreen(console->screen);
    }
    rescue_end();
    fclose(console->out);
    canvas_free(console->canvas);
    canvas_free(console->shown);
    free(console);
}

static void forget_shown(Console *console) {
    canvas_free(console->shown);
    console->shown = NULL;
    clearok(curscr, TRUE);
}

/* Asked each time, since SIGWINCH may go to another thread. */
static void follow_size(const Console *console) {
    struct winsize size = {0};
    if (ioctl(fileno(console->out), TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col &&
        is_term_resized(size.ws_row, size.ws_col))
        resize_term(size.ws_row, size.ws_col);
}

Canvas *console_begin(Console *console) {
    follow_size(console);
    int width = COLS < SIDE_MAX ? COLS : SIDE_MAX, height = LINES < SIDE_MAX ? LINES : SIDE_MAX;
    if (console->canvas && console->canvas->width == width && console->canvas->height == height) {
        canvas_clear(console->canvas);
    } else {
        canvas_free(console->canvas);
        console->canvas = canvas_new(width, height, console->abilities);
        forget_shown(console);
    }
    return console->canvas;
}

static short pair_of(const Console *console, Style style) {
    return (short)(console->abilities.palette == PALETTE_NONE ? 0 : style + 1);
}

static void set_colours(const Console *console) {
    for (Style style = 0; style < STYLE_COUNT && pair_of(console, style); style++) {
        Paint paint = theme_paint(console->theme, console->abilities.palette, style);
        init_pair(pair_of(console, style), (short)paint.ink, (short)paint.paper);
    }
}

static void show_cell(const Console *console, int x, int y, const CanvasCell *cell) {
    Paint paint = theme_paint(console->theme, console->abilities.palette, cell->style);
    attr_t attributes = (paint.bold ? A_BOLD : 0) | (paint.reverse ? A_REVERSE : 0);
    cchar_t character;
    setcchar(&character, cell->text, attributes, pair_of(console, cell->style), NULL);
    mvadd_wch(y, x, &character);
}

void console_show(Console *console, Theme theme) {
    const Canvas *canvas = console->canvas;
    if (theme != console->theme) forget_shown(console);
    console->theme = theme;
    bool is_new = !console->shown;
    if (is_new) {
        set_colours(console);
        console->shown = canvas_new(canvas->width, canvas->height, canvas->abilities);
    }
    size_t row_size = (size_t)canvas->width * sizeof(CanvasCell);
    for (int y = 0; y < canvas->height; y++) {
        const CanvasCell *row = canvas_cell(canvas, 0, y);
        CanvasCell *shown_row = canvas_cell(console->shown, 0, y);
        if (!is_new && memcmp(row, shown_row, row_size) == 0) continue;
        memcpy(shown_row, row, row_size);
        for (int x = 0; x < canvas->width; x++)
            if (*row[x].text) show_cell(console, x, y, &row[x]);
    }
    refresh();
}

static void suspend(Console *console, Stoppage stoppage) {
    endwin();
    rescue_stop(stoppage);
    forget_shown(console);
    refresh();
}

static Input read_mouse(Console *console) {
    if (!console->mouse_event_count) return (Input){0};
    const MEVENT event = console->mouse_events[--console->mouse_event_count];
    const Canvas *shown = console->shown;
    if (!shown || event.x < 0 || event.x >= shown->width || event.y < 0 || event.y >= shown->height)
        return (Input){0};
    const CanvasCell *cell = canvas_cell(shown, event.x, event.y);
    if (event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
        return (Input){INPUT_MOUSE,
                       .mouse = {event.bstate & BUTTON4_PRESSED ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN,
                                 cell->target}};
    if (!(event.bstate & BUTTON1_PRESSED)) return (Input){0};
    if (cell->key) return (Input){INPUT_KEY, .key = cell->key};
    return (Input){INPUT_MOUSE, .mouse = {MOUSE_CLICK, cell->target}};
}

/* Events that arrive together are one KEY_MOUSE, and come out newest first. */
static Input gather_mouse(Console *console) {
    while (console->mouse_event_count < MOUSE_EVENTS_MAX &&
           getmouse(&console->mouse_events[console->mouse_event_count]) == OK)
        console->mouse_event_count++;
    return read_mouse(console);
}

static Input translate_special(Console *console, int code) {
    static const int KEYS[][2] = {
        {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT},     {KEY_RIGHT, PRESS_RIGHT},
        {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_HOME, PRESS_HOME},     {KEY_END, PRESS_END},
        {KEY_BTAB, PRESS_BACK_TAB}, {KEY_BACKSPACE, PRESS_BACKSPACE},
        {KEY_ENTER, PRESS_ENTER},
    };
    if (code == KEY_MOUSE) return gather_mouse(console);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (KEYS[i][0] == code) return (Input){INPUT_KEY, .key = KEYS[i][1]};
    return (Input){0};
}

static Input translate_character(Console *console, int code) {
    switch (code) {
    case CONTROL('C'): return (Input){.kind = INPUT_INTERRUPT};
    case CONTROL('Z'): suspend(console, STOP_GROUP); return (Input){0};
    case CONTROL('L'): forget_shown(console); return (Input){0};
    case CONTROL('H'): return (Input){INPUT_KEY, .key = PRESS_BACKSPACE};
    case '\r': return (Input){INPUT_KEY, .key = PRESS_ENTER};
    default: return (Input){INPUT_KEY, .key = code};
    }
}

Input console_read(Console *console, Wakeup news, int patience_ms) {
    if (rescue_take_stop_request()) suspend(console, STOP_PROCESS);
    if (console->mouse_event_count) return read_mouse(console);
    wint_t code = 0;
    int kind = get_wch(&code);
    if (kind == ERR) {
        struct pollfd awaited[] = {{STDIN_FILENO, POLLIN, 0}, {news.fd, POLLIN, 0}};
        poll(awaited, COUNT_OF(awaited), patience_ms);
        if (awaited[0].revents & (POLLHUP | POLLERR | POLLNVAL))
            return (Input){.kind = INPUT_HANG_UP};
        kind = get_wch(&code);
    }
    if (kind == ERR) return (Input){0};
    return kind == KEY_CODE_YES ? translate_special(console, (int)code)
                                : translate_character(console, (int)code);
}
