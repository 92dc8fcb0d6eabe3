/* Moving through rows by key or wheel. */
#pragma once

#include "dashboards/terminal/screen.h"

// clang-format off
#define KEYS_SCROLL \
    {"Up Down", NULL, "Move by a line; also k and j, or the wheel", 0}, \
    {"PgUp PgDn", NULL, "Move by a page", 0}, \
    {"Home End", NULL, "Go to either end", 0}
// clang-format on

/* Where `key` leads from `row`, between 0 and `last`. Other keys only bring it within those. */
int scroll_by_key(int row, int last, int page, int key);
/* The key that a turn of the wheel stands for; 0 for a click. */
int scroll_key_of(Mouse mouse);
