#include "dashboards/data/parts.h"

#include "analytics/json_member.h"
#include "analytics/report_cells.h"
#include "dashboards/data/words.h"

/* In `pattern`, each # stands for the next of `cells`, as the report prints it for `row`. */
static void add_figure(json_t *list, const char *key, const char *label, const json_t *row,
                       const char *pattern, const ReportColumn *cells) {
    Buffer text = {0};
    for (; *pattern; pattern++) {
        if (*pattern == '#')
            report_add_cell(&text, row, cells++, 0);
        else
            buffer_add_char(&text, *pattern);
    }
    json_array_append_new(
        list, json_pack("{ss ss so}", "key", key, "label", label, "text", words_take_text(&text)));
}

#define CELLS(...) ((const ReportColumn[]){__VA_ARGS__})
#define CELL(name, how)                                                                            \
    { .key = (name), .style = (how) }

static void add_match(json_t *list, const json_t *pairing) {
    Buffer label = {0};
    buffer_add_format(&label, "%s against %s", json_text_or_null(pairing, "first"),
                      json_text_or_null(pairing, "second"));
    add_figure(
        list, "score", buffer_text(&label), pairing, "+# =# -#",
        CELLS(CELL("wins", SHOW_COUNT), CELL("draws", SHOW_COUNT), CELL("losses", SHOW_COUNT)));
    buffer_free(&label);
    add_figure(list, "elo", "Elo", pairing, "#", CELLS(CELL("elo", SHOW_ELO)));
    if (json_is_number(json_object_get(pairing, "los")))
        add_figure(list, "los", "LOS", pairing, "#", CELLS(CELL("los", SHOW_SHARE)));
}

static void add_leader(json_t *list, const json_t *best) {
    add_figure(list, "leader", "Leader", best, "#", CELLS(CELL("player", SHOW_TEXT)));
    add_figure(list, "score", "Its score", best, "#", CELLS(CELL("score", SHOW_SHARE)));
    add_figure(list, "elo", "Its Elo", best, "#", CELLS(CELL("elo", SHOW_ELO)));
}

static void add_sprt(json_t *list, const json_t *sprt) {
    add_figure(list, "llr", "LLR", sprt, "# (#, #)",
               CELLS(CELL("llr", SHOW_LLR), CELL("lower", SHOW_LLR), CELL("upper", SHOW_LLR)));
    add_figure(list, "sprt", "SPRT", sprt,
               json_text_or_null(sprt, "decision") ? "# accepted" : "undecided",
               CELLS(CELL("decision", SHOW_TEXT)));
}

json_t *part_headline(const Report *report) {
    json_t *list = json_array();
    const json_t *standings = json_object_get(report->document, "standings");
    const json_t *pairings = json_object_get(report->document, "pairings");
    const json_t *sprt = json_object_get(report->document, "sprt");
    if (!json_is_number(json_object_get(json_array_get(standings, 0), "score"))) return list;
    if (json_array_size(pairings) == 1)
        add_match(list, json_array_get(pairings, 0));
    else
        add_leader(list, json_array_get(standings, 0));
    if (json_is_object(sprt)) add_sprt(list, sprt);
    return list;
}
