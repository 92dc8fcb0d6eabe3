#include "cli/commands.h"

#include "cli/print_report.h"
#include "store/run.h"

static bool report(const Arguments *arguments, Error *err) {
    ReportForm form = arguments_has(arguments, "json") ? REPORT_JSON : REPORT_TEXT;
    Db *db = db_open(arguments_value(arguments, "db"), err);
    Run run = {0};
    bool done = db && run_find(db, arguments_operand(arguments, 0), &run, err) &&
                report_print(db, run.id, form, err);
    run_clear(&run);
    db_close(db);
    return done;
}

const Command COMMAND_REPORT = {
    .name = "report",
    .operands = "RUN",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Show a run's standings, Elo, endings and digest",
    .details = "RUN is an id, a name or `last`. The run need not be finished.\n"
               "Margins are 95%. A pentanomial counts the pairs of games in which the\n"
               "player scored 0, 0.5, 1, 1.5 and 2 points.",
    .example = "arbiter report last\n"
               "arbiter report 12 --json",
    .options = (const Option[]){OPTION_JSON, OPTION_DB, {0}},
    .run = report,
};
