#include "engine/trees/tree_file.h"

#include "base/memory.h"
#include "base/path.h"
#include "engine/openings/book_file.h"
#include "engine/openings/file_search.h"
#include "engine/trees/tree_format.h"
#include "engine/trees/tree_weighted.h"

#include <ctype.h>
#include <strings.h>

typedef struct {
    const Rules *rules;
    const TreeFormat *format;
    TreeBuilder *builder;
    Findings *findings;
    bool after_brace, met_brace;
} Reading;

static bool find_format(Reading *reading, const char *line) {
    for (const TreeFormat *const *at = reading->rules->tree_formats; at && *at; at++) {
        reading->format = *at;
        if (reading->format->recognises(reading->rules, line)) return true;
    }
    return false;
}

/* A brace alone may open a JSON object or a PGN comment, so it is judged with the next line. */
static bool claims(void *context, const char *line) {
    Reading *reading = context;
    if (!*line) return false;
    if (!reading->after_brace) {
        reading->after_brace = *line == '{' && !line[1 + strspn(line + 1, " \t")];
        reading->met_brace |= reading->after_brace;
        return !reading->after_brace && find_format(reading, line);
    }
    reading->after_brace = false;
    char *joined = memory_format("{%s", line);
    bool claimed = find_format(reading, joined);
    free(joined);
    return claimed;
}

/* With no PGN after it, that brace opened broken JSON, whose reader knows best what is wrong. */
static bool claims_anyway(void *context) {
    Reading *reading = context;
    bool met_brace = reading->met_brace;
    reading->after_brace = reading->met_brace = false;
    return met_brace && find_format(reading, "{");
}

static Recogniser *recogniser(const Rules *rules, size_t index) {
    return rules->tree_formats[index] ? rules->tree_formats[index]->recognises : NULL;
}

static bool read_text(void *context, TextSource *source, Error *err) {
    Reading *reading = context;
    reading->met_brace = false;
    return reading->format->read(source, reading->rules, reading->builder, reading->findings, err);
}

static bool read_weighted(void *context, Buffer *bytes, Error *err) {
    Reading *reading = context;
    return tree_add_weighted(reading->builder, reading->rules, bytes, err);
}

/* `my/white.pgn.zip` gives "white". */
static void name_after_file(TreeBuilder *builder, const char *path) {
    static const char *const WRAPPERS[] = {".gz", ".bz2", ".xz", ".zst", ".zip", ".tar", ".tgz"};
    char *stem = memory_text(strcmp(path, "-") == 0 ? "stdin" : path_file_name(path));
    bool wrapped = true;
    for (char *dot = NULL; wrapped && (dot = strrchr(stem, '.')) && dot > stem; *dot = '\0') {
        wrapped = false;
        for (size_t i = 0; i < COUNT_OF(WRAPPERS); i++)
            wrapped |= strcasecmp(dot, WRAPPERS[i]) == 0;
    }
    tree_builder_describe(builder, stem, stem, NULL, NULL);
    free(stem);
}

/* Adds "; a tree for chess is JSON, PGN, TSV or Polyglot" to what `err` says. */
static void list_formats(const Rules *rules, Error *err) {
    Buffer names = {0};
    for (const TreeFormat *const *at = rules->tree_formats; at && *at; at++) {
        if (names.length) buffer_add_text(&names, at[1] || rules->weighted_format ? ", " : " or ");
        for (const char *c = (*at)->name; *c; c++)
            buffer_add_char(&names, (char)toupper((unsigned char)*c));
    }
    if (rules->weighted_format) buffer_add_format(&names, " or %s", rules->weighted_format->name);
    error_set(err, ERROR_INPUT, "%s; a tree for %s is %s", err->text, rules->name,
              buffer_text(&names));
    for (const TreeFormat *const *at = rules->tree_formats; at && *at; at++)
        if ((*at)->hint) error_set(err, ERROR_INPUT, "%s (%s)", err->text, (*at)->hint);
    buffer_free(&names);
}

static bool has_error_from(const Findings *findings, size_t first) {
    for (size_t i = first; i < findings->count; i++)
        if (finding_is_error(findings->list[i].kind)) return true;
    return false;
}

/* Closes the unpacker, which may be NULL. */
static Tree *read_tree(Unpacker *unpacker, const char *path, const Rules *rules,
                       const LineWatcher *watcher, Findings *findings, Error *err) {
    if (!unpacker) return NULL;
    const size_t found_before = findings->count;
    Reading reading = {.rules = rules, .builder = tree_builder_new(rules), .findings = findings};
    FileSearch search = {.rules = rules,
                         .noun = "tree",
                         .record = "a tree",
                         .context = &reading,
                         .claims = claims,
                         .recogniser = recogniser,
                         .claims_anyway = claims_anyway,
                         .read_text = read_text,
                         .read_weighted = read_weighted};
    name_after_file(reading.builder, path);
    tree_builder_set_watcher(reading.builder, watcher);
    bool sound = file_search_run(&search, unpacker, err);
    unpacker_close(unpacker);
    Tree *tree = tree_builder_finish(reading.builder);
    if (sound && !search.member_name) {
        *err = search.why_not;
        if (!err->kind) error_set(err, ERROR_INPUT, "%s: the file is empty", path);
        list_formats(rules, err);
        sound = false;
    } else if (sound && !tree_facts(tree)->root_count && !has_error_from(findings, found_before)) {
        sound = error_input(err, "%s: the tree has no moves; give it at least one line",
                            search.member_name);
    }
    free(search.member_name);
    if (sound) return tree;
    file_search_add_hint(&search, err);
    tree_free(tree);
    return NULL;
}

Tree *tree_read(const char *path, const Rules *rules, Findings *findings, Error *err) {
    return tree_read_watched(path, rules, NULL, findings, err);
}

Tree *tree_read_watched(const char *path, const Rules *rules, const LineWatcher *watcher,
                        Findings *findings, Error *err) {
    return read_tree(unpacker_open(path, BOOK_FILE_SIZE_MAX, err), path, rules, watcher, findings,
                     err);
}

Tree *tree_read_bytes(const char *name, const char *bytes, size_t length, const Rules *rules,
                      Findings *findings, Error *err) {
    return read_tree(unpacker_open_bytes(name, bytes, length, BOOK_FILE_SIZE_MAX, err), name, rules,
                     NULL, findings, err);
}

bool tree_check_sound(const char *path, const Findings *findings, Error *err) {
    const Finding *first = findings_first_error(findings);
    if (!first) return true;
    error_set(err, ERROR_INPUT, "%s; `arbiter validate` lists every fault", first->message);
    /* The end of a long line says most, and the remedy must still fit. */
    enum { SHOWN_MAX = 200 };
    size_t length = strlen(first->variation);
    const char *tail =
        length > SHOWN_MAX ? strchr(first->variation + length - SHOWN_MAX, ' ') : NULL;
    if (length) error_add_context(err, "%s%s", tail ? "..." : "", tail ? tail : first->variation);
    if (first->line) return error_context(err, "%s:%ld", path, first->line);
    return error_context(err, "%s", path);
}
