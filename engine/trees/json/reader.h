/* Trees in OpeningIQ's JSON. `tree_read` reads them through TREE_JSON. */
#pragma once

#include "engine/trees/json/repairs.h"
#include "engine/trees/tree_format.h"

/* As TREE_JSON reads. What has one right answer goes to `repairs` instead, unless that is NULL. */
bool json_tree_read(TextSource *source, const Rules *rules, TreeBuilder *builder,
                    Findings *findings, Repairs *repairs, Error *err);
