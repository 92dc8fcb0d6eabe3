#include "analytics/import/neighbours.h"

#include "base/memory.h"
#include "engine/files/unpacker.h"

#include <dirent.h>
#include <strings.h>
#include <sys/stat.h>

void neighbours_move(Neighbours *neighbours, const char *path) {
    for (size_t i = 0; i < NEIGHBOURS_MAX; i++) buffer_free(&neighbours->found[i].bytes);
    *neighbours = (Neighbours){.path = path};
}

/* A pipe cannot be read twice. */
static bool is_plain_file(const char *path) {
    struct stat status;
    return strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool read_member(Unpacker *unpacker, size_t size_max, Buffer *out, Error *err) {
    const char *bytes = NULL;
    size_t length = 0;
    if (!unpacker_peek(unpacker, size_max + 1, &bytes, &length, err)) return false;
    if (length > size_max)
        return error_input(err, "%s: it is over %zu bytes, too large to be what its name says",
                           unpacker_member_name(unpacker), size_max);
    buffer_add(out, bytes, length);
    return true;
}

/* A member is called `archive.zip(folder/name)`. */
static bool is_member_called(const char *member, const char *name) {
    size_t length = strlen(member), name_length = strlen(name);
    if (length < name_length + 2) return false;
    const char *start = member + length - 1 - name_length;
    return strchr("(/", start[-1]) && strncasecmp(start, name, name_length) == 0;
}

/* Any damage to the archive is left for the reader of its games to come to. */
static bool search_archive(const char *path, const char *name, size_t size_max, Buffer *out,
                           Error *err) {
    Unpacker *unpacker = unpacker_open(path, INT64_MAX, err);
    bool sound = true;
    while (unpacker && unpacker_next_member(unpacker, err) == READ_OK) {
        const char *member = unpacker_member_name(unpacker);
        if (strcmp(member, path) == 0) break;
        if (!is_member_called(member, name)) continue;
        sound = read_member(unpacker, size_max, out, err);
        break;
    }
    unpacker_close(unpacker);
    return sound;
}

static bool is_file_called(const char *file, const char *name) {
    static const char *const ENDINGS[] = {"", ".gz", ".bz2", ".xz", ".zst", ".zip"};
    if (strncasecmp(file, name, strlen(name)) != 0) return false;
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (strcasecmp(file + strlen(name), ENDINGS[i]) == 0) return true;
    return false;
}

/* The first in alphabetical order, for the caller to free; or NULL. */
static char *find_in_folder(const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    char *folder = memory_text_part(path, slash ? (size_t)(slash + 1 - path) : 0), *first = NULL;
    DIR *listing = opendir(*folder ? folder : ".");
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (!is_file_called(entry->d_name, name)) continue;
        if (first && strcmp(first + strlen(folder), entry->d_name) < 0) continue;
        free(first);
        first = memory_format("%s%s", folder, entry->d_name);
    }
    if (listing) closedir(listing);
    free(folder);
    return first;
}

static bool search_folder(const char *path, const char *name, size_t size_max, Buffer *out,
                          Error *err) {
    char *found = find_in_folder(path, name);
    bool sound = true;
    if (found && is_plain_file(found)) {
        Unpacker *unpacker = unpacker_open(found, INT64_MAX, err);
        ReadStatus status = unpacker ? unpacker_next_member(unpacker, err) : READ_FAILED;
        sound = status == READ_OK ? read_member(unpacker, size_max, out, err) : status == READ_END;
        unpacker_close(unpacker);
    }
    free(found);
    return sound;
}

const Buffer *neighbours_read(Neighbours *neighbours, const char *name, size_t size_max,
                              Error *err) {
    size_t i = 0;
    for (; i < NEIGHBOURS_MAX && neighbours->found[i].name; i++)
        if (strcmp(neighbours->found[i].name, name) == 0) return &neighbours->found[i].bytes;
    REQUIRE(i < NEIGHBOURS_MAX);
    Buffer *bytes = &neighbours->found[i].bytes;
    const char *path = neighbours->path;
    if (is_plain_file(path)) {
        if (!search_archive(path, name, size_max, bytes, err)) return NULL;
        if (!bytes->length && !search_folder(path, name, size_max, bytes, err)) return NULL;
    }
    neighbours->found[i].name = name;
    return bytes;
}
