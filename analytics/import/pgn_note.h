/* What programs write in the comment after a move. */
#pragma once

#include "engine/record.h"

#define NOTE_EMPTY ((PlyNote){.time_us = -1, .clock_ms = -1})

typedef enum {
    COMMENT_PROSE,    /* It holds no figure that is known here. */
    COMMENT_BOOK,     /* `book` */
    COMMENT_ENGINE,   /* fastchess's and cutechess's `+0.31/12 0.125s, n=4096` */
    COMMENT_COMMANDS, /* Lichess's `[%eval 0.17] [%clk 0:02:58]` */
} CommentKind;

/* Sets in `note` what the comment gives, with any score turned to the side of `mover`. */
CommentKind pgn_note_read(const char *comment, Color mover, PlyNote *note);

/* Whether it has a score like `[%eval 1,25]`. That is read as ChessBase means it, as centipawns and
 * a depth, but it may be pawns with a decimal comma. */
bool pgn_note_is_doubtful(const char *comment);
