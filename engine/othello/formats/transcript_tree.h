/* A list of transcripts as a tree: its lines are merged, and a name labels a line's end. */
#pragma once

#include "engine/trees/tree_format.h"

extern const TreeFormat TREE_TRANSCRIPT;
