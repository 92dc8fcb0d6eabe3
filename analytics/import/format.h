/* A format from which games are imported. A new one is a file here and a name in files.c. */
#pragma once

#include "engine/files/text_source.h"
#include "jobs/game_row.h"

/* A game whose every move is legal. Borrows what it points to. */
typedef struct {
    const Rules *rules;
    int64_t line_number;
    const char *players[COLOR_COUNT];
    /* What the two games of a pair have in common, their opening included; NULL if this game
     * cannot be one of a pair. */
    const char *pair_key;
    GameRow row; /* All but its `item` and `discs`. */
} ImportedGame;

typedef struct ImportReader ImportReader;

typedef struct {
    const char *name;
    const char *const *games; /* The games that it suits, NULL-terminated. */
    /* Whether a line near the top of a file shows it to be in this format. */
    bool (*recognises)(const char *line);
    ImportReader *(*open)(TextSource *source);
    /* If `rules` is NULL, the file says which game it is. `game` lasts until the next call. Errors
     * start with their file and line. */
    ReadStatus (*next)(ImportReader *reader, const Rules *rules, ImportedGame *game, Error *err);
    void (*close)(ImportReader *reader);
} ImportFormat;

extern const ImportFormat IMPORT_PGN;
