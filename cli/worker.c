#include "cli/commands.h"

#include "base/interrupt.h"
#include "base/log.h"
#include "base/machine.h"
#include "base/text.h"
#include "cli/host/host.h"
#include "cli/service.h"
#include "kinds/kinds.h"
#include "protocol/message.h"
#include "worker/cache.h"
#include "worker/worker.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { CACHE_MIB_DEFAULT = 10240 };

static bool check_name(const char *name, Error *err) {
    size_t length = strlen(name);
    return (length > 0 && length <= WORKER_NAME_MAX && text_is_printable(name, length)) ||
           error_input(err, "--name is \"%.60s\"; use printable text of 1 to %d bytes", name,
                       WORKER_NAME_MAX);
}

static bool follow_parent(int64_t parent, Error *err) {
    prctl(PR_SET_NAME, "arbiter"); /* Started as /proc/self/exe, it would be listed as `exe`. */
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    return getppid() == parent ||
           error_failed(err, "process %d is not this worker's parent", (int)parent);
}

static bool read_brokers(const Arguments *arguments, Endpoints *brokers, Key *key, Error *err) {
    const char *path = arguments_value(arguments, "key");
    if (!service_read_endpoints(arguments, "broker", path, brokers, err)) return false;
    for (size_t i = 0; i < brokers->count; i++)
        if (!endpoint_check_destination(&brokers->list[i], err))
            return error_context(err, "--broker");
    return !path || keys_read_worker(path, key, err);
}

static bool run_worker(const Arguments *arguments, Error *err) {
    if (!arguments_has(arguments, "parent") && !service_start_log(arguments, err)) return false;
    char default_name[MACHINE_NAME_SIZE];
    Endpoints brokers;
    Key key;
    int64_t parent = 0, cache_mib = CACHE_MIB_DEFAULT;
    WorkerConfig config = {.brokers = brokers.list,
                           .key = arguments_has(arguments, "key") ? &key : NULL,
                           .name = arguments_value(arguments, "name"),
                           .idle_limit_ms = -1,
                           .equipment = {KINDS, NULL,
                                         .trust = arguments_has(arguments, "trust-jobs")
                                                      ? TRUST_JOBS
                                                      : TRUST_CATALOGUE},
                           .engine_log = arguments_value(arguments, "engine-log")};
    if (!config.name) config.name = machine_process_name(default_name);
    if (!read_brokers(arguments, &brokers, &key, err) || !check_name(config.name, err) ||
        !host_read_slots(arguments_value(arguments, "concurrency"), &config.slots, err) ||
        !arguments_duration(arguments, "exit-when-idle", &config.idle_limit_ms, err) ||
        !arguments_integer(arguments, "cache-limit", 0, INT_MAX, &cache_mib, err) ||
        !arguments_integer(arguments, "parent", 1, INT_MAX, &parent, err))
        return false;
    if (!config.slots) return error_input(err, "--concurrency is 0; a worker needs 1 or more");
    config.cache_limit_bytes = cache_mib << 20;
    config.broker_count = brokers.count;
    Wakeup stop = interrupt_catch();
    if (parent && !follow_parent(parent, err)) return false;
    const char *engines = arguments_value(arguments, "engines");
    Catalogue *catalogue = engines ? catalogue_read(engines, err) : NULL;
    if (engines && !catalogue) return false;
    config.equipment.catalogue = catalogue;
    log_event("worker %s has %d slot%s", config.name, config.slots, text_plural(config.slots));
    char *cache = cache_folder(arguments_value(arguments, "cache"));
    config.equipment.cache = cache;
    bool worked = worker_run(&config, stop, err);
    free(cache);
    catalogue_free(catalogue);
    return worked && service_stopped(err);
}

const Command COMMAND_WORKER = {
    .name = "worker",
    .operands_max = SERVICE_ENDPOINTS_MAX,
    .summary = "Play games for a broker",
    .details = "It needs no database and no books. It may start before its broker and outlive it.\n"
               "On SIGTERM it sends its finished games and hands back the rest.",
    .example = "arbiter worker --broker tcp://127.0.0.1:5555 --exit-when-idle 60s",
    .options =
        (const Option[]){
            {"broker", "ENDPOINT", "where the broker listens; several are tried in turn", 0},
            {"key", "FILE", "from `arbiter keys add`; needed for a broker with --keys", 0},
            OPTION_CONCURRENCY,
            OPTION_ENGINES,
            {"trust-jobs", NULL, "run any program that a job names", 0},
            {"cache", "DIR", "where shipped engines are kept; default: ~/.cache/arbiter", 0},
            {"cache-limit", "MIB", "past this, unused engines are removed; default: 10240", 0},
            OPTION_ENGINE_LOG,
            {"name", "NAME", "stored with its games; default: host and process id", 0},
            {"exit-when-idle", "T", "leave after so long with nothing to play", 0},
            OPTION_LOG_LEVEL,
            OPTION_LOG_FORMAT,
            {"parent", "PID", "log only trouble, and leave when this, its parent, ends", 0},
            {0}},
    .run = run_worker,
};
