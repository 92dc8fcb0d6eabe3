/* Moves as people write them: `f5d6c3`, `F5 D6 C3` or `1. f5 d6 2. c3`, with or without passes. */
#pragma once

#include "engine/game.h"

/* Takes the next move from `*text`, passing over spaces, commas and move numbers, and gives its
 * length; 0 at the end. What is not a move is given whole, for an error to quote. */
size_t othello_next_word(const char **text, const char **word);

/* Plays them all. An error starts with the ply, and the game then has the plies before it. */
bool othello_play_transcript(Game *game, const char *text, Error *err);
