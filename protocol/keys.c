#include "protocol/keys.h"

#include "base/memory.h"
#include "protocol/certificate.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define ISSUED_SUFFIX ".key"

char *keys_allowed_folder(const char *folder) { return memory_format("%s/allowed", folder); }
static char *broker_path(const char *folder) { return memory_format("%s/broker.secret", folder); }

static char *allowed_path(const char *folder, const char *name) {
    return memory_format("%s/allowed/%s", folder, name);
}

static bool exists(const char *path) { return lstat(path, &(struct stat){0}) == 0; }

static bool ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(text + length - suffix_length, suffix) == 0;
}

static bool check_name(const char *name, Error *err) {
    size_t length = strlen(name);
    if (length > KEY_NAME_MAX || !strspn(name, ALPHANUMERIC) ||
        strspn(name, ALPHANUMERIC "._-") != length)
        return error_input(err,
                           "\"%.80s\" cannot name a key; use up to %d letters, digits, dots, "
                           "dashes and underscores, starting with a letter or a digit",
                           name, KEY_NAME_MAX);
    /* zauth passes over such files. */
    return !ends_with(name, "_secret") ||
           error_input(err, "a key's name cannot end in _secret; choose another");
}

static bool make_folder(const char *path, Error *err) {
    return mkdir(path, 0700) == 0 || errno == EEXIST ||
           error_input(err, "cannot make the folder %s: %s", path, strerror(errno));
}

bool keys_init(const char *folder, Error *err) {
    char *path = broker_path(folder), *allowed = keys_allowed_folder(folder);
    Key key = certificate_draw_key();
    bool made = exists(path) ? error_input(err,
                                           "%s holds keys already, which are left as they are; "
                                           "`arbiter keys add` makes one for workers",
                                           folder)
                             : make_folder(folder, err) && make_folder(allowed, err) &&
                                   certificate_write(path, &key, CERTIFICATE_SECRET, err);
    free(allowed);
    free(path);
    return made;
}

bool keys_read_broker(const char *folder, Key *key, Error *err) {
    char *path = broker_path(folder);
    bool read =
        !exists(path) && errno != EACCES
            ? error_input(err, "%s is not a folder of keys; `arbiter keys init` makes one", folder)
            : certificate_read(path, key, err) &&
                  (*key->secret_key || error_input(err, "%s holds no secret key", path));
    free(path);
    return read;
}

bool keys_read_worker(const char *path, Key *key, Error *err) {
    return certificate_read(path, key, err) &&
           ((*key->secret_key && *key->broker_key) ||
            error_input(err, "%s is not a worker's key; use a NAME.key from `arbiter keys add`",
                        path));
}

static int compare_names(const void *one, const void *other) {
    return strcmp(((const Badge *)one)->name, ((const Badge *)other)->name);
}

/* Fails only if the machine does, which must not pass for a revocation. */
static bool read_badge(const char *folder, const char *file, const char *suffix, Badges *badges,
                       Error *err) {
    if (!ends_with(file, suffix)) return true;
    char *name = memory_text_part(file, strlen(file) - strlen(suffix));
    char *path = memory_format("%s/%s", folder, file);
    struct stat status;
    Key key;
    err->kind = ERROR_NONE;
    if (check_name(name, err) && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
        certificate_read(path, &key, err)) {
        badges->list = memory_resize(badges->list, badges->count + 1, sizeof(Badge));
        Badge *badge = &badges->list[badges->count++];
        snprintf(badge->name, sizeof badge->name, "%s", name);
        memcpy(badge->public_key, key.public_key, KEY_TEXT_SIZE);
    }
    free(path);
    free(name);
    return err->kind != ERROR_FAILED;
}

static bool read_badges(const char *folder, const char *suffix, Badges *badges, Error *err) {
    *badges = (Badges){0};
    DIR *entries = opendir(folder);
    if (!entries) return error_input(err, "cannot read %s: %s", folder, strerror(errno));
    bool read = true;
    for (const struct dirent *entry = NULL; read && (entry = readdir(entries));)
        read = read_badge(folder, entry->d_name, suffix, badges, err);
    closedir(entries);
    if (!read) {
        free(badges->list);
        *badges = (Badges){0};
    }
    if (badges->count) qsort(badges->list, badges->count, sizeof(Badge), compare_names);
    return read;
}

bool keys_read_allowed(const char *folder, Badges *badges, Error *err) {
    char *allowed = keys_allowed_folder(folder);
    bool read = read_badges(allowed, "", badges, err);
    free(allowed);
    return read;
}

bool keys_read_issued(const char *folder, Badges *badges, Error *err) {
    return read_badges(folder, ISSUED_SUFFIX, badges, err);
}

static bool check_room(const char *folder, Error *err) {
    Badges badges;
    if (!keys_read_allowed(folder, &badges, err)) return false;
    free(badges.list);
    return badges.count < KEYS_MAX ||
           error_input(err, "%s allows %d keys, which is the most; let workers share one", folder,
                       KEYS_MAX);
}

static bool issue(const Key *broker, const char *issued, const char *allowed, Error *err) {
    Key key = certificate_draw_key();
    memcpy(key.broker_key, broker->public_key, KEY_TEXT_SIZE);
    if (!certificate_write(issued, &key, CERTIFICATE_SECRET, err)) return false;
    if (certificate_write(allowed, &key, CERTIFICATE_PUBLIC, err)) return true;
    unlink(issued);
    return false;
}

bool keys_add(const char *folder, const char *name, Error *err) {
    Key broker;
    if (!check_name(name, err) || !keys_read_broker(folder, &broker, err) ||
        !check_room(folder, err))
        return false;
    char *issued = memory_format("%s/%s" ISSUED_SUFFIX, folder, name);
    char *allowed = allowed_path(folder, name);
    bool added = false;
    if (exists(allowed))
        error_set(err, ERROR_INPUT, "%s has a key named %s already; choose another name", folder,
                  name);
    else if (exists(issued))
        error_set(err, ERROR_INPUT, "%s exists already; delete it, or choose another name", issued);
    else
        added = issue(&broker, issued, allowed, err);
    free(allowed);
    free(issued);
    return added;
}

bool keys_revoke(const char *folder, const char *name, Error *err) {
    if (!check_name(name, err) || !keys_read_broker(folder, &(Key){0}, err)) return false;
    char *path = allowed_path(folder, name);
    int cause = unlink(path) == 0 ? 0 : errno;
    free(path);
    if (cause == ENOENT)
        return error_input(err, "%s allows no key named %s; see `arbiter keys list`", folder, name);
    return !cause || error_failed(err, "cannot revoke %s: %s", name, strerror(cause));
}
