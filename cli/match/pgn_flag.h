/* `-pgnout`, in fastchess's form and in cutechess's. */
#pragma once

#include "analytics/export/export.h"
#include "cli/match/flag.h"

typedef struct {
    const char *path; /* NULL if no PGN is wanted. */
    bool append;
    PgnStyle style;
} PgnOrder;

bool pgn_flag_read(const Flag *flag, PgnOrder *order, Error *err);
