/* Reads a tree from a file in any of its game's formats, packed or not. */
#pragma once

#include "engine/trees/finding.h"
#include "engine/trees/tree_builder.h"

/* Adds what is wrong with it to `findings`, and leaves the faulty parts out. NULL only if the file
 * cannot be read as a tree at all, or has no move and no error to explain that. */
Tree *tree_read(const char *path, const Rules *rules, Findings *findings, Error *err);
/* The same, telling `watcher` of each line if the format writes lines out one by one. */
Tree *tree_read_watched(const char *path, const Rules *rules, const LineWatcher *watcher,
                        Findings *findings, Error *err);
/* As tree_read, for bytes in memory; `name` stands for the path. */
Tree *tree_read_bytes(const char *name, const char *bytes, size_t length, const Rules *rules,
                      Findings *findings, Error *err);

/* For those who want to play from it: fails with the first error among `findings`, if there is one,
 * and points to `arbiter validate`. */
bool tree_check_sound(const char *path, const Findings *findings, Error *err);
