/* What the properties of a GGF game mean. No error here says which game it is in. */
#pragma once

#include "engine/othello/formats/ggf_reader.h"
#include "engine/record.h"

/* Fails, naming it, for another game, board size or variant. */
bool ggf_check_kind(const GgfGame *ggf, Error *err);

/* Plays its moves from its board, and fills a note for each ply. After a failure, `*line_number` is
 * where the fault is. */
bool ggf_play(const GgfGame *ggf, Game *game, PlyNote notes[GAME_PLIES_MAX], int64_t *line_number,
              Error *err);

/* How the game ended, by RE, our own TE and the board. Fails if RE contradicts the board. */
bool ggf_read_ending(const GgfGame *ggf, const Game *game, Outcome *outcome, Error *err);
