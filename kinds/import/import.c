#include "kinds/import/import.h"

#include "analytics/report.h"
#include "kinds/tournament/report.h"
#include "kinds/tournament/totals.h"
#include "store/imports.h"

static const ReportColumn SUMMARY[] = {{"skipped", "Games skipped", SHOW_COUNT},
                                       {"unfinished", "Unfinished", SHOW_COUNT},
                                       {"against_self", "Against self", SHOW_COUNT},
                                       {"pairs", "Pairs", SHOW_COUNT},
                                       {"players", "Players", SHOW_COUNT},
                                       {"unrated", "Unrated", SHOW_COUNT},
                                       {0}};

static bool report_import(Db *db, int64_t run_id, Report *report, Error *err) {
    if (!tournament_report(db, run_id, report, err)) return false;
    json_t *summary = json_loads(report->run.job, 0, NULL);
    if (!summary) return error_failed(err, "run %lld lacks its summary", (long long)run_id);
    json_object_set_new(report->document, IMPORT_KIND, summary);
    report_add_section(report, "Import", SUMMARY, summary);
    return true;
}

const Kind IMPORT = {
    .name = IMPORT_KIND, .score = tournament_score, .report = report_import, .is_rated = true};
