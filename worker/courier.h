/* Carries one page of a shipped file at a time, between the slot that wants it and the worker's
 * socket loop. */
#pragma once

#include "base/wakeup.h"
#include "protocol/message.h"

typedef struct Courier Courier;

/* It raises `bell` when it has something to send. */
Courier *courier_new(Wakeup bell);
void courier_free(Courier *courier); /* Accepts NULL. */

/* For one slot at a time: puts the page that `wanted` names into `out`. Waits, however long the
 * broker is away, and fails only when the pulse says to stop. */
bool courier_fetch(Courier *courier, const Page *wanted, Pulse *pulse, Buffer *out);

/* For the socket loop. A request is repeated until it is answered. */
bool courier_next_request(Courier *courier, int64_t now_ms, Message *message);
void courier_deliver(Courier *courier, const Page *page);
