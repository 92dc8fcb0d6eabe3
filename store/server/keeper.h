/* The keeper: a detached process that is the private server's parent, and stops it when it has no
 * users. If the keeper dies the server shuts down, so none is ever left behind. */
#pragma once

#include "store/server/home.h"

/* Starts `program` as the keeper, handing it `alive_fd`, which holds HOME_ALIVE_LOCK. */
bool keeper_spawn(const char *program, const Home *home, int alive_fd, Error *err);

/* The keeper's whole life, in the process that keeper_spawn started. */
bool keeper_run(const char *path, Error *err);

/* Asks the keeper, if there is one, to stop the server whether or not it has users. */
void keeper_dismiss(const Home *home);
