/* A run's report as data: one JSON document, and the sections that say how to show its parts. Every
 * form of the report is made from these, so no figure is worked out twice. */
#pragma once

#include "analytics/game_census.h"
#include "analytics/json_figure.h"
#include "jobs/kind.h"
#include "store/run.h"

typedef enum {
    SHOW_TEXT,
    SHOW_WORDS, /* A name from a list, such as a termination: shown with spaces for `_`. */
    SHOW_HASH,  /* Shown by its first digits. */
    SHOW_YES_NO,
    SHOW_COUNT,
    SHOW_COUNTS, /* An array of them. */
    SHOW_DECIMAL,
    SHOW_NUMBER,  /* With as many decimals as it has. */
    SHOW_MEASURE, /* To three digits. */
    SHOW_LLR,
    SHOW_SHARE,  /* From 0 to 1, shown as a percentage. */
    SHOW_SHARES, /* An array of them, as long in every row: a numbered column for each. */
    SHOW_LEAD,   /* Signed, with the margin whose key is its own and "95". */
    SHOW_ELO,    /* The same, or the reason why there is none. */
} ReportStyle;

typedef struct {
    const char *key;
    const char *heading;
    ReportStyle style;
} ReportColumn;

typedef struct {
    const char *title;
    const ReportColumn *columns; /* Ended by one without a key. NULL if `data` is a chart. */
    const json_t *data;          /* Part of the document: an array of objects, or one object. */
    char *note;                  /* Lines to show below it; or NULL. Never a user's text. */
} ReportSection;

struct Report {
    Run run;
    const Rules *rules;
    GameCensus census;
    json_t *document;
    bool is_live;            /* It is asked for again and again, so it may not read every game. */
    bool needs_no_games;     /* Its sections are worth showing though no game is stored. */
    bool repeats_on_purpose; /* Its duplicates are no cause for concern. */
    json_t *excerpts; /* Holds the arrays of the sections that show only some rows; or NULL. */
    ReportSection *sections; /* In the order in which they are shown. */
    size_t section_count;
};

/* Reads everything from one snapshot. `db` must not be in a transaction. */
Report *report_load(Db *db, int64_t run_id, const Kind *kind, Error *err);
/* For a caller that asks again and again, within a snapshot that it has begun: without the pass
 * over the games, so `digest` and `run.duplicates` are null and no note warns of duplicates, until
 * report_load has kept them for the finished run. */
Report *report_read_live(Db *db, int64_t run_id, const Kind *kind, Error *err);
void report_free(Report *report); /* Accepts NULL. */

/* For a kind's `report`, which finds `run`, `rules` and `census` filled in and adds to `document`.
 * The arguments must live as long as the report. */
void report_add_section(Report *report, const char *title, const ReportColumn *columns,
                        const json_t *data);
/* The same for an array of some of the document's rows, to which the report keeps a reference. */
void report_add_excerpt(Report *report, const char *title, const ReportColumn *columns,
                        json_t *rows);
/* The same for a part of the document that chart.h made. */
void report_add_chart(Report *report, const char *title, const json_t *chart);
/* Adds a line to the note of the last section. */
void report_add_note(Report *report, const char *format, ...) PRINTF_LIKE(2, 3);
/* What every document says of a run. */
json_t *report_describe_run(const Run *run);
