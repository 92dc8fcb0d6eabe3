/* What a job needs that is too large for its JSON, such as its trees. It is stored once, as a file,
 * and the JSON has only its hash and size. A worker fetches it before its first item of the run. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "engine/players/engine_spec.h"

typedef struct Node Node;
typedef struct json_t json_t;

enum { ANNEX_SIZE_MAX = 1 << 30 };

/* All zero for a job that has none. */
typedef struct {
    char sha256[SHA256_TEXT_SIZE];
    size_t size;
    Buffer bytes;         /* Empty in a stored job until they have been fetched. */
    _Atomic bool is_open; /* The job's kind has taken what it needs from them. */
} Annex;

/* Gives the bytes that have been put in it their hash and size. */
bool annex_seal(Annex *annex, Error *err);
/* Whether the bytes are those that the hash names. */
bool annex_is_whole(const Annex *annex);

/* `node` may be NULL. */
bool annex_read(const Node *node, Annex *annex, Error *err);
json_t *annex_to_json(const Annex *annex);
