/* The files of schema/migrations, compiled into the program. */
#pragma once

typedef struct {
    const char *name; /* "001_runs" */
    const char *sql;
} Migration;

/* In order, ended by one without a name. A database that has had N of them is at version N. */
extern const Migration MIGRATIONS[];
