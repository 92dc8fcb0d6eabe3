#include "cli/commands.h"

#include "base/text.h"
#include "cli/sql_printer.h"
#include "store/db_client.h"
#include "store/db_mistake.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { QUERY_MAX_MB = 64, READ_SIZE = 64 * 1024 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static bool read_standard_input(Buffer *query, Error *err) {
    for (size_t count; (count = fread(buffer_reserve(query, READ_SIZE), 1, READ_SIZE, stdin));) {
        query->length += count;
        if (query->length > (size_t)QUERY_MAX_MB << 20)
            return error_input(err, "the query is over %d MiB; give it to psql", QUERY_MAX_MB);
    }
    return !ferror(stdin) || error_input(err, "cannot read the query: %s", strerror(errno));
}

/* Returns the text of the query, which lives in `storage`, or NULL. */
static const char *read_query(const char *operand, Buffer *storage, Error *err) {
    if (operand && strcmp(operand, "-") != 0)
        buffer_add_text(storage, operand);
    else if (!read_standard_input(storage, err))
        return NULL;

    const char *query = buffer_text(storage);
    size_t valid = text_valid_length(query, storage->length);
    if (valid < storage->length) {
        int line = 1;
        for (size_t i = 0; i < valid; i++) line += query[i] == '\n';
        error_set(err, ERROR_INPUT, "line %d of the query is not UTF-8; save it as UTF-8", line);
        return NULL;
    }
    if (strncmp(query, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        query += strlen(BYTE_ORDER_MARK);
    if (query[strspn(query, " \t\r\n")]) return query;
    error_set(err, ERROR_INPUT, "there is no query; give one as an argument or on standard input");
    return NULL;
}

/* Slips that the server could only call errors of syntax. */
static bool check_is_query(const char *operand, Error *err) {
    if (!operand) return true;
    if (*operand == '\\')
        return error_input(
            err, "a command with a backslash is psql's; open that with `arbiter sql` alone");
    const char *ending = strrchr(operand, '.');
    return !ending || strcmp(ending, ".sql") != 0 || strpbrk(operand, " \t\n") ||
           error_input(err, "the argument is the query itself; for a file, write `arbiter sql <%s`",
                       operand);
}

static Db *_Atomic busy_db;
static volatile sig_atomic_t interrupted;

static void interrupt(int number) {
    (void)number;
    int usual_errno = errno;
    interrupted = true;
    Db *db = busy_db;
    if (db) db_abandon(db);
    errno = usual_errno;
}

static bool take(void *printer, const Rows *rows, Error *err) {
    return !interrupted && printer_take(printer, rows, err);
}

static bool answer(Db *db, const char *query, PrintFormat format, Error *err) {
    if (!db_execute(db, "SET search_path = arbiter, public", NULL, err)) return false;
    db_set_deadline(db, 0);
    busy_db = db;
    /* If the server does not even take the cancellation, a second Ctrl-C ends us. */
    const struct sigaction once = {.sa_handler = interrupt,
                                   .sa_flags = (int)(SA_RESETHAND | SA_NODEFER)};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);

    Printer *printer = printer_new(format);
    bool done = db_script(db, query, take, printer, err) ? printer_finish(printer, err)
                                                         : db_explain_mistake(db, query, 0, err);
    printer_free(printer);
    busy_db = NULL;
    if (!done && interrupted) error_set(err, ERROR_INTERRUPTED, "the query was interrupted");
    return done;
}

static bool run(const Arguments *arguments, Error *err) {
    bool csv = arguments_has(arguments, "csv"), json = arguments_has(arguments, "json");
    if (csv && json) return error_input(err, "choose one of --csv and --json");
    PrintFormat format = csv ? PRINT_CSV : json ? PRINT_JSON : PRINT_TABLE;
    const char *operand = arguments_operand(arguments, 0);
    if (!check_is_query(operand, err)) return false;
    bool interactive = !operand && isatty(STDIN_FILENO);
    if (interactive && format != PRINT_TABLE)
        return error_input(err, "--csv and --json need a query");

    Buffer storage = {0};
    const char *query = interactive ? NULL : read_query(operand, &storage, err);
    Db *db = interactive || query ? db_open(arguments_value(arguments, "db"), err) : NULL;
    bool done = db && (query ? answer(db, query, format, err) : db_run_client(db, "psql", err));
    db_close(db);
    buffer_free(&storage);
    return done;
}

const Command COMMAND_SQL = {
    .name = "sql",
    .operands = "[QUERY]",
    .operands_max = 1,
    .summary = "Query the results in SQL",
    .details = "The views are in the search path. Several statements are one transaction.\n"
               "Without QUERY it reads standard input or, on a terminal, opens psql.",
    .example = "arbiter sql \"SELECT result, count(*) FROM games GROUP BY result\"\n"
               "arbiter sql --csv <query.sql >answer.csv",
    .options = (const Option[]){{"csv", NULL, "print CSV, with a header", 0},
                                {"json", NULL, "print one JSON array of objects", 0},
                                OPTION_DB,
                                {0}},
    .run = run,
};
