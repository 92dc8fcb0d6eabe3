#include "base/sha256.h"

#include <sodium.h>
#include <string.h>

Sha256 sha256_begin(void) {
    Sha256 hash;
    crypto_hash_sha256_init(&hash);
    return hash;
}

void sha256_add(Sha256 *hash, const void *bytes, size_t length) {
    crypto_hash_sha256_update(hash, bytes, length);
}

const char *sha256_finish(Sha256 *hash, char out[SHA256_TEXT_SIZE]) {
    unsigned char bytes[crypto_hash_sha256_BYTES];
    crypto_hash_sha256_final(hash, bytes);
    return sodium_bin2hex(out, SHA256_TEXT_SIZE, bytes, sizeof bytes);
}

bool sha256_is_text(const char *text) {
    return strspn(text, "0123456789abcdef") == SHA256_TEXT_SIZE - 1 && !text[SHA256_TEXT_SIZE - 1];
}
