/* A format from which games are imported. A new one is a file here and a name in files.c. */
#pragma once

#include "analytics/import/neighbours.h"
#include "engine/files/text_source.h"
#include "jobs/game_row.h"

/* A game whose every move is legal. Borrows what it points to. */
typedef struct {
    const Rules *rules;
    int64_t line_number; /* 0 in a binary file. */
    const char *players[COLOR_COUNT];
    /* What the two games of a pair have in common, their opening included; NULL if this game
     * cannot be one of a pair. */
    const char *pair_key;
    const char *date;        /* As the file gives it, or NULL. */
    bool has_doubtful_score; /* See pgn_note_is_doubtful. */
    GameRow row;             /* All but its `item` and `discs`. */
} ImportedGame;

/* A file, or a member of an archive, at its start. */
typedef struct {
    Unpacker *unpacker;
    TextSource *source; /* NULL for a binary format. */
    Neighbours *neighbours;
} ImportInput;

enum { IMPORT_SIGNATURE_SIZE = 16 };

typedef struct ImportReader ImportReader;

typedef struct {
    const char *name;
    const char *const *games; /* The games that it suits, NULL-terminated. */
    /* Whether a line near the top of a file shows it to be in this format. */
    bool (*recognises)(const char *line);
    /* A binary format has this instead, and is shown up to IMPORT_SIGNATURE_SIZE bytes. */
    bool (*recognises_bytes)(const char *bytes, size_t length);
    ImportReader *(*open)(const ImportInput *input); /* Borrows what `input` points to. */
    /* If `rules` is NULL, the file says which game it is. `game` lasts until the next call. Errors
     * start with their file and line. */
    ReadStatus (*next)(ImportReader *reader, const Rules *rules, ImportedGame *game, Error *err);
    void (*close)(ImportReader *reader);
} ImportFormat;

extern const ImportFormat IMPORT_PGN, IMPORT_WTHOR, IMPORT_GGF, IMPORT_RECORD, IMPORT_TRANSCRIPT;

/* Plies count from 0. */
Color import_mover_of(const GameRow *row, int ply);
/* Sets each side's time from the notes, or to -1 if they give none. */
void import_sum_times(GameRow *row);
