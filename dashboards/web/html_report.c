#include "dashboards/web/html_report.h"

#include "analytics/report_text.h"
#include "base/memory.h"
#include "dashboards/data/routes.h"
#include "dashboards/web/bundle.h"
#include "kinds/kinds.h"

/* The members of a View in site/run/documents.js. */
static const struct {
    const char *key, *path, *limit;
} DOCUMENTS[] = {{"overview", "", NULL},
                 {"history", "/history", NULL},
                 {"openings", "/openings", "20"},
                 {"findings", "/findings", "200"}};

static json_t *load_view(Db *db, const Report *report, Error *err) {
    json_t *view = json_object();
    for (size_t i = 0; i < COUNT_OF(DOCUMENTS); i++) {
        char *path =
            memory_format("/api/runs/%lld%s", (long long)report->run.id, DOCUMENTS[i].path);
        json_t *query = json_pack("{ss*}", "limit", DOCUMENTS[i].limit);
        DataStatus status;
        json_t *document = data_get(db, path, query, &status, err);
        json_decref(query);
        free(path);
        if (!document) {
            json_decref(view);
            return NULL;
        }
        json_object_set_new(view, DOCUMENTS[i].key, document);
    }
    /* Only the whole report is sure to have the digest, which holds if no game has come since. */
    json_t *overview = json_object_get(view, "overview");
    json_t *stored = json_object_get(json_object_get(overview, "run"), "games_stored");
    if (json_integer_value(stored) == report->run.games_stored)
        json_object_set(overview, "report", report->document);
    /* Who is online would not stay true. */
    json_array_clear(json_object_get(overview, "workers"));
    return view;
}

static void add_escaped(Buffer *out, const char *text) {
    for (; *text; text++) {
        if (*text == '<')
            buffer_add_text(out, "&lt;");
        else if (*text == '&')
            buffer_add_text(out, "&amp;");
        else
            buffer_add_char(out, *text);
    }
}

/* Nothing without a `<` can end a script element, and JSON has that only in strings. */
static void add_view(Buffer *out, const json_t *view) {
    char *text = json_dumps(view, JSON_COMPACT | JSON_REAL_PRECISION(15));
    REQUIRE(text);
    buffer_add_text(out, "<script id=\"view\" type=\"application/json\">");
    for (const char *c = text; *c; c++) {
        if (*c == '<')
            buffer_add_text(out, "\\u003c");
        else
            buffer_add_char(out, *c);
    }
    buffer_add_text(out, "</script>\n");
    free(text);
}

static void add_head(Buffer *out, const Run *run) {
    buffer_add_text(out,
                    "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<meta name=\"color-scheme\" content=\"light dark\">\n<title>");
    add_escaped(out, run->name);
    buffer_add_text(out, " · Arbiter</title>\n");
    bundle_add(out, "/offline.js");
    buffer_add_text(out, "</head>\n");
}

static void add_body(Buffer *out, const Report *report, const json_t *view) {
    buffer_add_text(out,
                    "<body>\n<header class=\"top\"><span class=\"brand\">Arbiter</span><nav></nav>"
                    "<button class=\"button quiet\" id=\"theme\" type=\"button\">Theme</button>"
                    "</header>\n"
                    /* Mail readers and previews run no scripts. */
                    "<main id=\"page\"><pre>");
    Buffer text = {0};
    report_add_text(&text, report);
    add_escaped(out, buffer_text(&text));
    buffer_free(&text);
    buffer_add_text(out, "</pre></main>\n");
    add_view(out, view);
    buffer_add_text(out, "</body>\n</html>\n");
}

bool html_report_write(Db *db, int64_t run_id, Output *output, Error *err) {
    Report *report = kinds_load_report(db, run_id, err);
    json_t *view = report ? load_view(db, report, err) : NULL;
    Buffer page = {0};
    if (view) {
        add_head(&page, &report->run);
        add_body(&page, report, view);
    }
    bool written = view && output_write(output, page.data, page.length, err);
    buffer_free(&page);
    json_decref(view);
    report_free(report);
    return written;
}
