/* Turns SIGINT, SIGTERM and SIGHUP into a request to stop. A second SIGINT ends the process. */
#pragma once

#include "base/wakeup.h"

/* From now on, those signals raise the flag that is returned. Never close it. */
Wakeup interrupt_catch(void);
/* The signal that arrived, or 0. */
int interrupt_signal(void);
