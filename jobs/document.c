#include "jobs/document.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <errno.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>

/* Stops one byte past the limit, which is enough for the parsers to refuse it. */
static bool read_bytes(const char *path, Buffer *bytes, Error *err) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");
    if (!file) return error_input(err, "cannot open %s: %s", path, strerror(errno));
    size_t most = DOCUMENT_BYTES_MAX + 1;
    bytes->length = fread(buffer_reserve(bytes, most), 1, most, file);
    bool read = !ferror(file) || error_input(err, "cannot read %s: %s", path, strerror(errno));
    if (file != stdin) fclose(file);
    return read;
}

/* Nothing lies beside a pipe, so its paths start from the current folder. */
static char *folder_of(const char *path) {
    struct stat status;
    const char *slash = strrchr(path, '/');
    bool is_file =
        strcmp(path, "/dev/stdin") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    return memory_text_part(path, slash && is_file ? (size_t)(slash + 1 - path) : 0);
}

/* libyaml goes first even for JSON, because it knows each value's line. jansson takes the JSON that
 * libyaml cannot read, and has the last word on a file named as JSON. */
static Node *read_either(Document *document, Buffer *bytes, Origin origin, Error *err) {
    const char *text = buffer_text(bytes);
    Node *root = document_read_yaml(document, text, bytes->length, origin, err);
    if (root) return root;
    size_t mark = strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    const char *extension = strrchr(origin.source, '.');
    bool named_json = extension && strcasecmp(extension, ".json") == 0;
    Error unwanted = {0};
    if (text[mark + strspn(text + mark, " \t\r\n")] != '{') return NULL;
    return document_read_json(document, text + mark, bytes->length - mark, origin,
                              named_json ? err : &unwanted);
}

Node *document_read_file(Document *document, const char *path, Error *err) {
    Origin origin = {.source = strcmp(path, "-") == 0 ? "standard input" : path,
                     .line = 1,
                     .folder = document_take(document, folder_of(path))};
    Buffer bytes = {0};
    Node *root = NULL;
    if (!read_bytes(path, &bytes, err)) goto done;
    if (bytes.length > DOCUMENT_BYTES_MAX)
        error_input(err,
                    "%s is larger than 1 MiB, the limit for a file of settings; is it the "
                    "right file?",
                    origin.source);
    else
        root = read_either(document, &bytes, origin, err);
done:
    buffer_free(&bytes);
    return root;
}
