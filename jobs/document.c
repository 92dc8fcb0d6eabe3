#include "jobs/document.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "engine/files/typography.h"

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
    bool is_file =
        strcmp(path, "/dev/stdin") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    return memory_text_part(path, is_file ? (size_t)(path_file_name(path) - path) : 0);
}

/* Text copied from a web page has no-break spaces where YAML needs plain ones, and invisible marks:
 * in an indent, and after a colon, a dash or a comma. Those inside a word are kept. */
static void mend_spaces(Buffer *bytes) {
    const char *text = buffer_text(bytes);
    if (!text_is_valid(text, bytes->length)) return;
    size_t kept = 0;
    for (size_t at = 0, length = 0; at < bytes->length; at += length) {
        bool is_gap = kept == 0 || strchr(" \r\n:-,[{", text[kept - 1]);
        if (is_gap && (length = typography_invisible(text + at))) continue;
        length = is_gap ? typography_space(text + at) : 0;
        bytes->data[kept++] = (char)(length ? ' ' : text[at]);
        length += !length;
    }
    bytes->length = kept;
}

/* libyaml goes first even for JSON, because it knows each value's line. jansson takes the JSON that
 * libyaml cannot read, and has the last word on a file named as JSON. */
static Node *read_either(Document *document, Buffer *bytes, Origin origin, Error *err) {
    mend_spaces(bytes);
    const char *text = buffer_text(bytes);
    Error as_yaml = {0}, as_json = {0};
    Node *root = document_read_yaml(document, text, bytes->length, origin, &as_yaml);
    size_t mark = strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    char first = text[mark + strspn(text + mark, " \t\r\n")];
    if (!root && (first == '{' || first == '/'))
        root = document_read_json(document, text + mark, bytes->length - mark, origin, &as_json);
    const char *extension = strrchr(origin.source, '.');
    bool named_json = extension && strcasecmp(extension, ".json") == 0;
    if (!root) *err = named_json && as_json.kind ? as_json : as_yaml;
    return root;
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
    else if (strncmp(buffer_text(&bytes), RTF_SIGNATURE, sizeof RTF_SIGNATURE - 1) == 0)
        origin_error(origin, err, RTF_ADVICE);
    else
        root = read_either(document, &bytes, origin, err);
done:
    buffer_free(&bytes);
    return root;
}
