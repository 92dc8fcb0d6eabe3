#include "protocol/doorman.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"
#include "base/time.h"
#include "protocol/certificate.h"

#include <czmq.h>

enum {
    LOOK_EVERY_MS = 250,
    /* A second change within one tick of the file system's clock leaves the folder's time as it
     * was, so for this long after a change the folder is read whatever its time says. */
    SETTLE_MS = 2000,
};

struct Doorman {
    char *folder;
    char *allowed_folder;
    Key key;
    void *context;
    zactor_t *zauth;
    Badges allowed; /* In order of public key. */
    Badges revoked;
    struct timespec changed;
    int64_t settled_ms;
    int64_t look_ms;
    bool troubled; /* The folder could not be read last time. */
};

static int compare_keys(const void *one, const void *other) {
    return strcmp(((const Badge *)one)->public_key, ((const Badge *)other)->public_key);
}

static const Badge *find(const Badges *badges, const char *public_key) {
    Badge wanted;
    snprintf(wanted.public_key, sizeof wanted.public_key, "%s", public_key);
    return badges->count
               ? bsearch(&wanted, badges->list, badges->count, sizeof wanted, compare_keys)
               : NULL;
}

static bool read_allowed(const Doorman *doorman, Badges *badges, Error *err) {
    if (!keys_read_allowed(doorman->folder, badges, err)) return false;
    if (badges->count) qsort(badges->list, badges->count, sizeof(Badge), compare_keys);
    return true;
}

/* zauth watches the folder too, but misses a key that is replaced within one second. */
static void brief_zauth(Doorman *doorman) {
    zstr_sendx(doorman->zauth, "CURVE", doorman->allowed_folder, NULL);
    zsock_wait(doorman->zauth);
}

static void adopt(Doorman *doorman, Badges fresh) {
    Badges *old = &doorman->allowed, *revoked = &doorman->revoked;
    bool differs = fresh.count != old->count;
    for (size_t i = 0; i < old->count; i++) {
        if (find(&fresh, old->list[i].public_key)) continue;
        log_event("the key %s has been revoked", old->list[i].name);
        revoked->list = memory_resize(revoked->list, revoked->count + 1, sizeof(Badge));
        revoked->list[revoked->count++] = old->list[i];
        differs = true;
    }
    free(old->list);
    *old = fresh;
    if (differs) brief_zauth(doorman);
}

static bool has_changed(Doorman *doorman) {
    struct stat status = {0};
    stat(doorman->allowed_folder, &status);
    struct timespec last = doorman->changed;
    doorman->changed = status.st_ctim;
    return last.tv_sec != status.st_ctim.tv_sec || last.tv_nsec != status.st_ctim.tv_nsec;
}

static void look(Doorman *doorman) {
    int64_t now_ms = time_now_ms();
    doorman->look_ms = now_ms + LOOK_EVERY_MS;
    if (has_changed(doorman)) doorman->settled_ms = now_ms + SETTLE_MS;
    if (now_ms >= doorman->settled_ms && !doorman->troubled) return;
    Badges fresh;
    Error err;
    bool read = read_allowed(doorman, &fresh, &err);
    if (read) adopt(doorman, fresh);
    if (!read && !doorman->troubled)
        log_warning("%s; the allowed keys stay as they were", err.text);
    doorman->troubled = !read;
}

/* Its thread must leave every signal to the main one. */
static zactor_t *start_zauth(void) {
    sigset_t before = thread_block_signals();
    zactor_t *actor = zactor_new(zauth, NULL);
    thread_restore_signals(&before);
    REQUIRE(actor);
    return actor;
}

Doorman *doorman_open(const char *folder, Error *err) {
    Doorman *doorman = memory_new(1, sizeof *doorman);
    doorman->folder = memory_text(folder);
    doorman->allowed_folder = keys_allowed_folder(folder);
    if (!keys_read_broker(folder, &doorman->key, err) ||
        !read_allowed(doorman, &doorman->allowed, err)) {
        doorman_close(doorman);
        return NULL;
    }
    if (!doorman->allowed.count)
        log_notice("%s allows no key yet; `arbiter keys add` makes one", folder);
    doorman->context = certificate_start_library();
    doorman->zauth = start_zauth();
    brief_zauth(doorman);
    return doorman;
}

void doorman_close(Doorman *doorman) {
    if (!doorman) return;
    zactor_destroy(&doorman->zauth);
    free(doorman->revoked.list);
    free(doorman->allowed.list);
    free(doorman->allowed_folder);
    free(doorman->folder);
    free(doorman);
}

void *doorman_context(const Doorman *doorman) { return doorman->context; }
const Key *doorman_key(const Doorman *doorman) { return &doorman->key; }

const Badge *doorman_find(Doorman *doorman, const char *public_key) {
    const Badge *badge = find(&doorman->allowed, public_key);
    if (badge) return badge;
    /* zauth may have seen a new key first. */
    look(doorman);
    return find(&doorman->allowed, public_key);
}

bool doorman_next_revoked(Doorman *doorman, Badge *badge) {
    if (time_now_ms() >= doorman->look_ms) look(doorman);
    if (!doorman->revoked.count) return false;
    *badge = doorman->revoked.list[--doorman->revoked.count];
    return true;
}
