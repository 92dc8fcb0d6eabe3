/* Logins for analysts. */
#pragma once

#include "store/db.h"

enum { READER_NAME_MAX = 63 };

/* Lets the role read both schemas, now and after any migration, and creates it as a login if need
 * be. A role that could write to them is refused, and left as it is. `password` may be NULL, to set
 * none; only its hash is sent to the server. */
bool reader_role_grant(Db *db, const char *name, const char *password, bool *created, Error *err);
