/* CURVE keys, kept as czmq certificates. A folder of keys holds the broker's in `broker.secret`,
 * the public half of each key that it admits in `allowed/NAME`, and in `NAME.key` the file to give
 * to workers, which the broker never reads. */
#pragma once

#include "base/error.h"

#include <stddef.h>

enum { KEY_TEXT_SIZE = 41, KEY_NAME_MAX = 64, KEYS_MAX = 1000 };

/* What one side of a connection needs, in Z85. */
typedef struct {
    char public_key[KEY_TEXT_SIZE];
    char secret_key[KEY_TEXT_SIZE];
    char broker_key[KEY_TEXT_SIZE]; /* The broker's public key; only a worker has it. */
} Key;

/* What a broker knows of a worker's key. */
typedef struct {
    char public_key[KEY_TEXT_SIZE];
    char name[KEY_NAME_MAX + 1];
} Badge;

typedef struct {
    Badge *list; /* In order of name. The caller frees. */
    size_t count;
} Badges;

/* These overwrite nothing. */
bool keys_init(const char *folder, Error *err);
bool keys_add(const char *folder, const char *name, Error *err);
/* Leaves `NAME.key`, which then opens nothing. */
bool keys_revoke(const char *folder, const char *name, Error *err);

bool keys_read_broker(const char *folder, Key *key, Error *err);
bool keys_read_worker(const char *path, Key *key, Error *err);
/* A file there that is no key admits nobody, and is left out. */
bool keys_read_allowed(const char *folder, Badges *badges, Error *err);
/* The folder's `NAME.key` files, allowed or not. */
bool keys_read_issued(const char *folder, Badges *badges, Error *err);

/* The caller frees. */
char *keys_allowed_folder(const char *folder);
