/* What went wrong, in words for the user: where, what, and what would be right. */
#pragma once

#include "base/check.h"

#include <stdbool.h>

typedef enum {
    ERROR_NONE,
    ERROR_FAILED,      /* The work failed: exit status 1. */
    ERROR_INPUT,       /* Bad usage or bad input: exit status 2. */
    ERROR_INTERRUPTED, /* Stopped by a signal: exit status 130. */
} ErrorKind;

enum { ERROR_TEXT_SIZE = 2048 };

typedef struct {
    ErrorKind kind;
    char text[ERROR_TEXT_SIZE]; /* Lower case, no full stop, cut short if need be. */
} Error;

/* The arguments may point into `err->text`. */
void error_set(Error *err, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
/* Puts the formatted text and ": " in front of what `err` already says. */
void error_add_context(Error *err, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool error_false(void) { return false; }

/* Each gives false, for `return error_input(err, ...)`. Macros, so that analysers can see that. */
#define error_input(err, ...) (error_set(err, ERROR_INPUT, __VA_ARGS__), error_false())
#define error_failed(err, ...) (error_set(err, ERROR_FAILED, __VA_ARGS__), error_false())
#define error_context(err, ...) (error_add_context(err, __VA_ARGS__), error_false())
