#include "cli/print_report.h"

#include "analytics/report_text.h"
#include "kinds/kinds.h"

#include <stdio.h>

bool report_print(Db *db, int64_t run_id, ReportForm form, Error *err) {
    Report *report = kinds_load_report(db, run_id, err);
    if (!report) return false;

    Buffer text = {0};
    if (form == REPORT_JSON)
        json_add_document(&text, report->document);
    else
        report_add_text(&text, report);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    report_free(report);
    return true;
}

void report_print_salvage(Db *db, int64_t run_id, ReportForm form) {
    Error ignored; /* The run's own failure is the one to tell. */
    Run run;
    if (!db_is_connected(db) || !run_load(db, run_id, &run, &ignored)) return;
    const Kind *kind = kinds_find(run.kind, &ignored);
    if (kind && kind->trial && run.state == RUN_FAILED && run.games_stored) {
        report_print(db, run_id, form, &ignored);
        fflush(stdout);
    }
    run_clear(&run);
}
