#include "cli/commands.h"

#include "base/log.h"
#include "base/text.h"
#include "cli/sudden_end.h"
#include "store/backup.h"
#include "store/db_url.h"
#include "store/migrate.h"
#include "store/reader_role.h"
#include "store/server/server.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define PASSWORD_VARIABLE "ARBITER_READER_PASSWORD"

enum { PASSWORD_MAX = 1000 };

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

static bool back_up(const char *url, const char *path, Error *err) {
    if (strcmp(path, "-") == 0 && isatty(STDOUT_FILENO))
        return error_input(err, "a backup is not for a terminal; name a file");
    signal(SIGPIPE, SIG_IGN);
    Db *db = db_open(url, err);
    Output *output = db ? output_open_private(path, err) : NULL;
    sudden_end_watch(NULL, output);
    bool written = output && backup_write(db, output, err);
    sudden_end_watch(NULL, NULL);
    if (written && output_is_file(output)) log_notice("the backup is in %s", path);
    /* Quietly, but half a backup is no success. */
    if (output && output_lost_reader(output)) error_set(err, ERROR_FAILED, "%s", "");
    output_free(output);
    db_close(db);
    return written;
}

static bool restore(const char *url, const char *path, Error *err) {
    signal(SIGPIPE, SIG_IGN);
    Db *db = db_open(url, err);
    sudden_end_watch(NULL, NULL);
    bool restored = db && backup_restore(db, path, err);
    if (restored) log_notice("%s is restored; `arbiter status` lists its runs", path);
    db_close(db);
    return restored;
}

/* Leaves NULL in `password` if none is offered. */
static bool read_password(const Arguments *arguments, Buffer *line, const char **password,
                          Error *err) {
    if (!arguments_has(arguments, "password-stdin")) {
        *password = getenv(PASSWORD_VARIABLE);
    } else if (isatty(STDIN_FILENO)) {
        const char *typed = getpass("Password: ");
        *password = typed ? typed : "";
    } else {
        for (int c;
             line->length <= PASSWORD_MAX && (c = getchar()) != EOF && c != '\n' && c != '\r';)
            buffer_add_char(line, (char)c);
        *password = buffer_text(line);
    }
    if (!*password) return true;
    size_t length = strlen(*password);
    return (length > 0 && length <= PASSWORD_MAX && length >= line->length) ||
           error_input(err, "a password is one line of text, of 1 to %d bytes", PASSWORD_MAX);
}

static bool add_reader(const char *url, const Arguments *arguments, Error *err) {
    const char *name = arguments_operand(arguments, 1), *password = NULL;
    Buffer line = {0};
    Db *db = read_password(arguments, &line, &password, err) ? db_open(url, err) : NULL;
    bool created = false, granted = db && reader_role_grant(db, name, password, &created, err);
    if (granted) log_notice("%s role \"%s\" may read every run", created ? "the new" : "the", name);
    if (granted && !url)
        log_notice(
            "but the private server admits only its owner; readers need a server of your own");
    else if (granted && created && !password)
        log_notice("it has no password; to set one, repeat this with --password-stdin");
    db_close(db);
    buffer_free(&line);
    return granted;
}

typedef enum {
    ACTION_URL,
    ACTION_START,
    ACTION_STOP,
    ACTION_MIGRATE,
    ACTION_BACKUP,
    ACTION_RESTORE,
    ACTION_READER
} Action;
static const char *const ACTIONS[] = {"url",    "start",   "stop",   "migrate",
                                      "backup", "restore", "reader", NULL};

static bool check_usage(const Arguments *arguments, Action action, Error *err) {
    const char *word = ACTIONS[action], *operand = arguments_operand(arguments, 1);
    if (action != ACTION_READER && arguments_has(arguments, "password-stdin"))
        return error_input(err, "--password-stdin is for `db reader`");
    if (action < ACTION_BACKUP)
        return !operand ||
               error_input(err, "db %s did not expect \"%.80s\"; see `arbiter db --help`", word,
                           operand);
    return operand || error_input(err, "db %s needs %s; see `arbiter db --help`", word,
                                  action == ACTION_READER ? "NAME" : "FILE");
}

static bool run(const Arguments *arguments, Error *err) {
    const char *word = arguments_operand(arguments, 0);
    const char *url = db_chosen_url(arguments_value(arguments, "db"));
    int action = arguments_action(arguments, ACTIONS, err);
    if (action < 0) return false;
    if (!check_usage(arguments, (Action)action, err)) return false;
    if (action == ACTION_URL) return print_url(url, err);
    if (action == ACTION_MIGRATE) return bring_up_to_date(url, err);
    if (action == ACTION_BACKUP) return back_up(url, arguments_operand(arguments, 1), err);
    if (action == ACTION_RESTORE) return restore(url, arguments_operand(arguments, 1), err);
    if (action == ACTION_READER) return add_reader(url, arguments, err);

    if (arguments_has(arguments, "db"))
        return error_input(err, "db %s is for the private server; leave out --db", word);
    /* It may well name the private server itself, from `db url`. */
    unsetenv("ARBITER_DB");
    return action == ACTION_START ? start(err) : stop(err);
}

const Command COMMAND_DB = {
    .name = "db",
    .operands = "ACTION [FILE|NAME]",
    .actions = ACTIONS,
    .operands_min = 1,
    .operands_max = 2,
    .summary = "Look after the database",
    .details =
        "  url           print its URL, without any password; starts the private server too\n"
        "  start         start the private server and keep it up, for other tools\n"
        "  stop          stop the private server\n"
        "  migrate       bring the schema up to date, as every command does\n"
        "  backup FILE   copy every run to a file, while they go on\n"
        "  restore FILE  fill a database that has no runs from a backup\n"
        "  reader NAME   make a login that can only read",
    .example = "psql \"$(arbiter db url)\"\narbiter db backup monday.backup",
    .options = (const Option[]){{"password-stdin", NULL,
                                 "read a reader's password; default: $" PASSWORD_VARIABLE, 0},
                                OPTION_DB,
                                {0}},
    .run = run,
};
