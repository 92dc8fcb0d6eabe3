/* Rewrites what has one right answer in a JSON tree: its nodes' positions and their counters. */
#pragma once

#include "base/output.h"
#include "engine/trees/finding.h"
#include "engine/trees/tree.h"

typedef struct {
    const char *path;
    Output *output;     /* It may stand for the same file. It is finished if all goes well. */
    FindingKinds kinds; /* Those that may be put right. */
    Findings *fixed;
    Findings *left;
} JsonFix;

/* Returns the tree, as tree_read does. */
Tree *json_tree_fix(const JsonFix *fix, const Rules *rules, Error *err);
