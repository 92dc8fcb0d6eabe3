#include "protocol/certificate.h"

#include "base/memory.h"
#include "base/path.h"

#include <czmq.h>

enum { KEY_BYTES = 32, FILE_SIZE_MAX = 8192 };

void *certificate_start_library(void) {
    zsys_handler_set(NULL);
    zsys_set_logstream(NULL);
    return zsys_init();
}

Key certificate_draw_key(void) {
    Key key = {0};
    int status = zmq_curve_keypair(key.public_key, key.secret_key);
    REQUIRE(status == 0);
    return key;
}

/* False if it is there and is no key. */
static bool read_field(zconfig_t *root, const char *place, char out[KEY_TEXT_SIZE]) {
    const char *text = zconfig_get(root, place, "");
    uint8_t bytes[KEY_BYTES];
    if (*text && (strlen(text) != KEY_TEXT_SIZE - 1 || !zmq_z85_decode(bytes, text))) return false;
    snprintf(out, KEY_TEXT_SIZE, "%s", text);
    return true;
}

static bool halves_match(const Key *key) {
    char derived[KEY_TEXT_SIZE];
    return !*key->secret_key || (zmq_curve_public(derived, key->secret_key) == 0 &&
                                 strcmp(derived, key->public_key) == 0);
}

/* czmq reports bad syntax on standard output, so it is not shown another kind of file, or one
 * that is cut short. */
static bool looks_whole(const char *text) {
    bool in_quotes = false;
    for (const char *at = text; *at; at++) in_quotes ^= *at == '"';
    return !in_quotes && strstr(text, "public-key");
}

static bool parse(const char *text, Key *key) {
    zconfig_t *root = looks_whole(text) ? zconfig_str_load(text) : NULL;
    bool parsed = root && read_field(root, "/curve/public-key", key->public_key) &&
                  read_field(root, "/curve/secret-key", key->secret_key) &&
                  read_field(root, "/metadata/broker-key", key->broker_key) && *key->public_key &&
                  halves_match(key);
    zconfig_destroy(&root);
    return parsed;
}

/* zcert_load has no limit on size, gives no cause, and prefers another file named PATH_secret. */
bool certificate_read(const char *path, Key *key, Error *err) {
    certificate_start_library();
    char text[FILE_SIZE_MAX + 1];
    FILE *file = fopen(path, "re");
    size_t length = file ? fread(text, 1, sizeof text, file) : 0;
    int cause = !file || ferror(file) ? errno : 0;
    if (file) fclose(file);
    if (cause) {
        bool is_ours = cause == ENOENT || cause == EACCES || cause == EISDIR || cause == ENOTDIR;
        error_set(err, is_ours ? ERROR_INPUT : ERROR_FAILED, "cannot read %s: %s", path,
                  strerror(cause));
        return false;
    }
    if (length > FILE_SIZE_MAX)
        return error_input(err,
                           "%s is not a key: it is over %d bytes; `arbiter keys` makes them, to be "
                           "copied as files and not pasted",
                           path, FILE_SIZE_MAX);
    text[length] = '\0';
    return parse(text, key) || error_input(err,
                                           "%s is not a key, or is damaged; `arbiter keys` makes "
                                           "them, to be copied as files and not pasted",
                                           path);
}

/* czmq does not notice a full disk, so the file is read back. */
static bool save(const char *path, const Key *key, CertificateKind kind) {
    uint8_t public_key[KEY_BYTES], secret_key[KEY_BYTES];
    zmq_z85_decode(public_key, key->public_key);
    zmq_z85_decode(secret_key, key->secret_key);
    zcert_t *certificate = zcert_new_from(public_key, secret_key);
    bool secret = kind == CERTIFICATE_SECRET;
    if (secret && *key->broker_key)
        zcert_set_meta(certificate, "broker-key", "%s", key->broker_key);
    int status = (secret ? zcert_save_secret : zcert_save_public)(certificate, path);
    zcert_destroy(&certificate);
    Key saved;
    if (status != 0) return false;
    if (certificate_read(path, &saved, &(Error){0}) && (!secret || *saved.secret_key)) return true;
    errno = ENOSPC;
    return false;
}

bool certificate_write(const char *path, const Key *key, CertificateKind kind, Error *err) {
    certificate_start_library();
    char *draft = memory_format("%.*s.key-XXXXXX", (int)(path_file_name(path) - path), path);
    int fd = mkostemp(draft, O_CLOEXEC);
    bool written = fd >= 0 && fchmod(fd, kind == CERTIFICATE_SECRET ? 0600 : 0644) == 0 &&
                   save(draft, key, kind) && fsync(fd) == 0 && link(draft, path) == 0;
    if (!written)
        error_set(err, errno == ENOSPC || errno == EDQUOT ? ERROR_FAILED : ERROR_INPUT,
                  "cannot write %s: %s", path, strerror(errno));
    if (fd >= 0) {
        close(fd);
        unlink(draft);
    }
    free(draft);
    return written;
}
