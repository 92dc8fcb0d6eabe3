/* Writes a run's games in game order, from one snapshot and in constant memory. */
#pragma once

#include "base/output.h"
#include "store/run.h"

typedef struct ExportFormat ExportFormat;

/* The format of that name; or NULL and an error that lists them. */
const ExportFormat *export_find_format(const char *name, Error *err);
/* The format that a file's ending names, in either case; or NULL. */
const ExportFormat *export_format_of_path(const char *path);

/* `where` is the user's condition on the view `games`, or NULL; a mistake in it is bad input.
 * `*games` is how many were written. `db` must not be in a transaction. */
bool export_games(Db *db, const Run *run, const ExportFormat *format, const char *where,
                  Output *output, int64_t *games, Error *err);
