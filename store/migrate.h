/* Brings a database's schema up to date. */
#pragma once

#include "schema/migrations.h"
#include "store/db.h"

/* Applies those of `migrations` that the database lacks, each in a transaction. Any number of
 * programs may do so at once. When nothing is lacking this is one query, which any role may run.
 * A database that is ahead of `migrations`, or has had others, is an error and is left as it is. */
bool migrate(Db *db, const Migration *migrations, Error *err);

/* How many migrations the database has had. Not for use inside a transaction. */
bool migrate_read_version(Db *db, int *version, Error *err);
