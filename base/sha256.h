/* SHA-256 in lower-case hex, by which files and engines' builds are known. */
#pragma once

#include <sodium/crypto_hash_sha256.h>
#include <stdbool.h>
#include <stddef.h>

enum { SHA256_TEXT_SIZE = 65 };

typedef crypto_hash_sha256_state Sha256;

Sha256 sha256_begin(void);
void sha256_add(Sha256 *hash, const void *bytes, size_t length);
const char *sha256_finish(Sha256 *hash, char out[SHA256_TEXT_SIZE]); /* Returns `out`. */

/* Whether sha256_finish could have written it. */
bool sha256_is_text(const char *text);
