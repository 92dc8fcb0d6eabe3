#include "engine/trees/json/fix.h"

#include "engine/openings/book_file.h"
#include "engine/trees/json/reader.h"

#include <errno.h>
#include <sys/stat.h>

/* The file is read twice: as text for what is wrong, and as bytes for the copy. */
static FILE *open_plain(const char *path, Error *err) {
    struct stat status;
    if (strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISREG(status.st_mode))) {
        error_set(err, ERROR_INPUT, "%s: only a file can be fixed; name one JSON file", path);
        return NULL;
    }
    FILE *file = fopen(path, "rbe");
    if (!file) {
        error_set(err, ERROR_INPUT, "%s: cannot open it: %s", path, strerror(errno));
    } else if (!repairs_suit(file)) {
        error_set(err, ERROR_INPUT,
                  "%s: only plain JSON can be fixed, not PGN, TSV or a packed file; check it "
                  "without --fix",
                  path);
        fclose(file);
        file = NULL;
    }
    return file;
}

static bool find_repairs(const JsonFix *fix, const Rules *rules, TreeBuilder *builder,
                         Repairs *repairs, Error *err) {
    Unpacker *unpacker = unpacker_open(fix->path, BOOK_FILE_SIZE_MAX, err);
    if (!unpacker) return false;
    ReadStatus status = unpacker_next_member(unpacker, err);
    if (status == READ_END) error_set(err, ERROR_INPUT, "%s: the file is empty", fix->path);
    TextSource *source = text_source_new(unpacker);
    bool read =
        status == READ_OK && json_tree_read(source, rules, builder, fix->left, repairs, err);
    text_source_free(source);
    unpacker_close(unpacker);
    return read;
}

Tree *json_tree_fix(const JsonFix *fix, const Rules *rules, Error *err) {
    FILE *file = open_plain(fix->path, err);
    if (!file) return NULL;
    Repairs repairs = {.kinds = fix->kinds, .findings = fix->fixed};
    TreeBuilder *builder = tree_builder_new(rules);
    tree_builder_describe(builder, fix->path, fix->path, NULL, NULL);
    bool fixed = find_repairs(fix, rules, builder, &repairs, err) &&
                 repairs_apply(&repairs, file, fix->output, err) && output_finish(fix->output, err);
    fclose(file);
    repairs_clear(&repairs);
    if (fixed) return tree_builder_finish(builder);
    tree_builder_free(builder);
    return NULL;
}
