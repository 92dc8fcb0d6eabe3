/* What a game's tags say, apart from its players, its start and its end. */
#pragma once

#include "engine/chess/formats/pgn_game.h"

/* The tag's value, or `otherwise`. */
const char *pgn_tags_value(const PgnGame *game, const char *name, const char *otherwise);

/* Adds, as one JSON object, the tags that no column of `games` gives back. */
void pgn_tags_add_json(const PgnGame *game, Buffer *out);

/* By GameEndTime if its zone is clear; else by UTCDate and UTCTime; else the start of its Date in
 * UTC; else GAME_DATE_UNKNOWN. */
int64_t pgn_tags_date_unix_us(const PgnGame *game);
/* By GameDuration; else -1. */
int64_t pgn_tags_duration_us(const PgnGame *game);
