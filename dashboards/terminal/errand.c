#include "dashboards/terminal/errand.h"

#include "base/memory.h"
#include "base/thread.h"

#include <stdatomic.h>

struct Errand {
    const char *db_url;
    Fetch *fetch;
    json_t *request, *outcome;
    Error err;
    pthread_t thread;
    atomic_bool is_done;
};

static void *run(void *argument) {
    Errand *errand = argument;
    Db *db = db_open(errand->db_url, &errand->err);
    if (db) errand->outcome = errand->fetch(db, errand->request, &errand->err);
    db_close(db);
    errand->is_done = true;
    return NULL;
}

Errand *errand_start_take(const char *db_url, Fetch *fetch, json_t *request, Error *err) {
    Errand *errand = memory_new(1, sizeof *errand);
    errand->db_url = db_url;
    errand->fetch = fetch;
    errand->request = request;
    if (thread_start(&errand->thread, "errand", run, errand, err)) return errand;
    json_decref(request);
    free(errand);
    return NULL;
}

bool errand_is_done(const Errand *errand) { return errand->is_done; }

json_t *errand_finish(Errand *errand, Error *err) {
    pthread_join(errand->thread, NULL);
    json_t *outcome = errand->outcome;
    if (!outcome) *err = errand->err;
    json_decref(errand->request);
    free(errand);
    return outcome;
}
