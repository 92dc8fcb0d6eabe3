/* The documents by their paths. */
#pragma once

#include "dashboards/data/documents.h"

/* As in HTTP. */
typedef enum {
    DATA_OK = 200,
    DATA_BAD_REQUEST = 400,
    DATA_NOT_FOUND = 404,
    DATA_FAILED = 500,
    DATA_NO_DATABASE = 503, /* The connection is lost: db_reconnect may mend it. */
} DataStatus;

/* The document at a decoded path such as "/api/runs/12/games"; or NULL and an error. */
json_t *data_get(Db *db, const char *path, const json_t *query, DataStatus *status, Error *err);
