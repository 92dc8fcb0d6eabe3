/* A format in which games are exported. A new one is a file here and a name in export.c. */
#pragma once

#include "analytics/export/export.h"
#include "engine/rules.h"

/* An export in progress. */
typedef struct {
    const Run *run;
    const Rules *rules;
    const ExportExtras *extras; /* Or NULL. Their columns follow the format's own. */
    PgnStyle style;
    Buffer text;   /* Waiting to be written: formats add to it. */
    int64_t games; /* Added so far. */
    void *state;   /* The format's own, zeroed at first. */
} Export;

struct ExportFormat {
    const char *name; /* Also the ending of its files' names. */
    const char *description;
    const char *other_ending; /* Or NULL. */
    const char *const *games; /* The games that it suits, NULL-terminated; NULL for all. */
    const char *columns;      /* A select list over the view `games`... */
    bool needs_notes;         /* ...and, with this, `notes`: the arrays with an element a ply. */
    bool counts_on_request; /* Its `nodes` and `seldepths` are null unless the style asks for them.
                             */
    bool adds_discs;        /* The two counts follow its columns, in a game that has them. */
    size_t state_size;
    /* `header` has the columns and no rows. All but `add` may be NULL. `release` frees what the
     * state holds, however far the export got. */
    void (*begin)(Export *export, const Rows *header);
    bool (*add)(Export *export, const Rows *rows, int row, Error *err);
    void (*end)(Export *export);
    void (*release)(Export *export);
};

extern const ExportFormat EXPORT_PGN, EXPORT_EPD, EXPORT_JSON, EXPORT_JSONL, EXPORT_CSV;
extern const ExportFormat EXPORT_GGF, EXPORT_TRANSCRIPT, EXPORT_RECORD;

extern const char *const CHESS_GAMES[];
extern const char *const OTHELLO_GAMES[];

/* From the columns `result` and `termination` of `games`, the first of which is at `column`. */
Outcome export_outcome(const Rows *rows, int row, int column);
/* Calls `add` for each tag of the extras, whose columns start at `column`. A null is "". */
void export_add_extras(const Export *export, const Rows *rows, int row, int column, Buffer *out,
                       void (*add)(Buffer *out, const char *name, const char *value));
