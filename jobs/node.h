/* A tree of settings in which every value knows where it was written. document.h reads one from
 * text, and node_value.h gives its values their types. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef enum { NODE_NULL, NODE_TEXT, NODE_LIST, NODE_MAP } NodeType;

typedef struct {
    const char *source; /* For messages: a file's path, or an option such as `--set seed`. */
    int line;           /* From 1; 0 where there are no lines. */
    /* What relative paths start from: "" or a path that ends in a slash. NULL if they are final. */
    const char *folder;
} Origin;

typedef struct Node Node;
struct Node {
    NodeType type;
    Origin origin;
    const char *key;  /* NULL unless its parent is a map. */
    const char *text; /* NODE_TEXT, which numbers are too: valid UTF-8. Else "". */
    int count;        /* Of children. */
    Node *first, *last, *next, *parent;
};

/* Owns nodes and their strings. */
typedef struct Document Document;

Document *document_new(void);
void document_free(Document *document); /* Accepts NULL. */
/* Frees `text` along with the document, and returns it. */
const char *document_take(Document *document, char *text);

/* Nodes borrow the strings that they are given. */
Node *node_new(Document *document, NodeType type, Origin origin);
Node *node_new_text(Document *document, const char *text, Origin origin);
/* `key` is NULL for a list. */
void node_append(Node *parent, const char *key, Node *child);
/* Puts `replacement` where `old` is in its parent, under the same key. */
void node_replace(Node *old, Node *replacement);
void node_remove(Node *child); /* Accepts NULL. */

/* The child with that key, even a null one; or NULL. `map` may be NULL or of another type. */
Node *node_find(const Node *map, const char *key);
/* The same, but a null counts as left out. */
const Node *node_get(const Node *map, const char *key);

/* `blitz.yaml:7`, for the caller to free. */
char *origin_describe(Origin origin);
/* Makes what `err` says an ERROR_INPUT at `origin`. */
void origin_locate(Origin origin, Error *err);

/* Each gives false. origin_error and node_error say `blitz.yaml:7: ` and then the message. */
#define origin_error(origin, err, ...)                                                             \
    (error_set(err, ERROR_INPUT, __VA_ARGS__), origin_locate(origin, err), error_false())
#define node_error(node, err, ...) origin_error((node)->origin, err, __VA_ARGS__)
/* For an error that is set already. */
#define node_locate(node, err) (origin_locate((node)->origin, err), error_false())
