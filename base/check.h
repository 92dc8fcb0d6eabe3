/* Assertions. `assert` is for hot loops and leaves release builds; REQUIRE stays in every build. */
#pragma once

#include <assert.h>

_Noreturn void check_failed(const char *condition, const char *file, int line);

#define REQUIRE(condition) ((condition) ? (void)0 : check_failed(#condition, __FILE__, __LINE__))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
