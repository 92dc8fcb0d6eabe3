#include "worker/courier.h"

#include "base/memory.h"

#include <pthread.h>

enum { REPEAT_MS = 2000, LOOK_UP_MS = 50 };

struct Courier {
    pthread_mutex_t lock;
    Wakeup bell;
    Wakeup arrived;
    Page wanted;
    Buffer *out; /* NULL while nothing is wanted. */
    int64_t due_ms;
};

Courier *courier_new(Wakeup bell) {
    Courier *courier = memory_new(1, sizeof *courier);
    pthread_mutex_init(&courier->lock, NULL);
    courier->bell = bell;
    courier->arrived = wakeup_open();
    return courier;
}

void courier_free(Courier *courier) {
    if (!courier) return;
    wakeup_close(courier->arrived);
    pthread_mutex_destroy(&courier->lock);
    free(courier);
}

bool courier_fetch(Courier *courier, const Page *wanted, Pulse *pulse, Buffer *out) {
    pthread_mutex_lock(&courier->lock);
    courier->wanted = *wanted;
    courier->out = out;
    courier->due_ms = 0;
    wakeup_lower(courier->arrived);
    pthread_mutex_unlock(&courier->lock);
    wakeup_raise(courier->bell);
    while (pulse_beat(pulse) && !wakeup_await(courier->arrived, LOOK_UP_MS)) {
    }
    pthread_mutex_lock(&courier->lock);
    courier->out = NULL;
    pthread_mutex_unlock(&courier->lock);
    return pulse_beat(pulse);
}

bool courier_next_request(Courier *courier, int64_t now_ms, Message *message) {
    pthread_mutex_lock(&courier->lock);
    bool due = courier->out && now_ms >= courier->due_ms;
    if (due) {
        *message = (Message){.type = MESSAGE_FETCH, .page = courier->wanted};
        courier->due_ms = now_ms + REPEAT_MS;
    }
    pthread_mutex_unlock(&courier->lock);
    return due;
}

void courier_deliver(Courier *courier, const Page *page) {
    pthread_mutex_lock(&courier->lock);
    if (courier->out && page->number == courier->wanted.number &&
        strcmp(page->sha256, courier->wanted.sha256) == 0) {
        courier->out->length = 0;
        buffer_add(courier->out, page->bytes, page->length);
        courier->out = NULL;
        wakeup_raise(courier->arrived);
    }
    pthread_mutex_unlock(&courier->lock);
}
