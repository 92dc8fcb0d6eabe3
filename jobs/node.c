#include "jobs/node.h"

#include "base/memory.h"

#include <string.h>

struct Document {
    void **blocks;
    size_t count;
    size_t capacity;
};

Document *document_new(void) { return memory_new(1, sizeof(Document)); }

void document_free(Document *document) {
    if (!document) return;
    for (size_t i = 0; i < document->count; i++) free(document->blocks[i]);
    free(document->blocks);
    free(document);
}

static void *keep(Document *document, void *block) {
    document->blocks = memory_reserve(document->blocks, &document->capacity, document->count + 1,
                                      sizeof *document->blocks);
    return document->blocks[document->count++] = block;
}

const char *document_take(Document *document, char *text) { return keep(document, text); }

Node *node_new(Document *document, NodeType type, Origin origin) {
    Node *node = keep(document, memory_new(1, sizeof *node));
    *node = (Node){.type = type, .origin = origin, .text = ""};
    return node;
}

Node *node_new_text(Document *document, const char *text, Origin origin) {
    Node *node = node_new(document, NODE_TEXT, origin);
    node->text = text;
    return node;
}

void node_append(Node *parent, const char *key, Node *child) {
    child->key = key;
    child->parent = parent;
    child->next = NULL;
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    parent->count++;
}

/* NULL for the first. */
static Node *sibling_before(const Node *child) {
    Node *before = NULL;
    for (Node *at = child->parent->first; at != child; at = at->next) before = at;
    return before;
}

void node_replace(Node *old, Node *replacement) {
    Node *parent = old->parent, *before = sibling_before(old);
    replacement->key = old->key;
    replacement->parent = parent;
    replacement->next = old->next;
    *(before ? &before->next : &parent->first) = replacement;
    if (parent->last == old) parent->last = replacement;
}

void node_remove(Node *child) {
    if (!child) return;
    Node *parent = child->parent, *before = sibling_before(child);
    *(before ? &before->next : &parent->first) = child->next;
    if (parent->last == child) parent->last = before;
    parent->count--;
}

Node *node_find(const Node *map, const char *key) {
    if (!map || map->type != NODE_MAP) return NULL;
    for (Node *child = map->first; child; child = child->next)
        if (strcmp(child->key, key) == 0) return child;
    return NULL;
}

const Node *node_get(const Node *map, const char *key) {
    const Node *child = node_find(map, key);
    return child && child->type != NODE_NULL ? child : NULL;
}

char *origin_describe(Origin origin) {
    return origin.line ? memory_format("%s:%d", origin.source, origin.line)
                       : memory_text(origin.source);
}

void origin_locate(Origin origin, Error *err) {
    char *where = origin_describe(origin);
    err->kind = ERROR_INPUT;
    error_add_context(err, "%s", where);
    free(where);
}
