#include "engine/trees/finding_kinds.h"

#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>

enum { ALL = (1U << FINDING_KIND_COUNT) - 1, ERRORS = (1U << FINDING_BLUNDER) - 1 };

static bool add_kind(FindingKinds *kinds, const char *word, Error *err) {
    static const char *const GROUP_NAMES[] = {"all",      "errors",  "error",
                                              "warnings", "warning", NULL};
    static const FindingKinds GROUPS[] = {ALL, ERRORS, ERRORS, ALL & ~ERRORS, ALL & ~ERRORS};
    int kind = text_index(word, FINDING_NAMES);
    int group = text_index(word, GROUP_NAMES);
    if (kind >= 0) *kinds |= 1U << kind;
    if (group >= 0) *kinds |= GROUPS[group];
    if (kind >= 0 || group >= 0) return true;
    error_set(err, ERROR_INPUT, "unknown kind of finding \"%.60s\"", word);
    return error_suggest(err, word, FINDING_NAMES);
}

bool finding_kinds_add(FindingKinds *kinds, const char *list, Error *err) {
    char *words = memory_text(list);
    for (char *c = words; *c; c++) *c = (char)(*c == '-' ? '_' : tolower((unsigned char)*c));
    bool known = true;
    char *rest = NULL;
    for (char *word = strtok_r(words, ", ", &rest); known && word;
         word = strtok_r(NULL, ", ", &rest))
        known = add_kind(kinds, word, err);
    free(words);
    return known;
}

bool finding_kinds_have_all_warnings(FindingKinds kinds) { return (kinds | ERRORS) == ALL; }
