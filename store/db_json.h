/* The answer to a query as JSON. Each row is an object, as rows_add_json_object writes it. */
#pragma once

#include "store/db.h"

#include <jansson.h>

/* A new array of all the rows; or NULL and an error. */
json_t *db_query_objects(Db *db, const char *sql, const Param *params, Error *err);
/* The first row alone, or JSON's null if there is none; or NULL and an error. */
json_t *db_query_object(Db *db, const char *sql, const Param *params, Error *err);
