/* What `validate` prints: the findings of all its trees in the order in which to mend them, and a
 * line for each tree. */
#pragma once

#include "engine/trees/finding.h"
#include "engine/trees/tree.h"

typedef struct {
    bool json;
    FindingKinds fail_on; /* Besides the errors. */
    FindingKinds ignored;
    const char *color; /* For a tree that names none; or NULL. */
} ChecklistOptions;

typedef struct Checklist Checklist;

Checklist *checklist_new(const ChecklistOptions *options);
void checklist_free(Checklist *checklist);

void checklist_add_tree(Checklist *checklist, const char *path, const Tree *tree,
                        const Findings *findings);
/* What --fix put right in the file at `path`. */
void checklist_add_fixed(Checklist *checklist, const char *path, const Tree *tree,
                         const Findings *fixed);
/* Says so on standard error at once. */
void checklist_add_unreadable(Checklist *checklist, const char *path, const Error *why);

/* Prints it. Fails, with no text, if a file was unreadable or a finding fails the check. */
bool checklist_finish(Checklist *checklist, Error *err);
