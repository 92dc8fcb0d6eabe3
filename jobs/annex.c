#include "jobs/annex.h"

#include "jobs/node_value.h"

#include <jansson.h>

static void hash_bytes(const Buffer *bytes, char out[SHA256_TEXT_SIZE]) {
    Sha256 hash = sha256_begin();
    sha256_add(&hash, bytes->data, bytes->length);
    sha256_finish(&hash, out);
}

bool annex_seal(Annex *annex, Error *err) {
    if (annex->bytes.length > ANNEX_SIZE_MAX)
        return error_input(err, "together they take over 1 GiB; split them between jobs");
    annex->size = annex->bytes.length;
    annex->is_open = true;
    hash_bytes(&annex->bytes, annex->sha256);
    return true;
}

bool annex_is_whole(const Annex *annex) {
    if (annex->bytes.length != annex->size) return false;
    char sha256[SHA256_TEXT_SIZE];
    hash_bytes(&annex->bytes, sha256);
    return strcmp(sha256, annex->sha256) == 0;
}

bool annex_read(const Node *node, Annex *annex, Error *err) {
    static const char *const keys[] = {"sha256", "size", NULL};
    const char *sha256 = "";
    int64_t size = 0;
    if (!node) return true;
    if (!node_check_keys(node, keys, err) || !node_text(node_get(node, "sha256"), &sha256, err) ||
        !node_integer(node_get(node, "size"), 1, ANNEX_SIZE_MAX, &size, err))
        return false;
    if (strlen(sha256) != SHA256_TEXT_SIZE - 1 || !size)
        return node_fault(node, err, "lacks its SHA-256 or its size");
    memcpy(annex->sha256, sha256, SHA256_TEXT_SIZE);
    annex->size = (size_t)size;
    return true;
}

json_t *annex_to_json(const Annex *annex) {
    return json_pack("{ss sI}", "sha256", annex->sha256, "size", (json_int_t)annex->size);
}
