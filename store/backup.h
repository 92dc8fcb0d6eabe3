/* Copies of Arbiter's two schemas, made and read by PostgreSQL's own programs. The caller should
 * ignore SIGPIPE and SIGXFSZ. */
#pragma once

#include "base/output.h"
#include "store/db.h"

/* Writes the database as it was at one moment, and finishes `output`. Runs may go on meanwhile. */
bool backup_write(Db *db, Output *output, Error *err);

/* Fills a database that has no runs, in one transaction that also brings the schema up to date and
 * takes every run from any broker that thinks it has it. Rights on the schemas are kept. */
bool backup_restore(Db *db, const char *path, Error *err);
