#include "jobs/openings_spec.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/openings/book_file.h"
#include "engine/trees/tree_file.h"
#include "engine/trees/tree_lines.h"
#include "jobs/node_value.h"
#include "jobs/shipped_trees.h"

/* By BookOrder. */
static const char *const BOOK_ORDER_NAMES[] = {"random", "sequential", NULL};

static const char *const KEYS[] = {"file", "tree", "order", "plies", "start", "random_plies", NULL};

/* `map` is NULL for a bare path. */
static bool read_book(const Node *file, const Node *map, Job *job, Error *err) {
    OpeningsSpec *openings = &job->openings;
    int order = ORDER_RANDOM, start = 1;
    *openings = (OpeningsSpec){.source = OPENINGS_BOOK};
    if (!node_path(file, &openings->file, err) ||
        !node_choice(node_get(map, "order"), BOOK_ORDER_NAMES, &order, err) ||
        !node_int(node_get(map, "start"), 1, OPENINGS_START_MAX, &start, err) ||
        !node_int(node_get(map, "plies"), 1, OPENING_PLIES_MAX, &openings->plies, err))
        return false;
    openings->order = (BookOrder)order;
    openings->skipped = start - 1;
    job->book_origin = origin_describe(file->origin);
    return true;
}

static bool read_tree(const Node *tree, const Node *map, Job *job, Error *err) {
    OpeningsSpec *openings = &job->openings;
    const char *word = NULL;
    if (!read_book(tree, map, job, err) || !node_text(tree, &word, err)) return false;
    openings->is_tree = true;
    if (shipped_tree_exists(job->rules, word)) {
        free(openings->file);
        openings->file = memory_text(word);
        return true;
    }
    /* A stored job has no folder, and its tree need no longer exist. */
    if (!tree->origin.folder || shipped_tree_check_spelling(job->rules, word, openings->file, err))
        return true;
    node_add_subject(tree, err);
    return false;
}

static bool read_random(const Node *map, Job *job, Error *err) {
    const Node *stray = node_get(map, "order");
    if (!stray) stray = node_get(map, "plies");
    if (!stray) stray = node_get(map, "start");
    if (stray)
        return node_fault(stray, err,
                          "is for a book; add its file or a tree, or use random_plies alone");
    int plies = job->rules->default_random_plies;
    if (!node_int(node_get(map, "random_plies"), 0, RANDOM_PLIES_MAX, &plies, err)) return false;
    job->openings =
        (OpeningsSpec){.source = plies ? OPENINGS_RANDOM : OPENINGS_NONE, .random_plies = plies};
    return true;
}

bool openings_spec_read(const Node *node, Job *job, Error *err) {
    if (node_is(node, "none")) {
        job->openings = (OpeningsSpec){.source = OPENINGS_NONE};
        return true;
    }
    if (node && node->type == NODE_TEXT) return read_book(node, NULL, job, err);
    if (!node_check_keys(node, KEYS, err)) return false;
    const Node *file = node_get(node, "file"), *random_plies = node_get(node, "random_plies");
    const Node *tree = node_get(node, "tree");
    if (tree && (file || random_plies))
        return node_fault(file ? file : random_plies, err,
                          "cannot go with a tree; keep one of them");
    if (tree) return read_tree(tree, node, job, err);
    if (file && random_plies)
        return node_fault(random_plies, err, "cannot go with a book's file; keep one of them");
    return file ? read_book(file, node, job, err) : read_random(node, job, err);
}

json_t *openings_spec_to_json(const OpeningsSpec *openings) {
    if (openings->source == OPENINGS_NONE) return json_string("none");
    if (openings->source == OPENINGS_RANDOM)
        return json_pack("{si}", "random_plies", openings->random_plies);
    /* A folder's name need not be UTF-8, and from here on the path is only a record. */
    char *file = text_printable(openings->file);
    json_t *object = json_pack("{ss ss}", openings->is_tree ? "tree" : "file", file, "order",
                               BOOK_ORDER_NAMES[openings->order]);
    free(file);
    if (openings->plies) json_object_set_new(object, "plies", json_integer(openings->plies));
    if (openings->skipped)
        json_object_set_new(object, "start", json_integer(openings->skipped + 1));
    return object;
}

bool openings_spec_is_shipped(const OpeningsSpec *openings, const Rules *rules) {
    return openings->is_tree && shipped_tree_exists(rules, openings->file);
}

Book *openings_spec_read_book(const OpeningsSpec *openings, const Rules *rules, Error *err) {
    if (!openings->is_tree) return book_read(openings->file, rules, openings->plies, err);
    Findings findings = {0};
    Tree *tree = tree_open(openings->file, rules, &findings, err);
    Book *book = NULL;
    if (tree && tree_check_sound(openings->file, &findings, err))
        book = tree_to_book(tree, openings->file, openings->plies, err);
    tree_free(tree);
    findings_clear(&findings);
    return book;
}
