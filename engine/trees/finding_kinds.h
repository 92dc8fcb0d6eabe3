/* Kinds of finding, as users name them in `fail_on` and `ignore`. */
#pragma once

#include "base/error.h"
#include "engine/trees/finding.h"

/* Adds the kinds in `list`: names with commas or spaces between. `errors` and `warnings` stand for
 * every kind of that severity, and `all` for both. */
bool finding_kinds_add(FindingKinds *kinds, const char *list, Error *err);
bool finding_kinds_have_all_warnings(FindingKinds kinds);

static inline bool finding_kinds_have(FindingKinds kinds, FindingKind kind) {
    return kinds >> kind & 1U;
}
/* Whether a finding that is not ignored fails the check. */
static inline bool finding_fails(FindingKind kind, FindingKinds fail_on) {
    return finding_is_error(kind) || finding_kinds_have(fail_on, kind);
}
