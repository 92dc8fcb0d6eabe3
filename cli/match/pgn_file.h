/* The file that `-pgnout` names, which grows by whole games. */
#pragma once

#include "cli/match/pgn_flag.h"

typedef struct PgnFile PgnFile;

/* Borrows the order. What the file holds is replaced, if at all, only by the first game. */
PgnFile *pgn_file_open(const PgnOrder *order, Error *err);
void pgn_file_close(PgnFile *file); /* Accepts NULL. */

/* Adds the run's games of those numbers; on failure, none of them. */
bool pgn_file_add(PgnFile *file, Db *db, const Run *run, Range games, Error *err);
