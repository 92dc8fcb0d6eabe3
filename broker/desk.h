/* The broker's dealings with workers: messages and memos in, messages and memos out. Like the
 * scheduler that it consults, it has no socket, connection or timer of its own. */
#pragma once

#include "broker/outlet.h"

typedef struct Desk Desk;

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
