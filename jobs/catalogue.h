/* The engines that a worker's owner lets jobs ask for by name: a YAML or JSON map from each name to
 * a command, or to `command`, `args`, `protocol`, `options`, `dir` and `env`. */
#pragma once

#include "engine/players/player.h"

enum { CATALOGUE_ENTRIES_MAX = 256 }; /* Each name has at most ENGINE_ENTRY_MAX bytes. */

typedef struct Catalogue Catalogue;

/* Or NULL and an error. Starts nothing. */
Catalogue *catalogue_read(const char *path, Error *err);
void catalogue_free(Catalogue *catalogue); /* Accepts NULL. */

/* NULL-terminated, in the file's order. Accepts NULL, which has none. */
const char *const *catalogue_names(const Catalogue *catalogue);

/* Whose word is enough to start a program. */
typedef enum { TRUST_CATALOGUE, TRUST_JOBS } Trust;

/* Makes `player` runnable in place; or leaves it as it was and says why this worker may not or
 * cannot play it. An entry gets its program from `catalogue`, which may be NULL, and the job's
 * options are laid over the catalogue's. Doing it again changes nothing. */
bool catalogue_resolve(const Catalogue *catalogue, Trust trust, const Rules *rules,
                       PlayerSpec *player, Error *err);
