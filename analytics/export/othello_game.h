/* What the formats of Othello share. */
#pragma once

#include "analytics/export/format.h"

/* Their columns begin with these. */
#define OTHELLO_COLUMNS                                                                            \
    "game_number, black, white, result, termination, black_discs, white_discs, start_position, "   \
    "moves"
enum { OTHELLO_COLUMN_COUNT = 9 };

/* Borrows from its row. */
typedef struct {
    const char *number;
    const char *players[COLOR_COUNT];
    Outcome outcome;
    int discs[COLOR_COUNT];
    Position start;
    const char *other_start; /* As text; NULL if it is the usual one. */
    const char *moves;       /* Those not yet taken. */
} ExportedOthello;

bool exported_othello_read(const Export *export, const Rows *rows, int row, ExportedOthello *game,
                           Error *err);
/* Takes the next move, which may be a pass. False at the end. */
bool exported_othello_next(ExportedOthello *game, Move *move);
