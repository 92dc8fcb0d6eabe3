/* Reads YAML or JSON into nodes that belong to `document`. Each reader gives the root; or NULL and
 * an ERROR_INPUT. Any bytes are safe. */
#pragma once

#include "jobs/node.h"

enum {
    DOCUMENT_BYTES_MAX = 1024 * 1024,
    DOCUMENT_DEPTH_MAX = 32,
    DOCUMENT_VALUES_MAX = 100 * 1000, /* With aliases written out. */
    DOCUMENT_KEYS_MAX = 1000,         /* In one map. */
    DOCUMENT_KEY_BYTES_MAX = 200,
    DOCUMENT_ANCHORS_MAX = 1000,
};

/* A file or a pipe in either form; `-` is standard input. The nodes borrow `path`. */
Node *document_read_file(Document *document, const char *path, Error *err);

/* Lines are counted from `origin.line`, or not at all if that is 0. Text that holds no value gives
 * an empty NODE_TEXT. */
Node *document_read_yaml(Document *document, const char *text, size_t length, Origin origin,
                         Error *err);
/* Only a fault in the syntax has a line: jansson keeps none for values. */
Node *document_read_json(Document *document, const char *text, size_t length, Origin origin,
                         Error *err);
