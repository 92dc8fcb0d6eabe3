/* One of PostgreSQL's programs, such as pg_dump, at the other end of a pipe. It is of the server's
 * version, and gets any password through the environment. The caller should ignore SIGPIPE. */
#pragma once

#include "store/db.h"

typedef struct DbTool DbTool;

typedef enum {
    DB_TOOL_READS,    /* It connects to the database, and we read what it prints. */
    DB_TOOL_WRITES,   /* It connects to the database, and reads what we write. */
    DB_TOOL_CONVERTS, /* It reads `input_fd`, and we read what it prints. */
} DbToolUse;

/* `words` are its name and its options, ended by NULL. `input_fd` is -1 unless it converts. */
DbTool *db_tool_start(const Db *db, const char *const *words, DbToolUse use, int input_fd,
                      Error *err);

/* Returns 0 at the end. */
size_t db_tool_read(DbTool *tool, void *bytes, size_t size);
/* Fails only if it has ended; db_tool_finish then says why. */
bool db_tool_write(DbTool *tool, const void *bytes, size_t length);

/* Closes the pipe, waits for it and frees it. If it failed, `err` has its own words. */
bool db_tool_finish(DbTool *tool, Error *err);
