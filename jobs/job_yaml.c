#include "jobs/job_yaml.h"

#include "base/buffer.h"
#include "engine/files/typography.h"
#include "jobs/openings_spec.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <strings.h>
#include <yaml.h>

/* The job is at 0. Deeper values are written on one line, players apart. */
enum { BLOCK_DEPTH_MAX = 1 };

static int add_text(yaml_document_t *document, const char *text, yaml_scalar_style_t style) {
    int node = yaml_document_add_scalar(document, NULL, (const yaml_char_t *)text, -1, style);
    REQUIRE(node);
    return node;
}

/* libyaml quotes what would not parse, but not what would parse as something else. */
static int add_string(yaml_document_t *document, const char *text) {
    bool is_null = !*text || strcmp(text, "~") == 0 || strcasecmp(text, "null") == 0;
    bool looks_mistyped = typography_quote(text) || typography_list_mark(text);
    return add_text(document, text,
                    is_null || looks_mistyped ? YAML_SINGLE_QUOTED_SCALAR_STYLE
                                              : YAML_ANY_SCALAR_STYLE);
}

static int add_value(yaml_document_t *document, json_t *value, int depth);

static int add_map(yaml_document_t *document, json_t *object, yaml_mapping_style_t style,
                   int depth) {
    int map = yaml_document_add_mapping(document, NULL, style);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        int key = add_string(document, json_object_iter_key(at));
        int member = add_value(document, json_object_iter_value(at), depth + 1);
        REQUIRE(map && yaml_document_append_mapping_pair(document, map, key, member));
    }
    return map;
}

static int add_list(yaml_document_t *document, json_t *array, int depth) {
    bool is_block = depth <= BLOCK_DEPTH_MAX;
    int list = yaml_document_add_sequence(
        document, NULL, is_block ? YAML_BLOCK_SEQUENCE_STYLE : YAML_FLOW_SEQUENCE_STYLE);
    for (size_t i = 0; i < json_array_size(array); i++) {
        json_t *value = json_array_get(array, i);
        int entry = is_block && json_is_object(value)
                        ? add_map(document, value, YAML_BLOCK_MAPPING_STYLE, depth + 1)
                        : add_value(document, value, depth + 1);
        REQUIRE(list && yaml_document_append_sequence_item(document, list, entry));
    }
    return list;
}

static int add_value(yaml_document_t *document, json_t *value, int depth) {
    if (json_is_string(value)) return add_string(document, json_string_value(value));
    if (json_is_array(value)) return add_list(document, value, depth);
    if (json_is_object(value))
        return add_map(
            document, value,
            depth <= BLOCK_DEPTH_MAX ? YAML_BLOCK_MAPPING_STYLE : YAML_FLOW_MAPPING_STYLE, depth);
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    REQUIRE(text);
    int node = add_text(document, text, YAML_PLAIN_SCALAR_STYLE);
    free(text);
    return node;
}

static int take_output(void *out, unsigned char *bytes, size_t length) {
    buffer_add(out, bytes, length);
    return 1;
}

static char *emit(json_t *root) {
    yaml_document_t document;
    yaml_emitter_t emitter;
    Buffer text = {0};
    REQUIRE(yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1));
    add_value(&document, root, 0);
    REQUIRE(yaml_emitter_initialize(&emitter));
    yaml_emitter_set_output(&emitter, take_output, &text);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    REQUIRE(yaml_emitter_dump(&emitter, &document) && yaml_emitter_close(&emitter));
    yaml_emitter_delete(&emitter);
    return buffer_take(&text);
}

/* A job keeps its book's path as it was given. */
static bool pin_book(const Job *job, json_t *root, Error *err) {
    const char *file = job->openings.file;
    if (!file || openings_spec_is_shipped(&job->openings, job->rules)) return true;
    const char *key = job->openings.is_tree ? "tree" : "file";
    char *path = realpath(file, NULL);
    if (!path) return error_input(err, "%s: %s: %s", job->book_origin, file, strerror(errno));
    bool pinned =
        json_object_set_new(json_object_get(root, "openings"), key, json_string(path)) == 0 ||
        error_input(err, "%s: the path %s is not UTF-8", job->book_origin, path);
    free(path);
    return pinned;
}

char *job_to_yaml(const Job *job, Error *err) {
    char *json = job_to_json(job);
    json_t *root = json_loads(json, 0, NULL);
    free(json);
    if (job->seed_was_drawn) json_object_del(root, "seed");
    char *yaml = pin_book(job, root, err) ? emit(root) : NULL;
    json_decref(root);
    return yaml;
}
