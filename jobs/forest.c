#include "jobs/forest.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "engine/trees/tree_file.h"
#include "engine/trees/tree_pack.h"
#include "jobs/node_value.h"
#include "jobs/shipped_trees.h"
#include "jobs/tree_paths.h"

#include <jansson.h>

/* An annex is this line, the job's trees as tree_pack writes them, and then any other shipped ones.
 * Runs keep it for ever: another layout needs another number, and this one must stay readable. */
static const char ANNEX_MARK[] = "arbiter forest 1\n";

enum { ID_MAX = 200 };

static const char *const KEYS[] = {"file", "color", "id", NULL};
static const char *const STORED_KEYS[] = {"file", "color", "id", "named", "defense_ids", NULL};

typedef struct {
    Forest *forest;
    const Rules *rules;
    ForestUse use;
    const char *const *keys;
} Reading;

/* What one entry of `trees` says of the trees that it stands for. */
typedef struct {
    const Node *node;
    const Node *file;
    const char *id; /* Or NULL. */
    int color;      /* Or -1. */
    bool is_named;
} Entry;

static JobTree *find_tree(const Forest *forest, const char *id) {
    for (int i = 0; i < forest->count_with_shipped; i++)
        if (strcmp(forest->trees[i].id, id) == 0) return &forest->trees[i];
    return NULL;
}

static void clear_tree(JobTree *tree) {
    free(tree->id);
    free(tree->origin);
    for (int i = 0; i < tree->defense_count; i++) free(tree->defense_ids[i]);
    free(tree->defense_ids);
    tree_free(tree->tree);
    findings_clear(&tree->findings);
}

/* All but `tree` and `findings` come from here. */
static void describe_tree(JobTree *tree, const char *origin) {
    const TreeFacts *facts = tree_facts(tree->tree);
    tree->id = memory_text(facts->id);
    tree->origin = memory_text(origin ? origin : facts->id);
    tree->has_color = facts->has_color;
    tree->color = facts->color;
    tree->defense_count = facts->defense_count;
    tree->defense_ids = memory_new((size_t)facts->defense_count + 1, sizeof *tree->defense_ids);
    for (int i = 0; i < facts->defense_count; i++)
        tree->defense_ids[i] = memory_text(facts->defenses[i].id);
}

static void apply_entry(JobTree *tree, const Entry *entry) {
    tree->is_named = entry->is_named;
    if (entry->id) {
        free(tree->id);
        tree->id = memory_text(entry->id);
    }
    if (entry->color < 0) return;
    tree->has_color = true;
    tree->color = (Color)entry->color;
}

static bool make_id_unique(const Reading *reading, JobTree *tree, Error *err) {
    const JobTree *twin = find_tree(reading->forest, tree->id);
    if (!twin) return true;
    if (reading->use == FOREST_TO_PLAY && strcmp(twin->origin, tree->origin) == 0)
        return error_input(
            err, "%s is listed twice; remove one, or give it another id with {file: %s, id: NAME}",
            tree->origin, tree->origin);
    if (reading->use == FOREST_TO_PLAY)
        return error_input(
            err, "%s has the id \"%s\", as %s has; give it another with {file: FILE, id: NAME}",
            tree->origin, tree->id, twin->origin);
    findings_add(&tree->findings, FINDING_DUPLICATE_ID, 0, "", "the id \"%s\" is also that of %s",
                 tree->id, twin->origin);
    for (int number = 2; twin; number++) {
        char *id = memory_format("%s-%d", tree->id, number);
        twin = find_tree(reading->forest, id);
        free(twin ? id : tree->id);
        if (!twin) tree->id = id;
    }
    return true;
}

static bool check_playable(const JobTree *tree, Error *err) {
    if (!tree_check_sound(tree->origin, &tree->findings, err)) return false;
    return tree->has_color || error_input(err,
                                          "%s does not say which side the learner plays; write "
                                          "{file: FILE, color: white} or black",
                                          tree->origin);
}

static bool check_room(const Forest *forest, Error *err) {
    return forest->count < FOREST_TREES_MAX ||
           error_input(err, "there are over %d trees; split them between jobs", FOREST_TREES_MAX);
}

static bool add_tree(const Reading *reading, const Entry *entry, const char *origin, Error *err) {
    Forest *forest = reading->forest;
    JobTree tree = {0};
    if (check_room(forest, err)) tree.tree = tree_open(origin, reading->rules, &tree.findings, err);
    if (tree.tree) {
        describe_tree(&tree, origin);
        apply_entry(&tree, entry);
    }
    if (!tree.tree || (reading->use == FOREST_TO_PLAY && !check_playable(&tree, err)) ||
        !make_id_unique(reading, &tree, err)) {
        clear_tree(&tree);
        return node_locate(entry->node, err);
    }
    forest->trees[forest->count++] = tree;
    forest->count_with_shipped++;
    return true;
}

static bool make_one_of_many(Entry *entry, Error *err) {
    entry->is_named = false;
    return !entry->id ||
           node_error(entry->node, err,
                      "an id is for one tree, but \"%s\" stands for several; name a file",
                      entry->file->text);
}

static bool add_all_shipped(const Reading *reading, Entry *entry, Error *err) {
    const Rules *rules = reading->rules;
    if (!shipped_tree_id(rules, 0))
        return node_error(entry->node, err, "no tree ships for %s; name a file or a folder",
                          rules->name);
    bool added = make_one_of_many(entry, err);
    for (int i = 0; added && shipped_tree_id(rules, i); i++)
        added = add_tree(reading, entry, shipped_tree_id(rules, i), err);
    return added;
}

static bool add_files(const Reading *reading, Entry *entry, Error *err) {
    char *path = NULL;
    if (!node_path(entry->file, &path, err)) return false;
    TreePaths paths = {0};
    bool added = (shipped_tree_check_spelling(reading->rules, entry->file->text, path, err) &&
                  tree_paths_add(&paths, path, reading->rules, err)) ||
                 node_locate(entry->node, err);
    added = added && (!tree_paths_is_folder(path) || make_one_of_many(entry, err));
    for (size_t i = 0; added && i < paths.count; i++)
        added = add_tree(reading, entry, paths.list[i], err);
    tree_paths_clear(&paths);
    free(path);
    return added;
}

static bool add_stored(Forest *forest, const Entry *entry, Error *err) {
    const Node *ids = node_get(entry->node, "defense_ids");
    if (!entry->id || !ids || ids->type != NODE_LIST)
        return node_fault(entry->node, err, "lacks its id or its defense_ids");
    if (!check_room(forest, err)) return node_locate(entry->node, err);
    JobTree *tree = &forest->trees[forest->count++];
    forest->count_with_shipped++;
    apply_entry(tree, entry);
    tree->origin = memory_text(entry->file->text);
    tree->defense_ids = memory_new((size_t)ids->count + 1, sizeof *tree->defense_ids);
    for (const Node *id = ids->first; id; id = id->next)
        tree->defense_ids[tree->defense_count++] = memory_text(id->text);
    return true;
}

static bool read_entry(const Reading *reading, const Node *node, Entry *entry, Error *err) {
    const char *file = NULL;
    *entry = (Entry){.node = node, .file = node, .color = -1, .is_named = true};
    if (node->type != NODE_MAP) return node_text(node, &file, err);
    if (!node_check_keys(node, reading->keys, err)) return false;
    entry->file = node_get(node, "file");
    if (!entry->file)
        return node_fault(node, err, "names no tree; add file: and a path or a shipped id");
    /* A stored id may be a file's own, of any length. */
    size_t id_max = reading->keys == KEYS ? ID_MAX : SIZE_MAX;
    return node_text(entry->file, &file, err) &&
           node_name(node_get(node, "id"), id_max, &entry->id, err) &&
           node_choice(node_get(node, "color"), COLOR_NAMES, &entry->color, err) &&
           node_switch(node_get(node, "named"), &entry->is_named, err);
}

static bool add_entry(const Reading *reading, const Node *node, const Job *job, Error *err) {
    Entry entry;
    if (!read_entry(reading, node, &entry, err)) return false;
    if (job->is_stored) return add_stored(reading->forest, &entry, err);
    if (node_is(entry.file, "all")) return add_all_shipped(reading, &entry, err);
    if (shipped_tree_exists(reading->rules, entry.file->text))
        return add_tree(reading, &entry, entry.file->text, err);
    return add_files(reading, &entry, err);
}

static void take_shipped(Forest *forest, Tree *shipped) {
    JobTree *tree = &forest->trees[forest->count_with_shipped];
    *tree = (JobTree){.tree = shipped};
    describe_tree(tree, NULL);
    forest->count_with_shipped++;
}

static bool has_shipped(const Forest *forest, const char *id) {
    for (int i = 0; i < forest->count; i++)
        if (strcmp(forest->trees[i].origin, id) == 0) return true;
    return find_tree(forest, id) != NULL;
}

/* They go in the annex too, so that a run plays the same after the shipped trees have changed. */
static bool add_other_shipped(Forest *forest, const Rules *rules, Error *err) {
    const char *id;
    for (int i = 0; (id = shipped_tree_id(rules, i)); i++) {
        if (has_shipped(forest, id)) continue;
        Findings findings = {0};
        Tree *tree = tree_open(id, rules, &findings, err);
        findings_clear(&findings);
        if (!tree) return false;
        take_shipped(forest, tree);
    }
    return true;
}

static bool make_annex(const Forest *forest, Annex *annex, Error *err) {
    buffer_add_text(&annex->bytes, ANNEX_MARK);
    for (int i = 0; i < forest->count_with_shipped && annex->bytes.length <= ANNEX_SIZE_MAX; i++)
        tree_pack(forest->trees[i].tree, &annex->bytes);
    return annex_seal(annex, err);
}

bool forest_read(const Node *root, Job *job, ForestUse use, Forest *forest, Error *err) {
    /* With all the room that it can need, for other threads may hold it while it is opened. */
    *forest =
        (Forest){.trees = memory_new(FOREST_TREES_MAX + SHIPPED_TREES_MAX, sizeof *forest->trees)};
    const Node *node = node_get(root, "trees");
    if (!node || (node->type == NODE_LIST && !node->count))
        return node_error(node ? node : root, err,
                          "this job names no tree; write trees: all, or a list of shipped ids, "
                          "files and folders");

    /* A job that was copied out of `runs` has the stored keys, though its files are read afresh. */
    Reading reading = {forest, job->rules, use, node_get(root, "annex") ? STORED_KEYS : KEYS};
    for (const Node *entry = node_first_value(node); entry; entry = node_next_value(node, entry))
        if (!add_entry(&reading, entry, job, err)) return false;
    if (job->is_stored) return true;
    if (use == FOREST_TO_PLAY && !add_other_shipped(forest, job->rules, err)) return false;
    return make_annex(forest, &job->annex, err) ||
           node_fault(node, err, "are too large: %s", err->text);
}

/* A whole path, so that a copy of the job finds the file from any folder. */
static json_t *origin_to_json(const JobTree *tree) {
    bool is_final = !tree->tree || *tree->origin == '/' ||
                    shipped_tree_exists(tree_facts(tree->tree)->rules, tree->origin);
    char *path = is_final ? memory_text(tree->origin) : path_absolute(tree->origin);
    char *printable = text_printable(path);
    json_t *text = json_string(printable);
    free(printable);
    free(path);
    return text;
}

json_t *forest_to_json(const Forest *forest) {
    json_t *list = json_array();
    for (const JobTree *tree = forest->trees; tree < forest->trees + forest->count; tree++) {
        json_t *ids = json_array();
        for (int i = 0; i < tree->defense_count; i++)
            json_array_append_new(ids, json_string(tree->defense_ids[i]));
        json_t *entry = json_pack("{so ss ss* sb so}", "file", origin_to_json(tree), "id", tree->id,
                                  "color", tree->has_color ? COLOR_NAMES[tree->color] : NULL,
                                  "named", tree->is_named, "defense_ids", ids);
        REQUIRE(entry);
        json_array_append_new(list, entry);
    }
    return list;
}

bool forest_open(Forest *forest, const Job *job, Error *err) {
    const Buffer *annex = &job->annex.bytes;
    size_t mark_length = strlen(ANNEX_MARK);
    if (annex->length < mark_length || memcmp(annex->data, ANNEX_MARK, mark_length) != 0)
        return error_failed(
            err,
            "the run's trees are in a form that this version of Arbiter cannot read; upgrade it");
    while (forest->count_with_shipped > forest->count)
        clear_tree(&forest->trees[--forest->count_with_shipped]);

    const char *bytes = annex->data + mark_length, *end = annex->data + annex->length;
    for (int i = 0; i < forest->count || bytes < end; i++) {
        Tree *tree = tree_unpack(&bytes, end, job->rules, err);
        if (!tree) return error_context(err, "the run's trees");
        if (i >= forest->count && i < forest->count + SHIPPED_TREES_MAX) {
            take_shipped(forest, tree);
        } else if (i < forest->count &&
                   tree_facts(tree)->defense_count == forest->trees[i].defense_count) {
            tree_free(forest->trees[i].tree);
            forest->trees[i].tree = tree;
        } else {
            tree_free(tree);
            return error_failed(err, "the run's trees are not those that its job lists");
        }
    }
    return true;
}

void forest_clear(Forest *forest) {
    for (int i = 0; i < forest->count_with_shipped; i++) clear_tree(&forest->trees[i]);
    free(forest->trees);
    *forest = (Forest){0};
}
