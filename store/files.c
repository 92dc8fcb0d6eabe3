#include "store/files.h"

#include "jobs/shipment.h"

/* Taken to store files or delete them, so that two runs with the same files cannot deadlock, and no
 * file is removed from under a run that is being made. "ARBF" in ASCII. */
#define FILES_LOCK "1095909958, 0"

typedef struct {
    Db *db;
    const char *sha256;
    int64_t page;
} Upload;

static bool store_page(void *context, const char *bytes, size_t length, Error *err) {
    Upload *upload = context;
    return db_execute(upload->db, "INSERT INTO arbiter_data.file_pages VALUES ($1, $2, $3)",
                      PARAMS(P_TEXT(upload->sha256), P_INT(upload->page++), P_BYTES(bytes, length)),
                      err);
}

/* `*is_new` says whether its pages have yet to be stored. */
static bool add_file(Db *db, int64_t run_id, const char *sha256, bool *is_new, Error *err) {
    if (!db_execute(db, "SELECT pg_advisory_xact_lock(" FILES_LOCK ")", NULL, err)) return false;
    Rows *added = db_query(
        db, "INSERT INTO arbiter_data.files VALUES ($1) ON CONFLICT DO NOTHING RETURNING 1",
        PARAMS(P_TEXT(sha256)), err);
    if (!added) return false;
    *is_new = rows_count(added) > 0;
    rows_free(added);
    return db_execute(db,
                      "INSERT INTO arbiter_data.run_files VALUES ($1, $2) ON CONFLICT DO NOTHING",
                      PARAMS(P_INT(run_id), P_TEXT(sha256)), err);
}

static bool store_file(Db *db, int64_t run_id, ShippedFile file, Error *err) {
    bool is_new = false;
    return add_file(db, run_id, file.sha256, &is_new, err) &&
           (!is_new || shipment_read_file(&file, store_page, &(Upload){db, file.sha256, 0}, err));
}

static bool store_annex(Db *db, int64_t run_id, const Annex *annex, Error *err) {
    bool is_new = false;
    if (!add_file(db, run_id, annex->sha256, &is_new, err)) return false;
    Upload upload = {db, annex->sha256, 0};
    for (size_t at = 0; is_new && at < annex->size; at += SHIPPED_PAGE_SIZE) {
        size_t left = annex->size - at;
        if (!store_page(&upload, annex->bytes.data + at,
                        left < SHIPPED_PAGE_SIZE ? left : SHIPPED_PAGE_SIZE, err))
            return false;
    }
    return true;
}

Rows *files_read_page(Db *db, const char *sha256, int64_t page, Error *err) {
    return db_query_binary(
        db, "SELECT bytes FROM arbiter_data.file_pages WHERE sha256 = $1 AND page = $2",
        PARAMS(P_TEXT(sha256), P_INT(page)), err);
}

bool files_open_annex(Db *db, Job *job, Error *err) {
    Annex *annex = &job->annex;
    for (size_t page = 0; page * SHIPPED_PAGE_SIZE < annex->size; page++) {
        Rows *rows = files_read_page(db, annex->sha256, (int64_t)page, err);
        if (!rows) return false;
        if (rows_count(rows))
            buffer_add(&annex->bytes, rows_text(rows, 0, 0), rows_length(rows, 0, 0));
        rows_free(rows);
    }
    return !annex->size || job_open_annex(job, err);
}

bool files_store(Db *db, int64_t run_id, const Job *job, Error *err) {
    if (job->annex.size && !store_annex(db, run_id, &job->annex, err)) return false;
    for (int player = 0; player < job->player_count; player++) {
        const EngineSpec *engine = job->players[player].engine;
        for (size_t i = 0; engine && i < engine->shipped_count; i++)
            if (!store_file(db, run_id, engine->shipped[i], err)) return false;
    }
    return true;
}

bool files_delete_unused(Db *db, Error *err) {
    return db_execute(db, "SELECT pg_advisory_xact_lock(" FILES_LOCK ")", NULL, err) &&
           db_execute(db,
                      "DELETE FROM arbiter_data.files f WHERE NOT EXISTS "
                      "(SELECT FROM arbiter_data.run_files r WHERE r.sha256 = f.sha256)",
                      NULL, err);
}
