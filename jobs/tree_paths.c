#include "jobs/tree_paths.h"

#include "base/memory.h"
#include "engine/trees/tree_format.h"
#include "jobs/shipped_trees.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SAMPLE_SIZE = 4096 };

/* What a repertoire's repository holds besides its trees. Patterns are in lower case. */
static const char *const NEVER[] = {".*",
                                    "readme*",
                                    "licen[cs]e*",
                                    "node_modules",
                                    "package.json",
                                    "package-lock.json",
                                    "tsconfig*.json",
                                    "*.schema.json",
                                    "*.tar.*",
                                    NULL};
/* A broken file with such a name should be reported, not passed over. */
static const char *const ALWAYS[] = {"*.json", "*.pgn", "*.bin", "*.zip",
                                     "*.gz",   "*.xz",  "*.zst", NULL};
static const char *const BY_CONTENT[] = {"*.tsv", "*.csv", "*.txt", NULL};

static bool matches(const char *name, const char *const *patterns) {
    for (; *patterns; patterns++)
        if (fnmatch(*patterns, name, FNM_CASEFOLD) == 0) return true;
    return false;
}

static bool starts_tree(const char *line, const Rules *rules) {
    for (const TreeFormat *const *format = rules->tree_formats; *format; format++)
        if ((*format)->recognises(rules, line + strspn(line, " \t"))) return true;
    return false;
}

static bool starts_like_a_tree(const char *path, const Rules *rules) {
    if (access(path, R_OK) != 0) return true; /* Its reader will say why it cannot be read. */
    Error ignored;
    Unpacker *unpacker = unpacker_open(path, INT64_MAX, &ignored);
    bool found = false;
    if (unpacker && unpacker_next_member(unpacker, &ignored) == READ_OK) {
        TextSource *source = text_source_new(unpacker);
        TextPiece piece;
        for (size_t seen = 0; !found && seen < SAMPLE_SIZE &&
                              text_source_read_piece(source, &piece, &ignored) == READ_OK;
             seen += piece.length + 1)
            found = starts_tree(piece.text, rules);
        text_source_free(source);
    }
    unpacker_close(unpacker);
    return found;
}

static bool add_path(TreePaths *paths, const char *path, Error *err) {
    if (paths->count == TREE_PATHS_MAX)
        return error_input(err, "%s: there are over %d tree files; name fewer at a time", path,
                           TREE_PATHS_MAX);
    paths->list =
        memory_reserve(paths->list, &paths->capacity, paths->count + 1, sizeof *paths->list);
    paths->list[paths->count++] = memory_text(path);
    return true;
}

static bool add_folder(TreePaths *paths, const char *folder, int depth, const Rules *rules,
                       Error *err);

static bool add_entry(TreePaths *paths, const char *path, const char *name, int depth,
                      const Rules *rules, Error *err) {
    struct stat status;
    if (matches(name, NEVER)) return true;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return add_folder(paths, path, depth + 1, rules, err);
    /* Opening a pipe would wait for ever. */
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) return true;
    bool is_tree =
        matches(name, ALWAYS) || (matches(name, BY_CONTENT) && starts_like_a_tree(path, rules));
    return !is_tree || add_path(paths, path, err);
}

/* By bytes, so that the order is the same in every locale. */
static int compare_entries(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool add_folder(TreePaths *paths, const char *folder, int depth, const Rules *rules,
                       Error *err) {
    if (depth > TREE_PATHS_DEPTH_MAX)
        return error_input(err, "%s is over %d folders deep; name a folder nearer to the trees",
                           folder, TREE_PATHS_DEPTH_MAX);
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, compare_entries);
    if (count < 0) return error_input(err, "cannot list %s: %s", folder, strerror(errno));
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    bool added = true;
    for (int i = 0; i < count; i++) {
        char *path = memory_format("%s%s%s", folder, slash, entries[i]->d_name);
        added = added && add_entry(paths, path, entries[i]->d_name, depth, rules, err);
        free(path);
        free(entries[i]);
    }
    free(entries);
    return added;
}

bool tree_paths_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool tree_paths_add(TreePaths *paths, const char *path, const Rules *rules, Error *err) {
    if (shipped_tree_exists(rules, path) || !tree_paths_is_folder(path))
        return add_path(paths, path, err);
    size_t before = paths->count;
    if (!add_folder(paths, path, 0, rules, err)) return false;
    return paths->count > before ||
           error_input(err,
                       "%s holds no tree; a tree's name ends in .json, .pgn, .bin, .tsv or .txt",
                       path);
}

void tree_paths_clear(TreePaths *paths) {
    for (size_t i = 0; i < paths->count; i++) free(paths->list[i]);
    free(paths->list);
    *paths = (TreePaths){0};
}
