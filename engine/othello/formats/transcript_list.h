/* A file with a transcript on each line, and perhaps a name after it: `f5d6c3d3c4 Tiger`. */
#pragma once

#include "base/buffer.h"
#include "engine/files/text_source.h"
#include "engine/rules.h"

typedef struct {
    const char *moves; /* For othello_next_word. */
    const char *name;  /* Or "". */
    int64_t line_number;
} ListedTranscript;

/* Its error need not say where. */
typedef bool TranscriptVisitor(void *context, const ListedTranscript *transcript, Error *err);

/* Whether the line starts with one of the game's first moves. */
bool transcript_list_recognises(const Rules *rules, const char *line);
/* Sets the two parts of a line. False for one that holds no transcript. */
bool transcript_list_split(const char *line, Buffer *moves, Buffer *name);
/* Passes over blank lines, comments and a row of column names. An error starts with its file and
 * line. */
bool transcript_list_read(TextSource *source, TranscriptVisitor *visit, void *context, Error *err);
