/* Writes a run's games in game order, from one snapshot and in constant memory. */
#pragma once

#include "base/buffer.h"
#include "base/output.h"
#include "base/range_set.h"
#include "jobs/kind.h"
#include "store/run.h"

typedef struct ExportFormat ExportFormat;

/* The report instead of the games. It is named and chosen like the others, but the web dashboard
 * writes it, and export_games does not. */
extern const ExportFormat EXPORT_HTML;

/* The format of that name; or NULL and an error that lists them. */
const ExportFormat *export_find_format(const char *name, Error *err);
/* The format that the ending of `path` names, in either case, or with a NULL `path` the usual one
 * for `game`; or NULL and an error. */
const ExportFormat *export_choose_format(const char *game, const char *path, Error *err);

/* Those that suit `game`, counted from 0 and the usual one first; NULL past the last. */
const ExportFormat *export_format_at(const char *game, size_t index);

/* `run-12.pgn`, for the caller to free. */
char *export_file_name(const ExportFormat *format, int64_t run_id);

/* `extras` are those of the run's kind, or NULL. `where` is the user's condition on them and the
 * view `games`, or NULL; a mistake in it is bad input.
 * `*games` is how many were written. `db` must not be in a transaction. */
bool export_games(Db *db, const Run *run, const ExportExtras *extras, const ExportFormat *format,
                  const char *where, Output *output, int64_t *games, Error *err);

/* Zero is what `export_games` writes. */
typedef struct {
    const char *event; /* NULL for the run's name. */
    const char *site;  /* NULL if it is unknown. */
    bool nodes;        /* Each move's comment has `n=`... */
    bool seldepth;     /* ...and `sd=`. */
} PgnStyle;

/* The PGN of a few games of a run of chess, in `text`, which starts empty and is the caller's to
 * free, after a failure too. */
bool export_pgn_text(Db *db, const Run *run, const PgnStyle *style, Range games, Buffer *text,
                     Error *err);
