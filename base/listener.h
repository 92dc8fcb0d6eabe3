/* The socket of an HTTP server. */
#pragma once

#include "base/error.h"

/* `address` is PORT, for loopback, or HOST:PORT; port 0 picks one. Returns a socket that does not
 * block, or -1. */
int listener_open(const char *address, Error *err);
/* "http://127.0.0.1:8080" or "http://[::1]:8080", for the caller to free. */
char *listener_url(int fd);
