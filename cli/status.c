#include "cli/commands.h"

#include "analytics/figure.h"
#include "analytics/report_text.h"
#include "analytics/snapshot.h"
#include "base/table.h"
#include "base/text.h"
#include "base/time.h"
#include "kinds/kinds.h"
#include "store/run_orders.h"

#include <stdio.h>

enum { RECENT_RUNS = 20 };

typedef struct {
    Run run;
    Buffer score;
    Buffer next; /* What the user might do now. */
    int64_t age_ms;
} Status;

static void status_clear(Status *status) {
    run_clear(&status->run);
    buffer_free(&status->score);
    buffer_free(&status->next);
}

static void add_next_step(Buffer *out, const Run *run) {
    long long id = run->id;
    switch (run->state) {
    case RUN_QUEUED:
        buffer_add_text(out, "a broker plays it; if none is running, start one and a worker, as "
                             "`arbiter broker --help` and `arbiter worker --help` show");
        break;
    case RUN_RUNNING: buffer_add_format(out, "`arbiter wait %lld` waits for its end", id); break;
    case RUN_PAUSED:
    case RUN_FAILED:
        buffer_add_format(out, "`arbiter resume %lld` %s", id,
                          run->analyses_stored < run->analyses_planned ? "does the rest"
                                                                       : "plays the missing games");
        break;
    default: buffer_add_format(out, "`arbiter report %lld` shows its results", id);
    }
}

/* `status->run` is already loaded.  */
static bool complete_status(Db *db, Status *status, Error *err) {
    if (status->run.state == RUN_FAILED && run_is_foreign(db, status->run.id, KINDS))
        buffer_add_text(&status->next, "run its job afresh, since another release made this run");
    else
        add_next_step(&status->next, &status->run);
    return kinds_add_score(db, &status->run, &status->score, err);
}

static json_t *describe(Status *status) {
    json_t *object = report_describe_run(&status->run);
    json_object_set_new(object, "score",
                        status->score.length ? json_string(buffer_text(&status->score))
                                             : json_null());
    json_object_set_new(object, "next", json_string(buffer_text(&status->next)));
    return object;
}

static void add_document(Buffer *out, json_t *document) {
    json_add_document(out, document);
    json_decref(document);
}

static bool show_run(Db *db, const char *reference, bool json, Buffer *out, Error *err) {
    Status status = {0};
    bool found = run_find(db, reference, &status.run, err) && complete_status(db, &status, err);
    if (found && json) {
        add_document(out, describe(&status));
    } else if (found) {
        report_add_heading(out, &status.run);
        if (status.score.length) {
            buffer_add_text(out, "Score: ");
            text_add_printable(out, status.score.data, status.score.length);
            buffer_add_char(out, '\n');
        }
        buffer_add_format(out, "Next: %s\n", buffer_text(&status.next));
    }
    status_clear(&status);
    return found;
}

static void add_count_of(Buffer *out, int64_t stored, int64_t planned) {
    figure_add_count(out, stored);
    if (stored == planned) return;
    buffer_add_text(out, " of ");
    figure_add_count(out, planned);
}

static void add_row(Table *table, Status *status) {
    const Run *run = &status->run;
    Buffer games = {0};
    if (run->analyses_planned) {
        add_count_of(&games, run->analyses_stored, run->analyses_planned);
        buffer_add_text(&games, run->games_planned ? " analyses + " : " analyses");
    }
    if (run->games_planned || !run->analyses_planned)
        add_count_of(&games, run->games_stored, run->games_planned);
    table_add_format(table, "%lld", (long long)run->id);
    table_add_cell(table, run->name);
    table_add_cell(table, RUN_STATE_NAMES[run->state]);
    table_add_cell(table, buffer_text(&games));
    int64_t days = status->age_ms / (24 * 3600 * 1000);
    if (days >= 2)
        table_add_format(table, "%lld days", (long long)days);
    else
        table_add_cell(table, time_format_duration(status->age_ms, (char[DURATION_TEXT_SIZE]){0}));
    table_add_cell(table, buffer_text(&status->score));
    buffer_free(&games);
}

static Table *new_runs_table(void) {
    Table *table = table_new();
    table_add_column(table, "Run", ALIGN_RIGHT);
    table_add_column(table, "Name", ALIGN_LEFT);
    table_add_column(table, "State", ALIGN_LEFT);
    table_add_column(table, "Games", ALIGN_RIGHT);
    table_add_column(table, "Age", ALIGN_RIGHT);
    table_add_column(table, "Score", ALIGN_LEFT);
    return table;
}

static bool show_runs(Db *db, bool json, Buffer *out, Error *err) {
    Rows *rows = db_query(
        db,
        "SELECT id, greatest(0, extract(epoch FROM now() - created_at) * 1000)::bigint, "
        "(SELECT count(*) FROM arbiter_data.runs) FROM arbiter.runs "
        "WHERE id IN ((SELECT id FROM arbiter_data.runs ORDER BY id DESC LIMIT $1) UNION "
        "(SELECT id FROM arbiter.runs WHERE state IN ('queued', 'running'))) ORDER BY id DESC",
        PARAMS(P_INT(RECENT_RUNS)), err);
    if (!rows) return false;
    int count = rows_count(rows);
    json_t *list = json_array();
    Table *table = new_runs_table();
    bool loaded = true;
    for (int row = 0; loaded && row < count; row++) {
        Status status = {.age_ms = rows_integer(rows, row, 1)};
        loaded = run_load(db, rows_integer(rows, row, 0), &status.run, err) &&
                 complete_status(db, &status, err);
        if (loaded) {
            json_array_append_new(list, describe(&status));
            add_row(table, &status);
        }
        status_clear(&status);
    }
    if (json) {
        json_add_document(out, list);
    } else if (count == 0) {
        buffer_add_text(out, "There are no runs yet; `arbiter run JOB` makes one.\n");
    } else {
        table_write(table, out);
        long long older = rows_integer(rows, 0, 2) - count;
        if (older) buffer_add_format(out, "... and %lld older, in the SQL view `runs`\n", older);
    }
    table_free(table);
    json_decref(list);
    rows_free(rows);
    return loaded;
}

static bool status(const Arguments *arguments, Error *err) {
    const char *reference = arguments_operand(arguments, 0);
    bool json = arguments_has(arguments, "json");
    Db *db = db_open(arguments_value(arguments, "db"), err);
    Buffer text = {0};
    bool done = db && snapshot_begin(db, err) &&
                db_end(db,
                       reference ? show_run(db, reference, json, &text, err)
                                 : show_runs(db, json, &text, err),
                       err);
    if (done) fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    db_close(db);
    return done;
}

const Command COMMAND_STATUS = {
    .name = "status",
    .operands = "[RUN]",
    .operands_max = 1,
    .summary = "List the recent runs, or show how far one has got",
    .details = "The list has the 20 newest runs and any others that are queued or running.\n"
               "RUN is an id, a name or `last`.",
    .example = "arbiter status\n"
               "arbiter status last --json",
    .options = (const Option[]){OPTION_JSON, OPTION_DB, {0}},
    .run = status,
};
