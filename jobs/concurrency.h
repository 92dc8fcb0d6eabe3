/* How many games a worker plays at once. */
#pragma once

#include "base/error.h"

enum { CONCURRENCY_MAX = 1000 * 1000 };

/* Reads a number (0 too), a multiple of the cores such as `1.5x`, or `tiered`: the cores up to 2,
 * one and a half times up to 4, and twice beyond. A multiple is rounded, to 1 at the least. */
bool concurrency_parse(const char *text, int cores, int *slots, Error *err);
