#include "store/db_client.h"

#include "base/memory.h"
#include "store/db_private.h"
#include "store/db_url.h"
#include "store/server/programs.h"
#include "store/server/spawn.h"

#include <signal.h>
#include <spawn.h>
#include <unistd.h>

char *db_client_prepare(const Db *db, Error *err) {
    char *password = db_url_setting(db->url, "password");
    if (password) setenv("PGPASSWORD", password, true);
    free(password);

    const char *given = getenv("PGOPTIONS");
    char *options =
        memory_format("-c search_path=arbiter,public -c jit=off %s", given ? given : "");
    setenv("PGOPTIONS", options, true);
    free(options);
    return db->server ? server_outer_url(db->server, err) : db_url_without_password(db->url);
}

/* Being caught, not ignored, Ctrl-C has its usual effect on the child. */
static void leave_to_child(int number) { (void)number; }

static bool run_and_wait(char *const *words, Error *err) {
    struct sigaction usual;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = leave_to_child}, &usual);
    pid_t child = 0;
    int reason = posix_spawn(&child, words[0], NULL, NULL, words, environ);
    bool succeeded = reason ? error_failed(err, "cannot run %s: %s", words[0], strerror(reason))
                            : spawn_succeeds(child) || error_failed(err, "%s failed", words[0]);
    sigaction(SIGINT, &usual, NULL);
    return succeeded;
}

bool db_run_client(const Db *db, const char *name, Error *err) {
    char *program = programs_find_client(name, err);
    if (!program) return false;
    char *url = db_client_prepare(db, err);
    bool succeeded = url && run_and_wait((char *const[]){program, url, NULL}, err);
    free(url);
    free(program);
    return succeeded;
}
