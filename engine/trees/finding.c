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

/* A buffer has room to spare, which a million findings cannot afford. */
static char *copy_printable(const char *text) {
    Buffer printable = {0};
    text_add_printable(&printable, text, strlen(text));
    char *copy = memory_text(buffer_text(&printable));
    buffer_free(&printable);
    return copy;
}

void findings_add(Findings *findings, FindingKind kind, long line, const char *variation,
                  const char *format, ...) {
    char message[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (findings->count == findings->capacity) {
        findings->capacity = findings->capacity ? 2 * findings->capacity : 16;
        findings->list = memory_resize(findings->list, findings->capacity, sizeof(Finding));
    }
    findings->list[findings->count++] =
        (Finding){kind, copy_printable(variation), copy_printable(message), line};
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
