/* What the YAML and JSON readers share: making nodes within the limits of document.h. */
#pragma once

#include "jobs/document.h"

typedef struct {
    Document *document;
    int value_count;
    Error *err;
} NodeBuilder;

/* A node that has `depth` others above it; or NULL and an error. */
Node *node_builder_make(NodeBuilder *builder, NodeType type, Origin origin, int depth);
/* A copy that the document owns; or NULL and an error if it holds a NUL. */
const char *node_builder_text(NodeBuilder *builder, const char *text, size_t length, Origin origin);
/* Adds `child` to a map, unless the key is a repeat or past a limit. */
bool node_builder_put(NodeBuilder *builder, Node *map, const char *key, Node *child);
