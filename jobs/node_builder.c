#include "jobs/node_builder.h"

#include "base/memory.h"
#include "base/text.h"

Node *node_builder_make(NodeBuilder *builder, NodeType type, Origin origin, int depth) {
    if (depth > DOCUMENT_DEPTH_MAX)
        origin_error(origin, builder->err, "values are nested too deeply; use %d levels at most",
                     DOCUMENT_DEPTH_MAX);
    else if (++builder->value_count > DOCUMENT_VALUES_MAX)
        origin_error(origin, builder->err,
                     "there are too many values; use %d at most, counting what aliases repeat",
                     DOCUMENT_VALUES_MAX);
    else
        return node_new(builder->document, type, origin);
    return NULL;
}

const char *node_builder_text(NodeBuilder *builder, const char *text, size_t length,
                              Origin origin) {
    if (text_is_valid(text, length))
        return document_take(builder->document, memory_text_part(text, length));
    origin_error(origin, builder->err,
                 "this text holds a NUL character; if \\0 is part of a path, write / for each \\");
    return NULL;
}

bool node_builder_put(NodeBuilder *builder, Node *map, const char *key, Node *child) {
    if (strlen(key) > DOCUMENT_KEY_BYTES_MAX)
        return node_error(child, builder->err, "this key is too long; use %d bytes at most",
                          DOCUMENT_KEY_BYTES_MAX);
    if (map->count == DOCUMENT_KEYS_MAX)
        return node_error(child, builder->err, "there are too many keys; use %d at most",
                          DOCUMENT_KEYS_MAX);
    const Node *earlier = node_find(map, key);
    if (earlier && earlier->origin.line != child->origin.line)
        return node_error(child, builder->err, "\"%s\" is given on line %d too; keep one of them",
                          key, earlier->origin.line);
    if (earlier) return node_error(child, builder->err, "\"%s\" is given twice; keep one", key);
    node_append(map, key, child);
    return true;
}
