#include "jobs/concurrency.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>

static bool parse_multiple(const char *text, int cores, double *multiple) {
    if (strcmp(text, "tiered") == 0) {
        *multiple = cores <= 2 ? 1 : cores <= 4 ? 1.5 : 2;
        return true;
    }
    char number[32];
    size_t length = strlen(text);
    if (length < 2 || length > sizeof number || text[length - 1] != 'x') return false;
    snprintf(number, sizeof number, "%.*s", (int)length - 1, text);
    return text_to_real(number, multiple) && *multiple > 0;
}

bool concurrency_parse(const char *text, int cores, int *slots, Error *err) {
    int64_t whole = 0;
    double multiple = 0, count = -1;
    if (text_to_integer(text, &whole))
        count = (double)whole;
    else if (parse_multiple(text, cores, &multiple))
        count = fmax(1, round(multiple * cores));
    if (count < 0 || count > CONCURRENCY_MAX)
        return error_input(err,
                           "\"%.40s\" is not a concurrency; use a number up to %d, a multiple of "
                           "the cores such as 1.5x, or tiered",
                           text, CONCURRENCY_MAX);
    *slots = (int)count;
    return true;
}
