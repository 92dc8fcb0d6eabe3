/* The run that a document is about, and the snapshot in which it is read. */
#pragma once

#include "dashboards/data/query.h"
#include "jobs/kind.h"
#include "store/run.h"

typedef struct {
    Db *db;
    Run run;
    const Kind *kind;
    const Rules *rules;
} Subject;

/* Begins a snapshot (analytics/snapshot.h) and loads the run. On success, finish with
 * subject_close. */
bool subject_open(Db *db, int64_t run_id, Subject *subject, Error *err);
/* Ends the snapshot and returns `document`, which is NULL after a failure; or frees it and fails.
 */
json_t *subject_close(Subject *subject, json_t *document, Error *err);

/* The one integer that a query on the run, as $1, gives. */
json_t *subject_count(const Subject *subject, const char *sql, Error *err);

/* In a select list: the column under its own name, as documents give a time. */
#define UTC_TIME(column)                                                                           \
    "to_char(" column " AT TIME ZONE 'UTC', 'YYYY-MM-DD\"T\"HH24:MI:SS\"Z\"') AS " column

/* Gives `document` the new reference `part`. If that is NULL, after a failure, returns false. */
static inline bool data_put(json_t *document, const char *key, json_t *part) {
    return json_object_set_new(document, key, part) == 0;
}
/* `document` if it is complete; else frees it and gives NULL. */
json_t *data_finish(json_t *document, bool is_complete);
