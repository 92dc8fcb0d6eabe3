/* A private server in a scratch folder, for a group of tests:
 *     cmocka_run_group_tests(tests, database_set_up, database_tear_down)
 * ARBITER_HOME names the folder meanwhile, so db_open(NULL, ...) gives further sessions. */
#pragma once

#include "store/db.h"

int database_set_up(void **state);
int database_tear_down(void **state);

/* The group's own session, connected again if a test lost it. */
Db *database(void);

/* These fail the test if the SQL fails. */
void database_execute(const char *sql); /* Any number of statements. */
int64_t database_integer(const char *sql);
