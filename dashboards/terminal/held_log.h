/* Keeps standard error, ours and our children's, off the screen, and shows it afterwards. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* Does nothing unless standard error is a terminal. */
void held_log_begin(void);
/* Sets `line` to the latest message, if there has been one since the last call. */
bool held_log_take_news(Buffer *line);
/* Gives standard error back, and writes there what was held. Children that were started meanwhile
 * still write to the held log, so call it again from time to time while they live. */
void held_log_release(void);
/* Writes to `fd` what has not been shown yet. A signal handler may call it. */
void held_log_spill(int fd);
