/* One key in one file, in czmq's format. No message shows what a file holds. */
#pragma once

#include "protocol/keys.h"

typedef enum { CERTIFICATE_PUBLIC, CERTIFICATE_SECRET } CertificateKind;

/* Before any other use of czmq, which would take over SIGINT and SIGTERM and log to standard
 * output. Returns its ZeroMQ context, which lasts as long as the process. */
void *certificate_start_library(void);

/* A fresh pair, with no `broker_key`. */
Key certificate_draw_key(void);

/* What the file lacks is left empty, but it has a public key. */
bool certificate_read(const char *path, Key *key, Error *err);
/* The file appears whole or not at all, and never in place of another. A secret is mode 0600. */
bool certificate_write(const char *path, const Key *key, CertificateKind kind, Error *err);
