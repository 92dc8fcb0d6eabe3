/* The tree files that a path stands for. */
#pragma once

#include "engine/rules.h"

enum { TREE_PATHS_MAX = 100 * 1000, TREE_PATHS_DEPTH_MAX = 16 };

/* `TreePaths paths = {0}` is empty and ready. */
typedef struct {
    char **list;
    size_t count;
    size_t capacity;
} TreePaths;

bool tree_paths_is_folder(const char *path);
/* For a folder, adds the tree files in and below it, sorted by name, and fails if there is none.
 * It skips what is hidden, links to folders, and files that are plainly not trees of that game.
 * Anything else, such as a shipped id, is added as it is. */
bool tree_paths_add(TreePaths *paths, const char *path, const Rules *rules, Error *err);
void tree_paths_clear(TreePaths *paths);
