/* Each file becomes a data: URL, which needs no escaping. A module at such a URL has no folder, so
 * its imports are rewritten to name entries of an import map. */
#include "dashboards/web/bundle.h"

#include "base/memory.h"
#include "dashboards/web/site.h"

#include <sodium.h>

enum { MODULES_MAX = 256 };

#define IMPORT_MARK " from '."
#define STYLESHEET_MARK "<link rel=\"stylesheet\" href="
#define MAPPED_FOLDER "site"

typedef struct {
    const SiteFile *list[MODULES_MAX];
    size_t count;
} Modules;

static const SiteFile *require_file(const char *path) {
    const SiteFile *file = site_find(path);
    REQUIRE(file);
    return file;
}

static void add_base64(Buffer *out, const void *bytes, size_t size) {
    size_t room = sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL);
    sodium_bin2base64(buffer_reserve(out, room), room, bytes, size, sodium_base64_VARIANT_ORIGINAL);
    out->length += room - 1;
}

static void add_data_url(Buffer *out, const SiteFile *file, const char *bytes, size_t size) {
    buffer_add_format(out, "\"data:%s;base64,", site_media_type(file));
    add_base64(out, bytes, size);
    buffer_add_char(out, '"');
}

static void add_element(Buffer *out, const char *before, const SiteFile *file, const char *after) {
    buffer_add_text(out, before);
    add_data_url(out, file, file->bytes, site_size(file));
    buffer_add_text(out, after);
}

/* `name` is relative to `importer`. */
static const SiteFile *resolve(const SiteFile *importer, const char *name, const char *name_end) {
    const char *folder = importer->path, *folder_end = strrchr(folder, '/');
    if (strncmp(name, "./", 2) == 0) name += 2;
    for (; strncmp(name, "../", 3) == 0; name += 3) {
        folder_end = memrchr(folder, '/', (size_t)(folder_end - folder));
        REQUIRE(folder_end);
    }
    char *path = memory_format("%.*s/%.*s", (int)(folder_end - folder), folder,
                               (int)(name_end - name), name);
    const SiteFile *file = require_file(path);
    free(path);
    return file;
}

static void include_module(Modules *modules, const SiteFile *file) {
    for (size_t i = 0; i < modules->count; i++)
        if (modules->list[i] == file) return;
    REQUIRE(modules->count < MODULES_MAX);
    modules->list[modules->count++] = file;
}

/* Adds what it imports to `modules`. */
static void add_module(Buffer *map, const SiteFile *file, Modules *modules) {
    Buffer code = {0};
    const char *rest = file->bytes;
    for (const char *mark; (mark = strstr(rest, IMPORT_MARK));) {
        const char *name = mark + strlen(IMPORT_MARK) - 1;
        buffer_add(&code, rest, (size_t)(name - rest));
        rest = strchrnul(name, '\'');
        const SiteFile *imported = resolve(file, name, rest);
        include_module(modules, imported);
        buffer_add_format(&code, MAPPED_FOLDER "%s", imported->path);
    }
    buffer_add_text(&code, rest);
    buffer_add_format(map, "\n\"" MAPPED_FOLDER "%s\":", file->path);
    add_data_url(map, file, code.data, code.length);
    buffer_free(&code);
}

static char *make_import_map(const char *path) {
    Modules modules = {{require_file(path)}, 1};
    Buffer map = {0};
    buffer_add_text(&map, "{\"imports\":{");
    for (size_t i = 0; i < modules.count; i++) {
        if (i) buffer_add_char(&map, ',');
        add_module(&map, modules.list[i], &modules);
    }
    buffer_add_text(&map, "}}");
    return buffer_take(&map);
}

static void add_permit(Buffer *out, const char *script) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)script, strlen(script));
    buffer_add_text(out, " 'sha256-");
    add_base64(out, hash, sizeof hash);
    buffer_add_char(out, '\'');
}

/* Those of index.html, in its order. */
static void add_stylesheets(Buffer *head) {
    const SiteFile *index = require_file("/index.html");
    for (const char *name = index->bytes; (name = strstr(name, STYLESHEET_MARK));) {
        name += strlen(STYLESHEET_MARK "\"");
        add_element(head, STYLESHEET_MARK, resolve(index, name, strchrnul(name, '"')), ">\n");
    }
}

void bundle_add(Buffer *head, const char *path) {
    char *map = make_import_map(path),
         *start = memory_format("import '" MAPPED_FOLDER "%s';", path);
    buffer_add_text(head,
                    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                    "base-uri 'none'; form-action 'none'; img-src data:; style-src data:; "
                    "script-src data:");
    add_permit(head, map);
    add_permit(head, start);
    buffer_add_text(head, "\">\n");

    add_element(head, "<link rel=\"icon\" href=", require_file("/icon.svg"), ">\n");
    add_stylesheets(head);
    add_element(head, "<script src=", require_file("/early_theme.js"), "></script>\n");
    /* Its notice is repeated where it can be read. */
    const SiteFile *charts = require_file("/chart.js");
    buffer_add_format(head, "<!-- %.*s */ -->\n",
                      (int)(strstr(charts->bytes, "*/") - charts->bytes), charts->bytes);
    add_element(head, "<script src=", charts, "></script>\n");
    buffer_add_format(head, "<script type=\"importmap\">%s</script>\n", map);
    buffer_add_format(head, "<script type=\"module\">%s</script>\n", start);
    free(start);
    free(map);
}
