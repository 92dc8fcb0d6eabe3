#include "cli/commands.h"

#include "base/log.h"
#include "base/text.h"
#include "store/db.h"
#include "store/db_url.h"
#include "store/migrate.h"
#include "store/server/server.h"

#include <stdio.h>
#include <stdlib.h>

/* Starts the private server, with its schema, and pins it. Returns its URL. */
static char *start_pinned(Error *err) {
    Db *db = db_open(NULL, err);
    Server *server = db ? server_join(err) : NULL;
    char *url = server ? server_outer_url(server, err) : NULL;
    if (url && server_pin(server, err)) {
        log_notice("the private server stays up until `arbiter db stop`");
    } else {
        free(url);
        url = NULL;
    }
    server_leave(server);
    db_close(db);
    return url;
}

static bool print_url(const char *url, Error *err) {
    if (url && !db_url_check(url, err)) return false;
    char *shown = url ? db_url_without_password(url) : start_pinned(err);
    if (!shown) return false;
    if (url && strcmp(url, shown) != 0) log_notice("the password is left out");
    puts(shown);
    free(shown);
    return true;
}

static bool start(Error *err) {
    char *url = start_pinned(err);
    bool started = url != NULL;
    free(url);
    return started;
}

static bool stop(Error *err) {
    bool was_running = false;
    if (!server_stop(&was_running, err)) return false;
    log_notice("the private server %s", was_running ? "has stopped" : "was not running");
    return true;
}

static bool bring_up_to_date(const char *url, Error *err) {
    Db *db = db_open(url, err);
    int version = 0;
    bool done = db && migrate_read_version(db, &version, err);
    if (done) printf("the schema is up to date, at version %d\n", version);
    db_close(db);
    return done;
}

typedef enum { ACTION_URL, ACTION_START, ACTION_STOP, ACTION_MIGRATE } Action;
static const char *const ACTIONS[] = {"url", "start", "stop", "migrate", NULL};

static bool refuse_action(const char *word, Error *err) {
    Buffer remedy = {0};
    text_add_suggestion(&remedy, word, ACTIONS);
    error_set(err, ERROR_INPUT, "db cannot \"%.60s\"; %s", word, buffer_text(&remedy));
    buffer_free(&remedy);
    return false;
}

static bool run(const Arguments *arguments, Error *err) {
    const char *word = arguments_operand(arguments, 0);
    const char *url = db_chosen_url(arguments_value(arguments, "db"));
    int action = text_index(word, ACTIONS);
    if (action < 0) return refuse_action(word, err);
    if (action == ACTION_URL) return print_url(url, err);
    if (action == ACTION_MIGRATE) return bring_up_to_date(url, err);

    if (arguments_has(arguments, "db"))
        return error_input(err, "db %s is for the private server; leave out --db", word);
    /* It may well name the private server itself, from `db url`. */
    unsetenv("ARBITER_DB");
    return action == ACTION_START ? start(err) : stop(err);
}

const Command COMMAND_DB = {
    .name = "db",
    .operands = "url|start|stop|migrate",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Look after the database",
    .details = "  url      print its URL, without any password; starts the private server too\n"
               "  start    start the private server and keep it up, for other tools\n"
               "  stop     stop the private server\n"
               "  migrate  bring the schema up to date, as every command does",
    .example = "psql \"$(arbiter db url)\"\narbiter db stop",
    .options = (const Option[]){OPTION_DB, {0}},
    .run = run,
};
