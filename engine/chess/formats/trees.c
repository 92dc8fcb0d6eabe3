#include "engine/chess/formats/trees.h"

const TreeFormat *const CHESS_TREE_FORMATS[] = {&TREE_JSON, &TREE_PGN, &TREE_TSV, NULL};
