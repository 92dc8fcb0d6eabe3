#include "cli/commands.h"

#include "analytics/conduct.h"
#include "analytics/json_figure.h"
#include "analytics/snapshot.h"
#include "base/table.h"
#include "base/time.h"
#include "store/run.h"

#include <jansson.h>
#include <stdio.h>

typedef struct {
    const char *key;
    const char *heading;
    Align align;
} Column;

static const Column WORKER_COLUMNS[] = {{"name", "Worker", ALIGN_LEFT},
                                        {"host", "Host", ALIGN_LEFT},
                                        {"slots", "Slots", ALIGN_RIGHT},
                                        {"version", "Version", ALIGN_LEFT},
                                        {"key", "Key", ALIGN_LEFT},
                                        {"games_played", "Games", ALIGN_RIGHT},
                                        {"silent_ms", "Silent for", ALIGN_RIGHT},
                                        {0}};

static const Column CONDUCT_COLUMNS[] = {{"run_id", "Run", ALIGN_RIGHT},
                                         {"worker", "Worker", ALIGN_LEFT},
                                         {"games", "Games", ALIGN_RIGHT},
                                         {"time_losses", "Time losses", ALIGN_RIGHT},
                                         {"faults", "Faults", ALIGN_RIGHT},
                                         {"refused", "Refused", ALIGN_RIGHT},
                                         {"audited", "Audits", ALIGN_RIGHT},
                                         {"disagreed", "Differed", ALIGN_RIGHT},
                                         {"barred", "Barred", ALIGN_LEFT},
                                         {"suspect", "Suspect", ALIGN_LEFT},
                                         {0}};

static void add_cell(Table *table, const char *key, const json_t *value) {
    Buffer text = {0};
    if (strcmp(key, "silent_ms") == 0)
        buffer_add_text(
            &text, time_format_duration(json_integer_value(value), (char[DURATION_TEXT_SIZE]){0}));
    else if (json_is_integer(value))
        buffer_add_format(&text, "%lld", json_integer_value(value));
    else if (json_is_string(value) || json_is_true(value))
        buffer_add_text(&text, json_is_true(value) ? "yes" : json_string_value(value));
    for (size_t i = 0; i < json_array_size(value); i++)
        buffer_add_format(&text, "%s%s", i ? "; " : "",
                          json_string_value(json_array_get(value, i)));
    table_add_cell(table, buffer_text(&text));
    buffer_free(&text);
}

static void add_table(Buffer *out, const char *title, const Column *columns, const json_t *rows) {
    if (!json_array_size(rows)) return;
    buffer_add_format(out, "%s%s\n", out->length ? "\n" : "", title);
    Table *table = table_new();
    for (const Column *column = columns; column->key; column++)
        table_add_column(table, column->heading, column->align);
    for (size_t row = 0; row < json_array_size(rows); row++)
        for (const Column *column = columns; column->key; column++)
            add_cell(table, column->key, json_object_get(json_array_get(rows, row), column->key));
    table_write(table, out);
    table_free(table);
}

/* Those of the run; for run 0, those of the last day. */
static json_t *list_workers(Db *db, int64_t run_id, const json_t *conduct, Error *err) {
    char *seen = json_dumps(conduct, JSON_COMPACT);
    Rows *rows = db_query(db,
                          "SELECT coalesce(json_agg(w ORDER BY last_seen < now() - interval '10s', "
                          "name), '[]') FROM (SELECT *, "
                          "greatest(0, extract(epoch FROM now() - last_seen) * 1000)::bigint AS "
                          "silent_ms FROM workers "
                          "WHERE $1 = 0 AND last_seen > now() - interval '1 day' OR "
                          "$1 > 0 AND name IN (SELECT worker FROM json_to_recordset($2) "
                          "AS seen (worker text, games bigint) WHERE games > 0)) AS w",
                          PARAMS(P_INT(run_id), P_TEXT(seen)), err);
    free(seen);
    json_t *list = rows ? json_loads(rows_text(rows, 0, 0), 0, NULL) : NULL;
    if (rows && !list) error_failed(err, "the server's list of workers cannot be read");
    rows_free(rows);
    return list;
}

/* In the run; for run 0, in those being played and the newest. */
static json_t *list_conduct(Db *db, int64_t run_id, Error *err) {
    Rows *runs = db_query(db,
                          "SELECT id FROM runs WHERE id = $1 OR $1 = 0 AND (state = 'running' OR "
                          "id = (SELECT max(id) FROM runs)) ORDER BY id",
                          PARAMS(P_INT(run_id)), err);
    json_t *list = runs ? json_array() : NULL;
    for (int row = 0; list && row < rows_count(runs); row++) {
        json_t *conduct = conduct_of_workers(db, rows_integer(runs, row, 0), err);
        if (json_array_extend(list, conduct) != 0) {
            json_decref(list);
            list = NULL;
        }
        json_decref(conduct);
    }
    rows_free(runs);
    return list;
}

static bool describe(Db *db, const Arguments *arguments, Buffer *out, Error *err) {
    Run run = {0};
    const char *reference = arguments_operand(arguments, 0);
    json_t *conduct =
        !reference || run_find(db, reference, &run, err) ? list_conduct(db, run.id, err) : NULL;
    json_t *workers = conduct ? list_workers(db, run.id, conduct, err) : NULL;
    bool described = workers != NULL;
    if (described && arguments_has(arguments, "json")) {
        json_t *document = json_pack("{sO sO}", "workers", workers, "conduct", conduct);
        json_add_document(out, document);
        json_decref(document);
    } else if (described) {
        add_table(out, reference ? "Workers" : "Workers of the last day", WORKER_COLUMNS, workers);
        add_table(out, "Conduct", CONDUCT_COLUMNS, conduct);
        if (!out->length) buffer_add_text(out, "No workers yet.\n");
    }
    json_decref(conduct);
    json_decref(workers);
    run_clear(&run);
    return described;
}

static bool show_workers(const Arguments *arguments, Error *err) {
    Db *db = db_open(arguments_value(arguments, "db"), err);
    Buffer text = {0};
    bool done =
        db && snapshot_begin(db, err) && db_end(db, describe(db, arguments, &text, err), err);
    if (done) fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    db_close(db);
    return done;
}

const Command COMMAND_WORKERS = {
    .name = "workers",
    .operands = "[RUN]",
    .operands_max = 1,
    .summary = "List the workers, and any reason to distrust one",
    .details = "Conduct is shown for RUN; without one, for the runs being played and the newest.\n"
               "`arbiter bar` throws away a bad worker's games.",
    .example = "arbiter workers last",
    .options = (const Option[]){OPTION_JSON, OPTION_DB, {0}},
    .run = show_workers,
};
