/* Errors in SQL that a user wrote. */
#pragma once

#include "store/db.h"

/* For when a statement has just failed with `err`. If the statement was at fault, makes that
 * ERROR_INPUT and points at the place in `sql`, the user's text, which stood `offset` characters
 * into the statement. Returns false. */
bool db_explain_mistake(const Db *db, const char *sql, int offset, Error *err);
