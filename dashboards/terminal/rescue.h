/* Gives the terminal back when a signal ends or stops the process. */
#pragma once

#include <stdbool.h>

enum { RESCUE_TEXT_SIZE = 256 };

/* Notes the terminal's modes and catches the signals. Call it before starting ncurses, which then
 * leaves them alone, and on the thread that will draw. */
void rescue_begin(void);
/* What to write to `fd` in order to undo the rest. */
void rescue_set_farewell(int fd, const char *farewell);
void rescue_end(void);

/* Whether SIGTSTP has come since the last call. */
bool rescue_take_stop_request(void);

typedef enum { STOP_PROCESS, STOP_GROUP } Stoppage;
/* Stops as Ctrl-Z would, and returns once the process is continued. */
void rescue_stop(Stoppage stoppage);
