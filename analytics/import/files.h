/* The games of a list of files, whatever their formats and however they are packed. */
#pragma once

#include "analytics/import/format.h"

typedef struct ImportFiles ImportFiles;

/* Borrows the NULL-terminated `paths`; "-" is standard input. Fails if one cannot be read. */
ImportFiles *import_files_open(const char *const *paths, Error *err);
void import_files_close(ImportFiles *files); /* Accepts NULL. */

/* As ImportFormat.next. READ_FAILED means that the rest of one file is lost; the call after it goes
 * on with the next. */
ReadStatus import_files_next(ImportFiles *files, const Rules *rules, ImportedGame *game,
                             Error *err);
/* Puts the file and line of the game last read in front of what `err` says. */
void import_files_locate(const ImportFiles *files, const ImportedGame *game, Error *err);
/* Whether a file has failed for holding another game than `rules`. */
bool import_files_are_mixed(const ImportFiles *files);
