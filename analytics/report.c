#include "analytics/report.h"

#include "analytics/snapshot.h"
#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>

enum { NOTE_LINE_SIZE = 256 };

json_t *report_describe_run(const Run *run) {
    return json_pack(
        "{sI ss ss ss ss so sI sI sI sI ss?}", "id", (json_int_t)run->id, "name", run->name, "kind",
        run->kind, "game", run->game, "state", RUN_STATE_NAMES[run->state], "seed",
        run->has_plan ? json_integer(run->seed) : json_null(), "games_planned",
        (json_int_t)run->games_planned, "games_stored", (json_int_t)run->games_stored,
        "analyses_planned", (json_int_t)run->analyses_planned, "analyses_stored",
        (json_int_t)run->analyses_stored, "message", *run->message ? run->message : NULL);
}

void report_add_section(Report *report, const char *title, const ReportColumn *columns,
                        const json_t *data) {
    report->sections =
        memory_resize(report->sections, report->section_count + 1, sizeof *report->sections);
    report->sections[report->section_count++] = (ReportSection){title, columns, data, NULL};
}

void report_add_excerpt(Report *report, const char *title, const ReportColumn *columns,
                        json_t *rows) {
    if (!report->excerpts) report->excerpts = json_array();
    json_array_append(report->excerpts, rows);
    report_add_section(report, title, columns, rows);
}

void report_add_chart(Report *report, const char *title, const json_t *chart) {
    report_add_section(report, title, NULL, chart);
}

void report_add_note(Report *report, const char *format, ...) {
    REQUIRE(report->section_count);
    char line[NOTE_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    ReportSection *section = &report->sections[report->section_count - 1];
    char *note = memory_format("%s%s\n", section->note ? section->note : "", line);
    free(section->note);
    section->note = note;
}

static bool fill(Db *db, int64_t run_id, const Kind *kind, bool scans, Report *report, Error *err) {
    GameCensus *census = &report->census;
    report->is_live = !scans;
    if (!run_load(db, run_id, &report->run, err) || !game_census_load(db, run_id, census, err) ||
        (scans && !census->is_scanned && !game_census_scan(db, run_id, census, err)))
        return false;
    report->rules = rules_find(report->run.game, err);
    if (!report->rules) return false;
    json_t *run = report_describe_run(&report->run);
    json_object_set_new(run, "duplicates",
                        census->is_scanned ? json_integer(census->duplicates) : json_null());
    report->document =
        json_pack("{so ss? s[] s[] sn}", "run", run, "digest",
                  census->is_scanned ? census->digest : NULL, "standings", "pairings", "sprt");
    return kind->report(db, run_id, report, err);
}

Report *report_load(Db *db, int64_t run_id, const Kind *kind, Error *err) {
    if (!snapshot_begin(db, err)) return NULL;
    Report *report = memory_new(1, sizeof *report);
    if (!db_end(db, fill(db, run_id, kind, true, report, err), err)) {
        report_free(report);
        return NULL;
    }
    if (report->run.state == RUN_FINISHED) game_census_keep_scan(db, run_id, &report->census);
    return report;
}

Report *report_read_live(Db *db, int64_t run_id, const Kind *kind, Error *err) {
    Report *report = memory_new(1, sizeof *report);
    if (fill(db, run_id, kind, false, report, err)) return report;
    report_free(report);
    return NULL;
}

void report_free(Report *report) {
    if (!report) return;
    run_clear(&report->run);
    json_decref(report->document);
    json_decref(report->excerpts);
    for (size_t i = 0; i < report->section_count; i++) free(report->sections[i].note);
    free(report->sections);
    free(report);
}
