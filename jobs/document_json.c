#include "jobs/node_builder.h"

#include "base/memory.h"
#include "engine/files/typography.h"

#include <jansson.h>
#include <string.h>

static char *scalar_text(const json_t *value) {
    if (json_is_string(value)) return memory_text(json_string_value(value));
    if (json_is_integer(value))
        return memory_format("%" JSON_INTEGER_FORMAT, json_integer_value(value));
    /* Fifteen digits give back a decimal as it was written: 0.1, not 0.10000000000000001. */
    if (json_is_real(value)) return memory_format("%.15g", json_real_value(value));
    return memory_text(json_is_true(value) ? "true" : "false");
}

static Node *convert(NodeBuilder *builder, json_t *value, Origin origin, int depth) {
    NodeType type = json_is_object(value)  ? NODE_MAP
                    : json_is_array(value) ? NODE_LIST
                    : json_is_null(value)  ? NODE_NULL
                                           : NODE_TEXT;
    Node *node = node_builder_make(builder, type, origin, depth);
    if (!node) return NULL;
    if (type == NODE_TEXT) node->text = document_take(builder->document, scalar_text(value));
    for (size_t i = 0; i < json_array_size(value); i++) {
        Node *child = convert(builder, json_array_get(value, i), origin, depth + 1);
        if (!child) return NULL;
        node_append(node, NULL, child);
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        const char *key = document_take(builder->document, memory_text(json_object_iter_key(at)));
        Node *child = convert(builder, json_object_iter_value(at), origin, depth + 1);
        if (!child || !node_builder_put(builder, node, key, child)) return NULL;
    }
    return node;
}

Node *document_read_json(Document *document, const char *text, size_t length, Origin origin,
                         Error *err) {
    if (length > DOCUMENT_BYTES_MAX) {
        origin_error(origin, err, "it is larger than 1 MiB, the limit");
        return NULL;
    }
    json_error_t fault;
    json_t *value = json_loadb(text, length, JSON_REJECT_DUPLICATES, &fault);
    if (!value) {
        if (origin.line && fault.line > 0) origin.line += fault.line - 1;
        const char *near = strstr(fault.text, "near '");
        if (json_error_code(&fault) == json_error_null_character)
            origin_error(origin, err, "this text holds a NUL character; remove the \\u0000");
        else if (json_error_code(&fault) == json_error_invalid_utf8 || memchr(text, 0, length))
            origin_error(origin, err, "this line is not UTF-8 text; save the file as UTF-8");
        else if (near && typography_quote(near + strlen("near '")))
            origin_error(origin, err, "JSON does not take curly quotes; retype them as \"");
        else if (strstr(fault.text, "near '/'"))
            origin_error(origin, err, "JSON has no comments; remove this one, or write YAML");
        else
            origin_error(origin, err, "this is not valid JSON: %s", fault.text);
        return NULL;
    }
    origin.line = 0;
    Node *root = convert(&(NodeBuilder){.document = document, .err = err}, value, origin, 0);
    json_decref(value);
    return root;
}
