/* Starts a program that inherits nothing by accident: no terminal, descriptor, signal mask, working
 * folder or locale. Safe in a process with threads. */
#pragma once

#include "base/error.h"

#include <sys/types.h>

/* Where the program finds the descriptors that it is handed. */
enum { SPAWN_FOLDER_FD = 3, SPAWN_LOCK_FD = 4 };

typedef struct {
    const char *program;
    const char *const *words; /* Its argv, ended by NULL. */
    int output_fd;            /* Its standard output and error. */
    int folder_fd, lock_fd;   /* -1 for none. */
    uid_t user;               /* The account that root hands it to; 0 for no change. */
    gid_t group;
    bool detached; /* It is nobody's child. Otherwise it gets SIGINT when its parent dies. */
} Spawn;

/* Returns the child, which means nothing if detached, or -1. If the program cannot be run, the
 * child says so on its output and fails. */
pid_t spawn(const Spawn *request, Error *err);
/* Waits for a child to end. */
bool spawn_succeeds(pid_t child);
