/* The trees that are compiled into the program, from jobs/trees/. */
#pragma once

#include "engine/trees/finding.h"
#include "engine/trees/tree.h"

enum { SHIPPED_TREES_MAX = 100 }; /* For one game, in any version. */

/* The id of the game's `index`th, from 0, in the shipped order; NULL past the last. */
const char *shipped_tree_id(const Rules *rules, int index);
bool shipped_tree_exists(const Rules *rules, const char *id);
/* Fails, and suggests an id, if `word` is a bare word that is no shipped id while nothing exists at
 * `path`, which is where it would lead as a file's name. */
bool shipped_tree_check_spelling(const Rules *rules, const char *word, const char *path,
                                 Error *err);

/* As tree_read, but a shipped tree's id means that tree. */
Tree *tree_open(const char *id_or_path, const Rules *rules, Findings *findings, Error *err);
