/* What the API says to a request. */
#pragma once

#include "base/error.h"

#include <jansson.h>

typedef struct {
    unsigned status; /* HTTP's. */
    char *body;      /* JSON, which the holder frees. */
} Answer;

Answer answer_take_document(json_t *document);
/* {"error": ...}. The message need not be valid UTF-8. */
Answer answer_error(unsigned status, const char *format, ...) PRINTF_LIKE(2, 3);
