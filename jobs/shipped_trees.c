#include "jobs/shipped_trees.h"

#include "base/text.h"
#include "engine/trees/tree_file.h"
#include "jobs/embedded_trees.h"

#include <unistd.h>

static bool is_for(const EmbeddedTree *file, const Rules *rules) {
    return strcmp(file->game, rules->name) == 0;
}

static const EmbeddedTree *find_file(const Rules *rules, const char *id) {
    for (const EmbeddedTree *file = EMBEDDED_TREES; file->id; file++)
        if (is_for(file, rules) && strcmp(file->id, id) == 0) return file;
    return NULL;
}

const char *shipped_tree_id(const Rules *rules, int index) {
    REQUIRE(index <= SHIPPED_TREES_MAX);
    for (const EmbeddedTree *file = EMBEDDED_TREES; file->id; file++)
        if (is_for(file, rules) && index-- == 0) return file->id;
    return NULL;
}

bool shipped_tree_exists(const Rules *rules, const char *id) {
    return find_file(rules, id) != NULL;
}

/* People shorten the ids: `najdorf`, `french`. */
static void add_remedy(Buffer *out, const Rules *rules, const char *word) {
    const char *ids[SHIPPED_TREES_MAX + 1] = {0}, *longer = NULL;
    int longer_count = 0;
    for (int i = 0; (ids[i] = shipped_tree_id(rules, i)); i++) {
        if (!strstr(ids[i], word)) continue;
        longer = ids[i];
        longer_count++;
    }
    if (longer_count == 1)
        buffer_add_format(out, "did you mean \"%s\"?", longer);
    else if (ids[0])
        text_add_suggestion(out, word, ids);
    else
        buffer_add_format(out, "none ships for %s, so name a file", rules->name);
}

bool shipped_tree_check_spelling(const Rules *rules, const char *word, const char *path,
                                 Error *err) {
    if (strpbrk(word, "./") || strcmp(word, "-") == 0 || find_file(rules, word) ||
        access(path, F_OK) == 0)
        return true;
    Buffer remedy = {0};
    add_remedy(&remedy, rules, word);
    error_input(err, "\"%.200s\" is neither a shipped tree nor a file; %s", word,
                buffer_text(&remedy));
    buffer_free(&remedy);
    return false;
}

Tree *tree_open(const char *id_or_path, const Rules *rules, Findings *findings, Error *err) {
    const EmbeddedTree *file = find_file(rules, id_or_path);
    if (file)
        return tree_read_bytes(file->id, file->text, strlen(file->text), rules, findings, err);
    if (!shipped_tree_check_spelling(rules, id_or_path, id_or_path, err)) return NULL;
    return tree_read(id_or_path, rules, findings, err);
}
