/* The line that ends a backup, after pg_dump's archive:
 *
 *     \narbiter-backup format=1 schema=000007 sha256=HEX\n
 *
 * The hash is of every byte before it, for the archive has no check on the SQL that it holds.
 * pg_restore never reads that far, so the file is still an archive. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <sodium/crypto_hash_sha256.h>

/* Adds the line for an archive that has been fed to `hash`, which is used up. */
void backup_seal_add(Buffer *out, crypto_hash_sha256_state *hash, int schema_version);

/* Reads the whole file, leaving its offset alone. The error does not name it. */
bool backup_seal_check(int fd, int *schema_version, Error *err);
