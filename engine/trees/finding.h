/* What is wrong with a tree. */
#pragma once

#include "base/check.h"

#include <stdbool.h>
#include <stddef.h>

/* In the order in which an author should mend them. */
typedef enum {
    FINDING_ILLEGAL_MOVE,
    FINDING_ILLEGAL_RESPONSE,
    FINDING_WRONG_FEN,
    FINDING_BAD_WEIGHTS,
    FINDING_UNREACHABLE_DEFENSE,
    FINDING_MISSING_FIELD,
    FINDING_DUPLICATE_ID,
    FINDING_BLUNDER, /* From here on, warnings. */
    FINDING_UNCOVERED_REPLY,
    FINDING_LOPSIDED_LEAF,
    FINDING_SHALLOW_DEFENSE,
    FINDING_DUPLICATE_MOVE,
    FINDING_WRONG_COUNTERS,
    FINDING_RESPONSE_WITHOUT_CHILD,
    FINDING_KIND_COUNT
} FindingKind;

/* As in SQL and JSON; NULL-terminated. */
extern const char *const FINDING_NAMES[FINDING_KIND_COUNT + 1];

static inline bool finding_is_error(FindingKind kind) { return kind < FINDING_BLUNDER; }
static inline const char *finding_severity(FindingKind kind) {
    return finding_is_error(kind) ? "error" : "warning";
}

enum { DEFENSE_MOVE_NUMBER_MIN = 8 }; /* One that ends sooner is shallow. */

/* A set of kinds: bit `kind` for each. */
typedef unsigned FindingKinds;

typedef struct {
    FindingKind kind;
    char *variation; /* The moves from the tree's root, with spaces between. */
    char *message;   /* With the right value, where there is one. */
    long line;       /* In its file; 0 if it has none. */
} Finding;

/* `Findings findings = {0}` is empty and ready. */
typedef struct {
    Finding *list;
    size_t count;
    size_t capacity;
} Findings;

/* Both strings are copied, and made printable. */
void findings_add(Findings *findings, FindingKind kind, long line, const char *variation,
                  const char *format, ...) PRINTF_LIKE(5, 6);
void findings_clear(Findings *findings);
/* NULL if there is none. */
const Finding *findings_first_error(const Findings *findings);
