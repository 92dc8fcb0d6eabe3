/* PostgreSQL as the keeper runs it. The caller holds HOME_ALIVE_LOCK, on SPAWN_LOCK_FD. */
#pragma once

#include "store/server/home.h"

/* Creates the data if there is none, clears what a crash left behind and starts the server as a
 * child, without waiting for it to be ready. Returns its process id, or -1. */
pid_t postgres_launch(const Home *home, Error *err);
