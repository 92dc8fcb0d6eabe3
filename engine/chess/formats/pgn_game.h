/* One game of a PGN file, as it was written: its moves have not been tried on a board. */
#pragma once

#include "base/buffer.h"
#include "engine/files/text_source.h"
#include "engine/rules.h"

typedef struct {
    const char *name;
    const char *value; /* With its escapes undone. */
    int64_t line_number;
} PgnTag;

typedef enum {
    PGN_MOVE,            /* Without its number or any ! and ?. */
    PGN_NAG,             /* As written: `$14`, `!?` or `+-`. */
    PGN_COMMENT,         /* What is in braces or after `;`, with any line breaks as LF. */
    PGN_VARIATION_START, /* An alternative to the last move at the depth above. */
    PGN_VARIATION_END,
    PGN_RESULT, /* `1-0`, `0-1`, `1/2-1/2` or `*`. A game may have none. */
} PgnTokenKind;

typedef struct {
    PgnTokenKind kind;
    int depth;        /* 0 on the main line. A variation's brackets are inside it. */
    const char *text; /* NUL-terminated UTF-8. */
    size_t length;
    int64_t line_number; /* Where it starts. */
} PgnToken;

typedef struct {
    int64_t number; /* In its file, from 1, bad games included. */
    int64_t line_number;
    const PgnTag *tags;
    size_t tag_count;
    const PgnToken *tokens; /* Every variation follows a move, and is closed. */
    size_t token_count;
} PgnGame;

/* The first tag of that name, in any case; NULL if there is none, or it is empty or "?". */
const PgnTag *pgn_game_tag(const PgnGame *game, const char *name);

/* "chess960" if its Variant tag says so; else "chess". */
const char *pgn_game_variant(const PgnGame *game);

/* Where the game starts, by its FEN tag. Fails, naming the tag's line in `source`, if that is
 * faulty or the Variant tag names another game than `rules`. */
bool pgn_game_start(const PgnGame *game, const TextSource *source, const Rules *rules,
                    Position *start, Error *err);

/* Adds the opening's name, such as "Sicilian: Najdorf, English Attack", if the tags give one. */
void pgn_game_add_opening_name(const PgnGame *game, Buffer *out);
