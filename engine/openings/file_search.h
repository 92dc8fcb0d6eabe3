/* Finds the one book or tree in a file or an archive, by its content, and has it read. */
#pragma once

#include "base/buffer.h"
#include "engine/files/text_source.h"
#include "engine/rules.h"

typedef bool Recogniser(const Rules *rules, const char *line);

typedef struct {
    const Rules *rules;
    const char *noun;   /* For messages: "book". */
    const char *record; /* What a first line should be the start of: "an opening". */
    void *context;
    /* Whether a line, with its indent removed, gives a member away. If so `read_text` follows. */
    bool (*claims)(void *context, const char *line);
    /* Or NULL. Asked once for each member of which no line was claimed. */
    bool (*claims_anyway)(void *context);
    bool (*read_text)(void *context, TextSource *source, Error *err);
    /* For a member in the game's weighted format. It may take `bytes`; its error has no place. */
    bool (*read_weighted)(void *context, Buffer *bytes, Error *err);
    /* That of a game's `index`th format; NULL just past the last. */
    Recogniser *(*recogniser)(const Rules *rules, size_t index);

    const Rules *likely_game; /* Another game, if a line at the head of the file looks like its. */
    char *member_name;        /* Of the member that was read, for the caller to free; else NULL. */
    Error why_not; /* About the first member that is neither blank nor claimed, if any. */
} FileSearch;

/* Fails at a damaged file, a second member that is claimed, or an error in reading one. */
bool file_search_run(FileSearch *search, Unpacker *unpacker, Error *err);
/* Adds to the error of a failed reading that the file may be for another game, if it seems so. */
void file_search_add_hint(const FileSearch *search, Error *err);
