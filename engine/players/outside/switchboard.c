#include "engine/players/outside/switchboard.h"

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/time.h"

#include <sys/epoll.h>
#include <unistd.h>

enum { EVENTS_MAX = 16 };

struct Switchboard {
    Pulse *pulse;
    int epoll_fd; /* -1 until there is an engine: bots need none. */
};

Switchboard *switchboard_new(Pulse *pulse) {
    Switchboard *switchboard = memory_new(1, sizeof *switchboard);
    *switchboard = (Switchboard){.pulse = pulse, .epoll_fd = -1};
    return switchboard;
}

void switchboard_free(Switchboard *switchboard) {
    if (switchboard->epoll_fd >= 0) close(switchboard->epoll_fd);
    free(switchboard);
}

bool switchboard_connect(Switchboard *switchboard, PipeReader *reader) {
    if (switchboard->epoll_fd < 0) switchboard->epoll_fd = epoll_create1(EPOLL_CLOEXEC);
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = reader};
    return switchboard->epoll_fd >= 0 &&
           epoll_ctl(switchboard->epoll_fd, EPOLL_CTL_ADD, reader->fd, &event) == 0;
}

/* Closing is not enough: a child that another thread is starting may hold a copy for a moment. */
void switchboard_disconnect(Switchboard *switchboard, PipeReader *reader) {
    epoll_ctl(switchboard->epoll_fd, EPOLL_CTL_DEL, reader->fd, NULL);
}

bool switchboard_goes_on(const Switchboard *switchboard) {
    return switchboard->pulse ? pulse_beat(switchboard->pulse) : !interrupt_signal();
}

int64_t switchboard_listen(Switchboard *switchboard, const PipeReader *awaited, int longest_ms) {
    struct epoll_event events[EVENTS_MAX];
    int count = epoll_wait(switchboard->epoll_fd, events, EVENTS_MAX, longest_ms);
    int64_t woke_us = time_now_us();
    for (int i = 0; i < count; i++) {
        PipeReader *reader = events[i].data.ptr;
        pipe_reader_skip(reader);
        pipe_reader_fill(reader);
        if (reader->ended) switchboard_disconnect(switchboard, reader);
        if (reader != awaited) pipe_reader_skip(reader);
    }
    return woke_us;
}
