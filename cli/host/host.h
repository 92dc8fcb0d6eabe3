/* Plays one run here: a broker in this process, and a worker beside it. */
#pragma once

#include "cli/draft.h"
#include "cli/service.h"

// clang-format off
#define OPTION_CONCURRENCY \
    {"concurrency", "N", "games at once: a number, 1.5x or tiered; default: the cores", 0}
#define OPTION_ENGINES {"engines", "FILE", "the catalogue of this machine's engines", 0}
#define OPTION_ENGINE_LOG \
    {"engine-log", "DIR", "keep each game's conversation with its engines there", 0}
#define OPTIONS_HOST \
    OPTION_CONCURRENCY, OPTION_ENGINES, OPTION_ENGINE_LOG, \
    {"listen", "ENDPOINT", "let other workers join; --concurrency 0 then plays nothing here", 0}, \
    {"watch", NULL, "show the dashboard of `arbiter watch` meanwhile", 0}, \
    OPTION_KEYS, OPTION_JSON, OPTION_DB
#define OPTION_DETACH {"detach", NULL, "queue it for the standing broker, and print its id", 0}
#define OPTIONS_CONTINUE \
    OPTION_DETACH, \
    {"allow-changed", NULL, "go on though an engine's file is not the one that the run has had", 0}
// clang-format on

/* What --concurrency comes to on this machine. */
bool host_read_slots(const char *concurrency, int *slots, Error *err);

typedef struct Host Host;

/* Follows a run in place of the progress bar and the report. */
typedef struct Observer Observer;
struct Observer {
    /* Called several times a second, and once more when play has ended for whatever reason. A
     * failure other than a lost connection stops the run. */
    bool (*look)(Observer *observer, Db *db, int64_t run_id, Error *err);
};

/* Borrows its strings. Zero is the default for each. */
typedef struct {
    const char *db_url;
    const char *concurrency;
    const char *listen;
    const char *keys;       /* For `listen`. */
    const char *engines;    /* A catalogue for the worker. */
    const char *engine_log; /* A folder for the conversations with engines. */
    bool allow_changed;     /* Engines' files may differ from those that the run has had. */
    bool detach;
    bool json;
    bool watch;
    Observer *observer;
} HostConfig;

/* From OPTIONS_HOST and, where the command has them, OPTIONS_CONTINUE. */
HostConfig host_config(const Arguments *arguments);

/* Connects and listens, so that neither can fail once a run is stored. */
Host *host_open(const HostConfig *config, Error *err);
void host_close(Host *host); /* Accepts NULL. */
Db *host_db(const Host *host);

/* Tries the engines, then stores the draft as a run and plays it; with --detach, only queues it.
 * Clears the draft meanwhile. */
bool host_start(Host *host, RunDraft *draft, int64_t *run_id, Error *err);

/* Whether this machine could play the run, if it is to. */
bool host_try_engines(Host *host, int64_t run_id, Error *err);

/* For `resume` and `extend`: with --detach, queues the run; else plays it here, or follows it if
 * it is already being played. */
bool host_continue(Host *host, int64_t run_id, Error *err);
