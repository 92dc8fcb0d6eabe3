#include "cli/commands.h"

#include "cli/expect.h"
#include "cli/follow.h"
#include "cli/print_report.h"
#include "store/run.h"

static bool wait_for_run(const Arguments *arguments, Error *err) {
    int64_t timeout_ms = -1;
    if (!arguments_duration(arguments, "timeout", &timeout_ms, err)) return false;
    ReportForm form = arguments_has(arguments, "json") ? REPORT_JSON : REPORT_TEXT;
    Db *db = db_open(arguments_value(arguments, "db"), err);
    Run run = {0};
    bool found = db && run_find(db, arguments_operand(arguments, 0), &run, err) &&
                 expect_suits_run(arguments, &run, err);
    bool finished = found && follow_run(db, run.id, timeout_ms, err);
    if (found && !finished && err->kind != ERROR_INTERRUPTED)
        report_print_salvage(db, run.id, form);
    bool passed = finished && report_print(db, run.id, form, err) &&
                  expect_is_met(arguments, db, run.id, err);
    run_clear(&run);
    db_close(db);
    return passed;
}

const Command COMMAND_WAIT = {
    .name = "wait",
    .operands = "RUN",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Wait for a run to finish and print its report",
    .details = "RUN is an id, a name or `last`. It exits 1 if the run fails or is paused, or the\n"
               "time runs out. Ctrl-C leaves the run alone.",
    .example = "arbiter wait last --timeout 30m",
    .options = (const Option[]){{"timeout", "T", "give up after so long: 90s, 30m, 2h", 0},
                                OPTION_EXPECT,
                                OPTION_JSON,
                                OPTION_DB,
                                {0}},
    .run = wait_for_run,
};
