#include "jobs/shipment.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "engine/players/outside/program.h"
#include "jobs/node_value.h"

#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <unistd.h>

/* The name becomes a path on workers, so it must stay inside its folder. */
static bool add_file(const Node *node, const char *name, EngineSpec *engine, Error *err) {
    size_t length = strlen(name);
    if (!name[strspn(name, ".")] || strchr(name, '/') || length > NAME_MAX ||
        !text_is_printable(name, length))
        return node_error(node, err,
                          "\"%.200s\" is not the name of a file; list each file by itself", name);
    for (size_t i = 0; i < engine->shipped_count; i++)
        if (strcmp(engine->shipped[i].name, name) == 0)
            return node_error(
                node, err, "two of the files are named %s, and they go in one folder; rename one",
                name);
    if (engine->shipped_count == SHIPPED_FILES_MAX)
        return node_error(node, err, "too many files; ship %d at most", SHIPPED_FILES_MAX);
    engine->shipped =
        memory_resize(engine->shipped, engine->shipped_count + 1, sizeof(ShippedFile));
    engine->shipped[engine->shipped_count++] = (ShippedFile){.name = memory_text(name)};
    return true;
}

static bool read_manifest(const Node *manifest, EngineSpec *engine, Error *err) {
    static const char *const keys[] = {"name", "sha256", "size", NULL};
    if (manifest->type != NODE_LIST || !manifest->first)
        return node_fault(manifest, err, "is for stored jobs; use ship and files");
    for (const Node *node = manifest->first; node; node = node->next) {
        const char *name = "", *sha256 = "";
        if (!node_check_keys(node, keys, err) || !node_text(node_get(node, "name"), &name, err) ||
            !node_text(node_get(node, "sha256"), &sha256, err) ||
            !add_file(node, name, engine, err))
            return false;
        ShippedFile *file = &engine->shipped[engine->shipped_count - 1];
        if (!sha256_is_text(sha256)) return node_error(node, err, "this file has no SHA-256");
        memcpy(file->sha256, sha256, SHA256_TEXT_SIZE);
        if (!node_integer(node_get(node, "size"), 0, SHIPPED_FILE_SIZE_MAX, &file->size, err))
            return false;
    }
    return true;
}

static bool read_file(const Node *node, EngineSpec *engine, Error *err) {
    char *path = NULL;
    if (!node_path(node, &path, err)) return false;
    if (!add_file(node, path_file_name(path), engine, err)) {
        free(path);
        return false;
    }
    engine->shipped[engine->shipped_count - 1].source = path;
    return true;
}

bool shipment_read(const Node *ship, const Node *files, const Node *manifest, EngineSpec *engine,
                   Error *err) {
    bool ships = false;
    if (!node_switch(ship, &ships, err)) return false;
    if (!engine->command) return true;
    if (!ships)
        return !files || ship ||
               node_fault(files, err, "are sent only with the engine; add ship: true");
    if (manifest) return read_manifest(manifest, engine, err);
    if (!add_file(ship, path_file_name(engine->command), engine, err)) return false;
    for (const Node *node = node_first_value(files); node; node = node_next_value(files, node))
        if (!read_file(node, engine, err)) return false;
    return true;
}

void shipment_write(const EngineSpec *engine, json_t *object) {
    if (!engine->shipped_count) return;
    bool packed = engine_is_packed(engine);
    json_t *list = json_array();
    for (size_t i = !packed; i < engine->shipped_count; i++) {
        const ShippedFile *file = &engine->shipped[i];
        json_array_append_new(list, packed ? json_pack("{ss ss sI}", "name", file->name, "sha256",
                                                       file->sha256, "size", (json_int_t)file->size)
                                           : json_string(file->source));
    }
    json_object_set_new(object, "ship", json_true());
    json_object_set_new(object, packed ? "shipped" : "files", list);
}

static bool read_pages(int fd, ShippedFile *found, PageTaker *take, void *context, Error *err) {
    struct stat status;
    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return error_input(err, "it is not an ordinary file");
    if (status.st_size > SHIPPED_FILE_SIZE_MAX)
        return error_input(err, "it is over the limit of 2 GiB");
    char *page = memory_resize(NULL, SHIPPED_PAGE_SIZE, 1);
    Sha256 hash = sha256_begin();
    bool whole = true;
    for (found->size = 0; whole && found->size < status.st_size;) {
        int64_t left = status.st_size - found->size;
        size_t length = left < SHIPPED_PAGE_SIZE ? (size_t)left : SHIPPED_PAGE_SIZE;
        whole = (read(fd, page, length) == (ssize_t)length ||
                 error_input(err, "it cannot be read to its end")) &&
                (!take || take(context, page, length, err));
        if (whole) sha256_add(&hash, page, length);
        found->size += (int64_t)length;
    }
    sha256_finish(&hash, found->sha256);
    free(page);
    return whole;
}

bool shipment_read_file(ShippedFile *file, PageTaker *take, void *context, Error *err) {
    ShippedFile found = *file;
    int fd = open(file->source, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    bool whole = fd >= 0 ? read_pages(fd, &found, take, context, err)
                         : error_input(err, "%s", strerror(errno));
    if (fd >= 0) close(fd);
    if (whole && *file->sha256 && strcmp(file->sha256, found.sha256) != 0)
        whole = error_failed(err, "it changed while it was being read; try again");
    if (!whole) return error_context(err, "cannot ship %s", file->source);
    *file = found;
    return true;
}

static bool pack_engine(EngineSpec *engine, Error *err) {
    if (engine_is_packed(engine)) return error_input(err, "shipped is for stored jobs; use files");
    Program program;
    if (!program_find(engine->command, &program, err)) return false;
    engine->shipped[0].source = memory_text(program.path);
    for (size_t i = 0; i < engine->shipped_count; i++)
        if (!shipment_read_file(&engine->shipped[i], NULL, NULL, err)) return false;
    return true;
}

bool shipment_pack(Job *job, Error *err) {
    for (int i = 0; i < job->player_count; i++) {
        EngineSpec *engine = job->players[i].engine;
        if (engine && engine->shipped_count && !pack_engine(engine, err))
            return error_context(err, "player \"%s\"", job->players[i].name);
    }
    return true;
}

char *shipment_folder(const EngineSpec *engine, const char *cache) {
    Sha256 hash = sha256_begin();
    for (size_t i = 0; i < engine->shipped_count; i++) {
        const ShippedFile *file = &engine->shipped[i];
        sha256_add(&hash, file->name, strlen(file->name) + 1);
        sha256_add(&hash, file->sha256, SHA256_TEXT_SIZE);
    }
    char hex[SHA256_TEXT_SIZE];
    return memory_format("%s/engines/%.32s", cache, sha256_finish(&hash, hex));
}

void shipment_locate(EngineSpec *engine, const char *cache) {
    char *folder = shipment_folder(engine, cache);
    free(engine->command);
    engine->command = memory_format("%s/%s", folder, engine->shipped[0].name);
    if (engine->dir)
        free(folder);
    else
        engine->dir = folder;
}
