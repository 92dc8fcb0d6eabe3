/* Allocation that never returns NULL. Every input has a limit, so running out of memory is the
 * machine's fault and ends the process; what was committed is safe. Release with free(). */
#pragma once

#include "base/check.h"

#include <stddef.h>
#include <stdlib.h>

#define NEVER_NULL __attribute__((returns_nonnull))

void *memory_new(size_t count, size_t size) NEVER_NULL; /* Zeroed. */
void *memory_resize(void *block, size_t count, size_t size) NEVER_NULL;
/* Makes room for `needed` elements, doubling `*capacity` as often as it takes. */
void *memory_reserve(void *block, size_t *capacity, size_t needed, size_t size) NEVER_NULL;

char *memory_text(const char *text) NEVER_NULL;
char *memory_text_part(const char *text, size_t length) NEVER_NULL; /* Adds the NUL. */
char *memory_format(const char *format, ...) PRINTF_LIKE(1, 2) NEVER_NULL;
