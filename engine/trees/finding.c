#include "engine/trees/finding.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

const char *const FINDING_NAMES[] = {"illegal_move",
                                     "illegal_response",
                                     "wrong_fen",
                                     "bad_weights",
                                     "unreachable_defense",
                                     "missing_field",
                                     "duplicate_id",
                                     "blunder",
                                     "uncovered_reply",
                                     "lopsided_leaf",
                                     "shallow_defense",
                                     "duplicate_move",
                                     "wrong_counters",
                                     "response_without_child",
                                     NULL};

void findings_add(Findings *findings, FindingKind kind, long line, const char *variation,
                  const char *format, ...) {
    char message[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    findings->list =
        memory_reserve(findings->list, &findings->capacity, findings->count + 1, sizeof(Finding));
    findings->list[findings->count++] =
        (Finding){kind, text_printable(variation), text_printable(message), line};
}

void findings_clear(Findings *findings) {
    for (size_t i = 0; i < findings->count; i++) {
        free(findings->list[i].variation);
        free(findings->list[i].message);
    }
    free(findings->list);
    *findings = (Findings){0};
}

const Finding *findings_first_error(const Findings *findings) {
    for (size_t i = 0; i < findings->count; i++)
        if (finding_is_error(findings->list[i].kind)) return &findings->list[i];
    return NULL;
}
