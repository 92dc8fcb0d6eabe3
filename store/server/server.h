/* The private PostgreSQL server under $ARBITER_HOME: started when it is needed, and stopped soon
 * after its last user leaves, unless it is pinned. */
#pragma once

#include "base/error.h"

enum { SERVER_VERSION_MIN = 13 };

typedef struct Server Server;

/* Names the `arbiter` program, whose hidden command `keeper` looks after the server. To be called
 * before any server is started; keeps the pointer. */
void server_set_keeper(const char *program);

/* Becomes one of the server's users, without starting it. Takes libpq's variables out of the
 * environment, for they describe some other server. */
Server *server_join(Error *err);
void server_leave(Server *server); /* Accepts NULL. */

/* Returns once it accepts connections, having created and started it if need be. */
bool server_start(Server *server, Error *err);
/* Keeps it up without users, until server_stop. */
bool server_pin(Server *server, Error *err);
/* Unpins it and returns once it is down. Fails if it has users. */
bool server_stop(bool *was_running, Error *err);

const char *server_home(const Server *server);
/* A URL that works in this process alone, while `server` lives. */
const char *server_inner_url(const Server *server);
/* A URL that works in this user's other programs. The caller frees it. */
char *server_outer_url(const Server *server, Error *err);
