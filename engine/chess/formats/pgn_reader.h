/* Reads PGN a game at a time, so memory does not grow with the file.
 *
 * A game ends at its result, or else where the next one's tags begin; blank lines end nothing.
 * Games without tags end at the next line that starts with `1.` or, when they have no move numbers
 * either, with their own line. Lines that start with % or #, and comments between games, are
 * passed over. */
#pragma once

#include "engine/chess/formats/pgn_game.h"

/* For one game. */
enum {
    PGN_TAGS_MAX = 256,
    PGN_TAG_SIZE_MAX = 4096, /* Bytes of name and value. */
    PGN_DEPTH_MAX = 256,     /* Variations within variations. */
    PGN_TOKENS_MAX = 2 * 1000 * 1000,
    PGN_GAME_SIZE_MAX = 64 << 20, /* Bytes of tags, moves and comments. */
};

typedef struct PgnReader PgnReader;

PgnReader *pgn_reader_new(TextSource *source);
void pgn_reader_free(PgnReader *reader); /* Accepts NULL. */

/* `game` lasts until the next call. After READ_BAD_RECORD that call gives the following game.
 * Errors start with their file and line. */
ReadStatus pgn_reader_next(PgnReader *reader, PgnGame *game, Error *err);
