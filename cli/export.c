#include "cli/commands.h"

#include "analytics/export/export.h"
#include "analytics/figure.h"
#include "base/log.h"
#include "cli/sudden_end.h"
#include "dashboards/web/html_report.h"
#include "kinds/kinds.h"

#include <signal.h>

static void tell_count(int64_t games, const char *path) {
    Buffer count = {0};
    figure_add_counted(&count, games, "game");
    log_notice("wrote %s to %s", buffer_text(&count), path);
    buffer_free(&count);
}

static bool export_run(Db *db, const Run *run, const ExportFormat *format,
                       const Arguments *arguments, Error *err) {
    const char *path = arguments_value(arguments, "output");
    if (!format && !(format = export_choose_format(run->game, path, err))) return false;
    const char *where = arguments_value(arguments, "where");
    bool is_report = format == &EXPORT_HTML;
    if (where && is_report)
        return error_input(err, "html is the report of a whole run; leave out --where");
    /* A condition may rightly take any time to find its next game. */
    if (where) db_set_deadline(db, 0);
    signal(SIGPIPE, SIG_IGN);
    sudden_end_watch(NULL, NULL);
    Output *output = output_open(path, err);
    if (!output) return false;

    sudden_end_watch(db, output);

    int64_t games = 0;
    bool written = (is_report ? html_report_write(db, run->id, output, err)
                              : export_games(db, run, kinds_find_exports(run), format, where,
                                             output, &games, err)) &&
                   output_finish(output, err);
    sudden_end_watch(NULL, NULL);
    bool unwanted = output_lost_reader(output);
    if (written && output_is_file(output)) {
        if (is_report)
            log_notice("wrote the report to %s", path);
        else
            tell_count(games, path);
    }
    output_free(output);
    return written || unwanted;
}

static bool export(const Arguments *arguments, Error *err) {
    const char *name = arguments_value(arguments, "format");
    const ExportFormat *format = name ? export_find_format(name, err) : NULL;
    if (name && !format) return false;
    Db *db = db_open(arguments_value(arguments, "db"), err);
    Run run = {0};
    bool done = db && run_find(db, arguments_operand(arguments, 0), &run, err) &&
                export_run(db, &run, format, arguments, err);
    run_clear(&run);
    db_close(db);
    return done;
}

const Command COMMAND_EXPORT = {
    .name = "export",
    .operands = "RUN",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Write a run's games as PGN, GGF, JSON, CSV and more",
    .details = "RUN is an id, a name or `last`. Games come in order of their numbers.\n"
               "Formats: pgn and epd for chess; ggf, transcript and record for Othello;\n"
               "json, jsonl and csv for both; html for the report as one page.\n"
               "A file appears whole or not at all.",
    .example = "arbiter export last -o games.pgn\n"
               "arbiter export 12 --format csv --where \"result = 'draw' AND plies < 60\"",
    .options =
        (const Option[]){
            {"format", "F", "default: the ending of FILE; with no FILE, pgn or ggf", 0},
            {"where", "SQL", "only the games that meet this condition on the view `games`", 0},
            {"output", "FILE", "write here instead of to standard output", 'o'},
            OPTION_DB,
            {0}},
    .run = export,
};
