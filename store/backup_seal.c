#include "store/backup_seal.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define OPENING "\narbiter-backup format=1 schema="
#define DEVELOPMENT_OPENING "\narbiter-backup schema="
#define ARCHIVE_MAGIC "PGDMP"

enum {
    SEAL_SIZE = sizeof OPENING "000000 sha256=\n" - 1 + 2 * (size_t)crypto_hash_sha256_BYTES,
    READ_SIZE = 64 * 1024,
};

void backup_seal_add(Buffer *out, crypto_hash_sha256_state *hash, int schema_version) {
    size_t start = out->length;
    buffer_add_format(out, OPENING "%06d sha256=", schema_version);
    crypto_hash_sha256_update(hash, (unsigned char *)out->data + start, out->length - start);
    unsigned char sum[crypto_hash_sha256_BYTES];
    crypto_hash_sha256_final(hash, sum);
    for (size_t i = 0; i < sizeof sum; i++) buffer_add_format(out, "%02x", sum[i]);
    buffer_add_char(out, '\n');
}

static bool hash_archive(int fd, off_t size, crypto_hash_sha256_state *hash, Error *err) {
    unsigned char bytes[READ_SIZE];
    crypto_hash_sha256_init(hash);
    for (off_t at = 0; at < size;) {
        ssize_t count =
            pread(fd, bytes, size - at < READ_SIZE ? (size_t)(size - at) : READ_SIZE, at);
        if (count <= 0)
            return error_input(err, "cannot be read: %s",
                               count ? strerror(errno) : "it has shrunk");
        crypto_hash_sha256_update(hash, bytes, (size_t)count);
        at += count;
    }
    return true;
}

bool backup_seal_check(int fd, int *schema_version, Error *err) {
    struct stat file;
    if (fstat(fd, &file) != 0 || !S_ISREG(file.st_mode))
        return error_input(err, "it is not a file; a backup is read twice, so save it as one");
    char magic[sizeof ARCHIVE_MAGIC] = "", seal[SEAL_SIZE + 1] = "";
    if (pread(fd, magic, sizeof magic - 1, 0) < 0 || strcmp(magic, ARCHIVE_MAGIC) != 0)
        return error_input(err, "it is not a backup; use a file from `arbiter db backup`");
    off_t size = file.st_size - SEAL_SIZE;
    bool is_read = pread(fd, seal, SEAL_SIZE, size) == SEAL_SIZE;
    if (memmem(seal, SEAL_SIZE, DEVELOPMENT_OPENING, strlen(DEVELOPMENT_OPENING)))
        return error_input(err,
                           "it was made by a development build, whose schema no release reads; "
                           "restore it with that build, and `arbiter export` its games");
    if (!is_read || strncmp(seal, OPENING, strlen(OPENING)) != 0)
        return error_input(
            err, "it is cut short, or was not made by `arbiter db backup`; use another copy");
    *schema_version = (int)strtol(seal + strlen(OPENING), NULL, 10);

    crypto_hash_sha256_state hash;
    if (!hash_archive(fd, size, &hash, err)) return false;
    Buffer expected = {0};
    backup_seal_add(&expected, &hash, *schema_version);
    bool whole = *schema_version > 0 && strcmp(buffer_text(&expected), seal) == 0;
    buffer_free(&expected);
    return whole || error_input(err, "it is damaged, for its checksum is wrong; use another copy");
}
