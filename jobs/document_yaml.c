/* Builds nodes from libyaml's events. Its own loader has no limits, lets repeated keys and further
 * documents pass, and does not merge. */
#include "jobs/node_builder.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/files/typography.h"
#include "jobs/yaml_advice.h"

#include <ctype.h>

typedef struct {
    const char *name;
    const Node *node;
} Anchor;

typedef struct {
    NodeBuilder builder;
    yaml_parser_t parser;
    yaml_event_t event; /* The one in hand. */
    const char *text;
    size_t length;
    Origin origin;
    Anchor anchors[DOCUMENT_ANCHORS_MAX];
    int anchor_count;
} Reader;

static Origin origin_at(const Reader *reader, size_t lines_before) {
    Origin origin = reader->origin;
    if (origin.line) origin.line += (int)lines_before;
    return origin;
}

static Origin here(const Reader *reader) {
    return origin_at(reader, reader->event.start_mark.line);
}

static bool advance(Reader *reader) {
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event)) return true;
    Error *err = reader->builder.err;
    size_t lines_before = yaml_advise(&reader->parser, reader->text, reader->length, err);
    origin_locate(origin_at(reader, lines_before), err);
    return false;
}

/* An alias gets nodes of its own, so that an override changes one place only. */
static Node *copy(NodeBuilder *builder, const Node *original, int depth) {
    Node *node = node_builder_make(builder, original->type, original->origin, depth);
    if (!node) return NULL;
    node->text = original->text;
    for (const Node *child = original->first; child; child = child->next) {
        Node *twin = copy(builder, child, depth + 1);
        if (!twin) return NULL;
        node_append(node, child->key, twin);
    }
    return node;
}

static Node *read_alias(Reader *reader, int depth) {
    const char *name = (const char *)reader->event.data.alias.anchor;
    for (int i = reader->anchor_count - 1; i >= 0; i--) {
        if (strcmp(reader->anchors[i].name, name) != 0) continue;
        Node *node = copy(&reader->builder, reader->anchors[i].node, depth);
        if (node) node->origin = here(reader);
        return node;
    }
    origin_error(here(reader), reader->builder.err,
                 "*%.60s repeats a value marked &%.60s, but none ends before it; if it is text, "
                 "put it in quotes",
                 name, name);
    return NULL;
}

/* YAML would keep these as text, and an engine would get a path or a flag that only looks right. */
static bool check_typography(Reader *reader, const char *text) {
    if (reader->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE) return true;
    if (typography_quote(text))
        return origin_error(here(reader), reader->builder.err,
                            "YAML does not take curly quotes for quotes; retype them as \", or put "
                            "\" round them to keep them");
    if (typography_list_mark(text))
        return origin_error(here(reader), reader->builder.err,
                            "%.3s is a word processor's dash or bullet; retype it as - or --, or "
                            "put the value in quotes to keep it",
                            text);
    return true;
}

/* {nodes: 10,000} is two entries to YAML. */
static bool is_rest_of_number(const Node *map, const char *key, Origin origin,
                              const yaml_event_t *event) {
    bool is_bare = event->type == YAML_SCALAR_EVENT && !event->data.scalar.length &&
                   event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (!is_bare || !isdigit((unsigned char)*key)) return false;
    const Node *last = map->first;
    while (last && last->next) last = last->next;
    return last && last->origin.line == origin.line && last->type == NODE_TEXT && *last->text &&
           isdigit((unsigned char)last->text[strlen(last->text) - 1]);
}

static Node *read_scalar(Reader *reader, int depth) {
    static const char *const nulls[] = {"~", "null", "Null", "NULL", NULL};
    const yaml_event_t *event = &reader->event;
    const char *text = node_builder_text(&reader->builder, (const char *)event->data.scalar.value,
                                         event->data.scalar.length, here(reader));
    if (!text || !check_typography(reader, text)) return NULL;
    bool is_null = event->data.scalar.plain_implicit && text_index(text, nulls) >= 0;
    Node *node =
        node_builder_make(&reader->builder, is_null ? NODE_NULL : NODE_TEXT, here(reader), depth);
    if (node && !is_null) node->text = text;
    return node;
}

static Node *read_value(Reader *reader, int depth);

static Node *read_list(Reader *reader, int depth) {
    Node *list = node_builder_make(&reader->builder, NODE_LIST, here(reader), depth);
    while (list && advance(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT) return list;
        Node *child = read_value(reader, depth + 1);
        if (!child) break;
        node_append(list, NULL, child);
    }
    return NULL;
}

/* Moves into `map` the keys of `from` that it lacks. */
static bool merge_map(NodeBuilder *builder, Node *map, const Node *from) {
    if (from->type != NODE_MAP)
        return node_error(from, builder->err, "<< takes keys from a map; write it like <<: *name");
    for (Node *child = from->first, *next = NULL; child; child = next) {
        next = child->next;
        if (!node_find(map, child->key) && !node_builder_put(builder, map, child->key, child))
            return false;
    }
    return true;
}

static bool merge(NodeBuilder *builder, Node *map) {
    Node *from = node_find(map, "<<");
    if (!from) return true;
    node_remove(from);
    if (from->type != NODE_LIST) return merge_map(builder, map, from);
    for (const Node *each = from->first; each; each = each->next)
        if (!merge_map(builder, map, each)) return false;
    return true;
}

static bool read_entry(Reader *reader, Node *map, int depth) {
    const yaml_event_t *event = &reader->event;
    Origin origin = here(reader);
    if (event->type != YAML_SCALAR_EVENT)
        return origin_error(origin, reader->builder.err,
                            "a key must be a word; look for a stray {, [, * or ?");
    const char *key = node_builder_text(&reader->builder, (const char *)event->data.scalar.value,
                                        event->data.scalar.length, origin);
    Node *child =
        key && check_typography(reader, key) && advance(reader) ? read_value(reader, depth) : NULL;
    if (!child) return false;
    if (is_rest_of_number(map, key, origin, event))
        return origin_error(
            origin, reader->builder.err,
            "the comma before %.20s cuts a number in two; write it like 10000 or 0.5", key);
    child->origin = origin; /* A block starts on the line below its key. */
    return node_builder_put(&reader->builder, map, key, child);
}

static Node *read_map(Reader *reader, int depth) {
    Node *map = node_builder_make(&reader->builder, NODE_MAP, here(reader), depth);
    while (map && advance(reader)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT)
            return merge(&reader->builder, map) ? map : NULL;
        if (!read_entry(reader, map, depth + 1)) break;
    }
    return NULL;
}

/* An anchor is known only once its value has ended, so no value can hold itself. */
static Node *read_marked(Reader *reader, int depth, const yaml_char_t *anchor,
                         const yaml_char_t *tag, Node *(*read)(Reader *, int)) {
    static const char standard[] = "tag:yaml.org,2002:";
    NodeBuilder *builder = &reader->builder;
    if (tag && strncmp((const char *)tag, standard, sizeof standard - 1) != 0) {
        origin_error(here(reader), builder->err,
                     "YAML takes %.60s for a tag; if it is text, put it in quotes", tag);
        return NULL;
    }
    if (!anchor) return read(reader, depth);
    const char *name = document_take(builder->document, memory_text((const char *)anchor));
    Node *node = read(reader, depth);
    if (!node) return NULL;
    if (reader->anchor_count == DOCUMENT_ANCHORS_MAX) {
        node_error(node, builder->err, "there are too many anchors; use %d at most",
                   DOCUMENT_ANCHORS_MAX);
        return NULL;
    }
    /* A merge takes its source apart, so the anchor keeps a copy. */
    const Node *kept = copy(builder, node, depth);
    reader->anchors[reader->anchor_count++] = (Anchor){name, kept};
    return kept ? node : NULL;
}

/* Reads the value that the event in hand begins, and stops on its last event. */
static Node *read_value(Reader *reader, int depth) {
    const yaml_event_t *event = &reader->event;
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return read_marked(reader, depth, event->data.scalar.anchor, event->data.scalar.tag,
                           read_scalar);
    case YAML_SEQUENCE_START_EVENT:
        return read_marked(reader, depth, event->data.sequence_start.anchor,
                           event->data.sequence_start.tag, read_list);
    case YAML_MAPPING_START_EVENT:
        return read_marked(reader, depth, event->data.mapping_start.anchor,
                           event->data.mapping_start.tag, read_map);
    default: REQUIRE(event->type == YAML_ALIAS_EVENT); return read_alias(reader, depth);
    }
}

/* A `---` with nothing under it is no second document. */
static Node *read_stream(Reader *reader) {
    const yaml_event_t *event = &reader->event;
    Node *root = NULL;
    while (advance(reader)) {
        if (event->type == YAML_STREAM_END_EVENT)
            return root ? root : node_new_text(reader->builder.document, "", reader->origin);
        if (event->type != YAML_DOCUMENT_START_EVENT) continue;
        Origin start = here(reader);
        if (!advance(reader)) break;
        if (event->type == YAML_SCALAR_EVENT && event->data.scalar.length == 0) continue;
        if (root) {
            origin_error(
                start, reader->builder.err,
                "a second document starts here; remove the ---, or give each its own file");
            break;
        }
        root = read_value(reader, 0);
        if (!root) break;
    }
    return NULL;
}

Node *document_read_yaml(Document *document, const char *text, size_t length, Origin origin,
                         Error *err) {
    Reader reader = {.builder = {.document = document, .err = err},
                     .text = text,
                     .length = length,
                     .origin = origin};
    REQUIRE(yaml_parser_initialize(&reader.parser));
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, length);
    Node *root = read_stream(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}
