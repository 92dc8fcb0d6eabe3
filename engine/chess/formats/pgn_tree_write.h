/* Writes a tree as PGN with variations: a game for each root and each defense. What PGN has no
 * place for goes in tags and comment commands of our own, which other programs pass over. */
#pragma once

#include "engine/trees/tree_writer.h"

bool pgn_tree_write(TreeWriter *writer);
