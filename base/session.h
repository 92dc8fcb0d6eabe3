/* Forking, for what posix_spawn cannot do, such as tying a child's life to its parent's. */
#pragma once

#include <sys/types.h>

/* As fork, but the child leads a session of its own, which the terminal's signals do not reach, and
 * has no signal handled, ignored, blocked or pending. In a process with threads, the child may make
 * only system calls. */
pid_t session_fork(void);
