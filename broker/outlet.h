/* The way out of a desk, which has no socket, connection or clock of its own. */
#pragma once

#include "broker/mailbox.h"
#include "protocol/channel.h"

/* The first member of whatever carries a desk's output. */
typedef struct Outlet Outlet;
struct Outlet {
    SendStatus (*send)(Outlet *outlet, const Route *route, const Message *message);
    void (*post)(Outlet *outlet, const Memo *memo); /* To the clerk; takes what the memo owns. */
    void (*hurry)(Outlet *outlet);                  /* Nothing more will come until it commits. */
    int64_t (*now_us)(Outlet *outlet);              /* A stopwatch, read only to time a trial. */
};

typedef enum {
    WORKERS_ANY, /* They may come at any time, and may hold games from an earlier broker. */
    WORKERS_OWN, /* Only the one that was started with the broker. */
} Workforce;
