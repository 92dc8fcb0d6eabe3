/* The broker's dealings with workers: messages and memos in, messages and memos out. Like the
 * scheduler that it consults, it has no socket, connection or timer of its own. */
#pragma once

#include "broker/mailbox.h"
#include "protocol/channel.h"

typedef struct Desk Desk;

/* The first member of whatever carries a desk's output. */
typedef struct Outlet Outlet;
struct Outlet {
    SendStatus (*send)(Outlet *outlet, const Route *route, const Message *message);
    void (*post)(Outlet *outlet, const Memo *memo); /* To the clerk; takes what the memo owns. */
    void (*hurry)(Outlet *outlet);                  /* Nothing more will come until it commits. */
};

typedef enum {
    WORKERS_ANY, /* They may come at any time, and may hold games from an earlier broker. */
    WORKERS_OWN, /* Only the one that was started with the broker. */
} Workforce;

#define AUDIT_RATE_DEFAULT 0.02

/* `audit_rate` is as for scheduler_new. */
Desk *desk_new(Outlet *outlet, Workforce workforce, double audit_rate);
void desk_free(Desk *desk); /* Accepts NULL. */

void desk_receive(Desk *desk, const Delivery *delivery, int64_t now_ms);
/* A memo from the clerk. The desk may take from it. */
void desk_read_memo(Desk *desk, Memo *memo, int64_t now_ms);
/* Once the waiting messages have been received, and at least every 100 ms. */
void desk_tick(Desk *desk, Leasing leasing, int64_t now_ms);

/* Sends away the workers that joined with that key. No game is to blame. */
void desk_revoke(Desk *desk, const Badge *key);

/* Whether it is serving and has no run. */
bool desk_is_idle(const Desk *desk);
/* The caller frees their runs. */
DeskFigures desk_figures(const Desk *desk);
/* Tells every worker to try its next endpoint, keeping what it holds. */
void desk_send_workers_on(Desk *desk);
