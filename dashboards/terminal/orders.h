/* Pausing and cancelling a run from any screen. Each asks first. */
#pragma once

#include "dashboards/terminal/screen.h"

#include <stddef.h>

enum { ORDERS_KEYS_MAX = 2 };

/* Puts the keys that a run's `state` allows at `out`, and returns how many. The state is as the
 * documents give it, or NULL. */
size_t orders_list_keys(const char *state, KeyHelp out[ORDERS_KEYS_MAX]);

/* Does nothing unless `key` is p or c. */
void orders_key(App *app, int key, int64_t run_id, const char *name, const char *state);
