#include "store/spool.h"

#include "base/memory.h"
#include "jobs/shipment.h"
#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    char sha256[SHA256_TEXT_SIZE];
    int64_t offset;
    int64_t size;
} Spooled;

struct Spool {
    int fd; /* -1 while there are no files. */
    int64_t size;
    Spooled *files;
    size_t count;
};

void spool_free(Spool *spool) {
    if (!spool) return;
    if (spool->fd >= 0) close(spool->fd);
    free(spool->files);
    free(spool);
}

static const Spooled *find(const Spool *spool, const char *sha256) {
    for (size_t i = 0; i < spool->count; i++)
        if (strcmp(spool->files[i].sha256, sha256) == 0) return &spool->files[i];
    return NULL;
}

static bool open_spool(Spool *spool, Error *err) {
    const char *folder = getenv("TMPDIR");
    char *path = memory_format("%s/arbiter-XXXXXX", folder && *folder ? folder : "/tmp");
    spool->fd = mkostemp(path, O_CLOEXEC);
    if (spool->fd >= 0)
        unlink(path);
    else
        error_failed(err, "cannot make %s for the shipped files: %s; set TMPDIR", path,
                     strerror(errno));
    free(path);
    return spool->fd >= 0;
}

static bool load_page(Db *db, Spool *spool, const ShippedFile *file, int64_t page, Error *err) {
    Rows *rows = files_read_page(db, file->sha256, page, err);
    if (!rows) return false;
    size_t length = rows_count(rows) ? rows_length(rows, 0, 0) : 0;
    bool loaded =
        length ? write(spool->fd, rows_text(rows, 0, 0), length) == (ssize_t)length ||
                     error_failed(err, "there is no room in TMPDIR for the shipped file %s",
                                  file->name)
               : error_failed(err, "the shipped file %s is missing from the database", file->name);
    spool->size += (int64_t)length;
    rows_free(rows);
    return loaded;
}

static bool load_file(Db *db, Spool *spool, const ShippedFile *file, Error *err) {
    if (find(spool, file->sha256)) return true;
    if (spool->fd < 0 && !open_spool(spool, err)) return false;
    spool->files = memory_resize(spool->files, spool->count + 1, sizeof *spool->files);
    Spooled *spooled = &spool->files[spool->count++];
    *spooled = (Spooled){.offset = spool->size, .size = file->size};
    memcpy(spooled->sha256, file->sha256, SHA256_TEXT_SIZE);
    for (int64_t page = 0; page * SHIPPED_PAGE_SIZE < file->size; page++)
        if (!load_page(db, spool, file, page, err)) return false;
    return true;
}

Spool *spool_load(Db *db, const Job *job, Error *err) {
    Spool *spool = memory_new(1, sizeof *spool);
    spool->fd = -1;
    ShippedFile annex = {.name = (char *)"annex", .size = (int64_t)job->annex.size};
    memcpy(annex.sha256, job->annex.sha256, SHA256_TEXT_SIZE);
    if (annex.size && !load_file(db, spool, &annex, err)) {
        spool_free(spool);
        return NULL;
    }
    for (int player = 0; player < job->player_count; player++) {
        const EngineSpec *engine = job->players[player].engine;
        for (size_t i = 0; engine && i < engine->shipped_count; i++) {
            if (load_file(db, spool, &engine->shipped[i], err)) continue;
            spool_free(spool);
            return NULL;
        }
    }
    return spool;
}

bool spool_read(const Spool *spool, const char *sha256, int64_t page, Buffer *out) {
    const Spooled *file = spool ? find(spool, sha256) : NULL;
    int64_t left = file ? file->size - page * SHIPPED_PAGE_SIZE : 0;
    if (left <= 0) return false;
    size_t length = left < SHIPPED_PAGE_SIZE ? (size_t)left : SHIPPED_PAGE_SIZE;
    if (pread(spool->fd, buffer_reserve(out, length), length,
              file->offset + page * SHIPPED_PAGE_SIZE) != (ssize_t)length)
        return false;
    out->length += length;
    return true;
}
