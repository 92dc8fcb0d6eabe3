/* A flag that poll() can wait for: `fd` is readable from when it is raised until it is lowered. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int fd;
} Wakeup;

Wakeup wakeup_open(void);
void wakeup_close(Wakeup wakeup);

void wakeup_raise(Wakeup wakeup); /* From any thread, or a signal handler. */
void wakeup_lower(Wakeup wakeup);
/* Whether it is raised, or is within the time given. A signal cuts the wait short. */
bool wakeup_await(Wakeup wakeup, int64_t duration_ms);
