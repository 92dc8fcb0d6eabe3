/* Pausing and cancelling a run from any screen. Each asks first. */
#pragma once

#include "dashboards/terminal/screen.h"

// clang-format off
#define KEYS_ORDERS \
    {"p", "pause", "Pause the run, after asking", 'p'}, \
    {"c", "cancel", "Cancel the run, after asking", 'c'}
// clang-format on

/* Does nothing unless `key` is one of KEYS_ORDERS. `state` is as the documents give it. */
void orders_key(App *app, int key, int64_t run_id, const char *name, const char *state);
