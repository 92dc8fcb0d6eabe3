/* Admits the keys that a folder allows, as it changes. zauth judges each handshake; but a
 * connection outlives its key, so each message is judged here as well. One to a process. */
#pragma once

#include "protocol/keys.h"

#include <stdint.h>

typedef struct Doorman Doorman;

Doorman *doorman_open(const char *folder, Error *err);
/* After the sockets that it guards. Accepts NULL. */
void doorman_close(Doorman *doorman);

/* The ZeroMQ context whose sockets it guards. */
void *doorman_context(const Doorman *doorman);
const Key *doorman_key(const Doorman *doorman); /* The broker's. */

/* NULL unless that key is allowed. Valid until the doorman is next used. */
const Badge *doorman_find(Doorman *doorman, const char *public_key);
/* Gives each key that is no longer allowed, once. To be called several times a second. */
bool doorman_next_revoked(Doorman *doorman, Badge *badge);
