/* The trees that are compiled into the program, from jobs/trees/. */
#pragma once

#include "engine/trees/finding.h"
#include "engine/trees/tree.h"

/* The id of the game's `index`th, from 0, in the shipped order; NULL past the last. */
const char *shipped_tree_id(const Rules *rules, int index);
bool shipped_tree_exists(const Rules *rules, const char *id);

/* As tree_read, but a shipped tree's id means that tree. */
Tree *tree_open(const char *id_or_path, const Rules *rules, Findings *findings, Error *err);
