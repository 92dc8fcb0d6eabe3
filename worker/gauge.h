/* A worker's part in a trial: it takes the slots that the trial asks for, measures itself, and
 * times the broker's answers. */
#pragma once

#include "worker/liaison.h"
#include "worker/slots.h"

typedef struct Gauge Gauge;

/* Borrows both. */
Gauge *gauge_new(Slots *slots, Liaison *liaison);
void gauge_free(Gauge *gauge); /* Accepts NULL. */

bool gauge_is_in_trial(const Gauge *gauge);

/* With the slots locked. It must see each message before the liaison does. */
void gauge_receive(Gauge *gauge, const Message *message);
/* With the slots unlocked. Returns when it should next be called, in milliseconds. */
int64_t gauge_tick(Gauge *gauge);
