/* Runs one of PostgreSQL's own client programs on Arbiter's database. */
#pragma once

#include "store/db.h"

/* Runs `name`, such as "psql", on this terminal and waits for it. It has the views in its search
 * path, and gets any password through the environment, where other users cannot read it. */
bool db_run_client(const Db *db, const char *name, Error *err);

/* Puts the password and the search path in the environment, and returns the URL for a client's
 * command line. The caller frees it. */
char *db_client_prepare(const Db *db, Error *err);
