/* The lines of a text file, as UTF-8, whichever system saved it.
 *
 * Lines end in LF, CRLF or CR. UTF-16 and UTF-32 are decoded, and a line that is not UTF-8 is read
 * as Windows-1252, which includes Latin-1. No-break and thin spaces become spaces; invisible marks
 * and the Ctrl-Z that ends a DOS file are dropped. A NUL is an error, and so is RTF. */
#pragma once

#include "engine/files/unpacker.h"

enum {
    TEXT_LINE_MAX = 16 << 20, /* Bytes. Some programs write a whole study on one line. */
    TEXT_PIECE_MAX = 64 << 10,
    TEXT_HEAD_SIZE = 256 << 10,
};

typedef struct TextSource TextSource;

/* Reads the member that `unpacker` is at, and must be freed before that moves on. */
TextSource *text_source_new(Unpacker *unpacker);
void text_source_free(TextSource *source); /* Accepts NULL. */

/* The next line, without its end. It lasts until the next call. Errors start with their place. */
ReadStatus text_source_read(TextSource *source, const char **line, Error *err);

typedef struct {
    const char *text; /* Whole characters, and a NUL. It lasts until the next call. */
    size_t length;
    bool starts_line;
    bool ends_line;
} TextPiece;

/* For lines of any length: the rest of the line, or its next TEXT_PIECE_MAX bytes or so. */
ReadStatus text_source_read_piece(TextSource *source, TextPiece *piece, Error *err);

/* Of the line last read, from 1. */
int64_t text_source_line_number(const TextSource *source);

/* Whether the next line starts within the first TEXT_HEAD_SIZE bytes. */
bool text_source_in_head(const TextSource *source);
/* Goes back to the first line, even in a pipe. Every line read so far must have been in the head.
 */
void text_source_rewind(TextSource *source);

/* Puts `name:line: ` in front of what `err` says. */
void text_source_locate(const TextSource *source, int64_t line_number, Error *err);
