#include "worker/cache.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/time.h"
#include "jobs/shipment.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHECKED_MAX = 256, TURN_MS = 20 };

struct Cache {
    const char *folder;
    int64_t limit_bytes;
    Courier *courier;
    pthread_mutex_t fetching;
    _Atomic uint64_t checked[CHECKED_MAX]; /* The engines, each with its run, whose files were last
                                              found sound. */
    size_t checked_count;
};

char *cache_folder(const char *chosen) {
    const char *const places[][2] = {{chosen, ""},
                                     {getenv("ARBITER_HOME"), "/cache"},
                                     {getenv("XDG_CACHE_HOME"), "/arbiter"},
                                     {getenv("HOME"), "/.cache/arbiter"},
                                     {"arbiter-cache", ""}};
    size_t at = 0;
    while (!places[at][0] || !*places[at][0]) at++;
    char *named = memory_format("%s%s", places[at][0], places[at][1]);
    char *folder = path_absolute(named);
    free(named);
    return folder;
}

Cache *cache_new(const char *folder, int64_t limit_bytes, Courier *courier) {
    Cache *cache = memory_new(1, sizeof *cache);
    *cache = (Cache){.folder = folder, .limit_bytes = limit_bytes, .courier = courier};
    pthread_mutex_init(&cache->fetching, NULL);
    return cache;
}

void cache_free(Cache *cache) {
    if (!cache) return;
    pthread_mutex_destroy(&cache->fetching);
    free(cache);
}

static PlayerStatus cannot_write(const Cache *cache, Error *err) {
    error_failed(err, "cannot keep shipped files in %s: %s; choose another folder with --cache",
                 cache->folder, strerror(errno));
    return PLAYER_UNABLE;
}

/* Makes the folders that lead to `path`. Any failure shows when the path is used. */
static void make_parents(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

static PlayerStatus download(Cache *cache, RunToken run, const ShippedFile *file, FILE *out,
                             Pulse *pulse, Error *err) {
    Buffer bytes = {0};
    Sha256 hash = sha256_begin();
    Page wanted = {.run = run};
    memcpy(wanted.sha256, file->sha256, SHA256_TEXT_SIZE);
    PlayerStatus status = PLAYER_OK;
    for (; status == PLAYER_OK && wanted.number * SHIPPED_PAGE_SIZE < file->size; wanted.number++) {
        if (!courier_fetch(cache->courier, &wanted, pulse, &bytes))
            status = PLAYER_STOPPED;
        else if (fwrite(bytes.data, 1, bytes.length, out) != bytes.length)
            status = cannot_write(cache, err);
        else
            sha256_add(&hash, bytes.data, bytes.length);
    }
    buffer_free(&bytes);
    char hex[SHA256_TEXT_SIZE];
    if (status != PLAYER_OK || strcmp(sha256_finish(&hash, hex), file->sha256) == 0) return status;
    error_failed(err, "the shipped file %s does not have the hash that the run gives it",
                 file->name);
    return PLAYER_UNABLE;
}

static bool keep_pulse(void *pulse, const char *bytes, size_t length, Error *err) {
    (void)bytes, (void)length, (void)err;
    pulse_beat(pulse);
    return true;
}

static bool is_sound(const ShippedFile *file, const char *path, Pulse *pulse) {
    ShippedFile copy = *file;
    copy.source = (char *)path;
    return shipment_read_file(&copy, keep_pulse, pulse, &(Error){0});
}

/* With a hard link a program that looks beside itself finds its files. */
static bool relink(const char *path, const char *name) {
    char *partial = memory_format("%s.part-%016llx", name, (unsigned long long)rng_unpredictable());
    make_parents(partial);
    bool linked =
        (link(path, partial) == 0 || symlink(path, partial) == 0) && rename(partial, name) == 0;
    int cause = errno;
    unlink(partial);
    free(partial);
    errno = cause;
    return linked;
}

static PlayerStatus obtain_file(Cache *cache, RunToken run, const ShippedFile *file,
                                const char *path, Pulse *pulse, Error *err) {
    if (is_sound(file, path, pulse)) return PLAYER_OK;
    log_event("fetching %s (%lld bytes)", file->name, (long long)file->size);
    char *partial = memory_format("%s.part-%016llx", path, (unsigned long long)rng_unpredictable());
    make_parents(partial);
    FILE *out = fopen(partial, "wxe");
    PlayerStatus status =
        out ? download(cache, run, file, out, pulse, err) : cannot_write(cache, err);
    bool written =
        out && fflush(out) == 0 && fchmod(fileno(out), 0500) == 0 && fsync(fileno(out)) == 0;
    if (out && fclose(out) != 0) written = false;
    if (status == PLAYER_OK && (!written || rename(partial, path) != 0))
        status = cannot_write(cache, err);
    if (status != PLAYER_OK) unlink(partial);
    free(partial);
    return status;
}

static PlayerStatus assemble(Cache *cache, RunToken run, const EngineSpec *engine,
                             const char *folder, Pulse *pulse, Error *err) {
    PlayerStatus status = PLAYER_OK;
    for (size_t i = 0; status == PLAYER_OK && i < engine->shipped_count; i++) {
        const ShippedFile *file = &engine->shipped[i];
        char *path = memory_format("%s/files/%s", cache->folder, file->sha256);
        char *name = memory_format("%s/%s", folder, file->name);
        if (!is_sound(file, name, pulse)) {
            status = obtain_file(cache, run, file, path, pulse, err);
            if (status == PLAYER_OK && !relink(path, name)) status = cannot_write(cache, err);
        }
        free(name);
        free(path);
    }
    return status;
}

/* The command's folder is named for all the files. */
static uint64_t key_of(RunToken run, const EngineSpec *engine) {
    for (const char *letter = engine->command; *letter; letter++)
        run = rng_mix(run + (unsigned char)*letter);
    return run;
}

static bool was_checked(const Cache *cache, uint64_t key) {
    for (size_t i = 0; i < CHECKED_MAX; i++)
        if (cache->checked[i] == key) return true;
    return false;
}

static bool is_ready(const Cache *cache, uint64_t key, const EngineSpec *engine) {
    return was_checked(cache, key) && access(engine->command, F_OK) == 0;
}

static bool await_hold(CacheHold *hold, const char *folder, Pulse *pulse) {
    for (; !cache_hold(hold, folder); time_sleep_ms(TURN_MS))
        if (!pulse_beat(pulse)) return false;
    return true;
}

/* With the mutex. The whole cache is held meanwhile, since files that have no links yet would be
 * taken for unused. */
static PlayerStatus install(Cache *cache, RunToken run, const EngineSpec *engine, CacheHold *hold,
                            Pulse *pulse, Error *err) {
    char *folder = shipment_folder(engine, cache->folder);
    make_parents(folder);
    uint64_t key = key_of(run, engine);
    CacheHold whole = {0};
    PlayerStatus status = await_hold(&whole, cache->folder, pulse) ? PLAYER_OK : PLAYER_STOPPED;
    if (status == PLAYER_OK && !is_ready(cache, key, engine)) {
        status = assemble(cache, run, engine, folder, pulse, err);
        if (status == PLAYER_OK) cache->checked[cache->checked_count++ % CHECKED_MAX] = key;
    }
    if (status == PLAYER_OK && !await_hold(hold, folder, pulse)) status = PLAYER_STOPPED;
    cache_release(&whole);
    free(folder);
    return status;
}

PlayerStatus cache_obtain(Cache *cache, RunToken run, const EngineSpec *engine, CacheHold *hold,
                          Pulse *pulse, Error *err) {
    uint64_t key = key_of(run, engine);
    for (;; time_sleep_ms(TURN_MS)) {
        if (hold->is_held && is_ready(cache, key, engine)) return PLAYER_OK;
        if (pthread_mutex_trylock(&cache->fetching) == 0) break;
        if (!pulse_beat(pulse)) return PLAYER_STOPPED;
    }
    PlayerStatus status = install(cache, run, engine, hold, pulse, err);
    if (status == PLAYER_OK) cache_prune(cache->folder, cache->limit_bytes);
    pthread_mutex_unlock(&cache->fetching);
    return status;
}

static PlayerStatus fetch_annex(Cache *cache, RunToken run, Job *job, Pulse *pulse, Error *err) {
    Annex *annex = &job->annex;
    Buffer bytes = {0};
    Page wanted = {.run = run};
    memcpy(wanted.sha256, annex->sha256, SHA256_TEXT_SIZE);
    bool goes_on = true;
    for (; goes_on && (size_t)wanted.number * SHIPPED_PAGE_SIZE < annex->size; wanted.number++) {
        goes_on = courier_fetch(cache->courier, &wanted, pulse, &bytes);
        if (goes_on) buffer_add(&annex->bytes, bytes.data, bytes.length);
    }
    buffer_free(&bytes);
    bool opened = goes_on && job_open_annex(job, err);
    buffer_free(&annex->bytes);
    return opened ? PLAYER_OK : goes_on ? PLAYER_UNABLE : PLAYER_STOPPED;
}

PlayerStatus cache_obtain_annex(Cache *cache, RunToken run, Job *job, Pulse *pulse, Error *err) {
    for (;; time_sleep_ms(TURN_MS)) {
        if (!job->annex.size || job->annex.is_open) return PLAYER_OK;
        if (pthread_mutex_trylock(&cache->fetching) == 0) break;
        if (!pulse_beat(pulse)) return PLAYER_STOPPED;
    }
    PlayerStatus status = job->annex.is_open ? PLAYER_OK : fetch_annex(cache, run, job, pulse, err);
    pthread_mutex_unlock(&cache->fetching);
    return status;
}
