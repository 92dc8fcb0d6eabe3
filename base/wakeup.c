#include "base/wakeup.h"

#include "base/check.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

Wakeup wakeup_open(void) {
    Wakeup wakeup = {eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    REQUIRE(wakeup.fd >= 0);
    return wakeup;
}

void wakeup_close(Wakeup wakeup) { close(wakeup.fd); }

void wakeup_raise(Wakeup wakeup) { eventfd_write(wakeup.fd, 1); }

void wakeup_lower(Wakeup wakeup) {
    eventfd_t count = 0;
    eventfd_read(wakeup.fd, &count);
}

bool wakeup_await(Wakeup wakeup, int64_t duration_ms) {
    return poll(&(struct pollfd){.fd = wakeup.fd, .events = POLLIN}, 1, (int)duration_ms) > 0;
}
