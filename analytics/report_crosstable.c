#include "analytics/report_crosstable.h"

#include "analytics/json_member.h"

static const ReportColumn COLUMNS[] = {
    {"rank", "#", SHOW_COUNT}, {"player", "Player", SHOW_TEXT}, {"scores", "", SHOW_SHARES}, {0}};

static size_t place_of(const json_t *table, const json_t *player) {
    size_t place = 0;
    while (place < json_array_size(table) &&
           !json_equal(json_object_get(json_array_get(table, place), "player"), player))
        place++;
    return place;
}

static void set_score(const json_t *table, size_t place, size_t against, json_t *score) {
    json_array_set_new(json_object_get(json_array_get(table, place), "scores"), against, score);
}

static void enter_pairing(const json_t *table, const json_t *pairing) {
    size_t first = place_of(table, json_object_get(pairing, "first"));
    size_t second = place_of(table, json_object_get(pairing, "second"));
    int64_t wins = json_integer_at(pairing, "wins");
    int64_t draws = json_integer_at(pairing, "draws");
    int64_t losses = json_integer_at(pairing, "losses");
    int64_t games = wins + draws + losses;
    set_score(table, first, second, json_ratio((double)wins + (double)draws / 2, games));
    set_score(table, second, first, json_ratio((double)losses + (double)draws / 2, games));
}

void report_add_crosstable(Report *report) {
    const json_t *standings = json_object_get(report->document, "standings");
    const json_t *pairings = json_object_get(report->document, "pairings");
    size_t size = json_array_size(standings);
    bool wanted = size >= 3 && size <= CROSSTABLE_PLAYERS_MAX;
    json_t *table = wanted ? json_array() : json_null();
    json_object_set_new(report->document, "crosstable", table);
    if (!wanted) return;
    for (size_t place = 0; place < size; place++) {
        json_t *scores = json_array();
        for (size_t i = 0; i < size; i++) json_array_append_new(scores, json_null());
        json_t *player = json_object_get(json_array_get(standings, place), "player");
        json_array_append_new(table, json_pack("{sI sO so}", "rank", (json_int_t)place + 1,
                                               "player", player, "scores", scores));
    }
    for (size_t i = 0; i < json_array_size(pairings); i++)
        enter_pairing(table, json_array_get(pairings, i));
    report_add_section(report, "Crosstable: each row's score against each column", COLUMNS, table);
}
