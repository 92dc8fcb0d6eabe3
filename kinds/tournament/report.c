#include "kinds/tournament/report.h"

#include "analytics/json_member.h"
#include "analytics/report_engines.h"
#include "analytics/report_sprt.h"
#include "analytics/report_standings.h"

// clang-format off
#define ENDING_COLUMNS \
    {"termination", "Ending", SHOW_WORDS}, {"games", "Games", SHOW_COUNT}, \
    {"share", "Share", SHOW_SHARE}
#define WHITE_WON {"white_wins", "White won", SHOW_COUNT}
#define DRAWN {"draws", "Drawn", SHOW_COUNT}
#define BLACK_WON {"black_wins", "Black won", SHOW_COUNT}
// clang-format on

/* By the colour that begins the game, which is shown first. */
static const ReportColumn ENDINGS[COLOR_COUNT][7] = {
    [COLOR_WHITE] = {ENDING_COLUMNS, WHITE_WON, DRAWN, BLACK_WON, {0}},
    [COLOR_BLACK] = {ENDING_COLUMNS, BLACK_WON, DRAWN, WHITE_WON, {0}}};
static const ReportColumn COLORS[COLOR_COUNT][5] = {
    [COLOR_WHITE] =
        {WHITE_WON, DRAWN, BLACK_WON, {"white_score", "White's score", SHOW_SHARE}, {0}},
    [COLOR_BLACK] = {
        BLACK_WON, DRAWN, WHITE_WON, {"black_score", "Black's score", SHOW_SHARE}, {0}}};
static const ReportColumn LENGTHS[] = {{"shortest", "Shortest", SHOW_COUNT},
                                       {"median", "Median", SHOW_DECIMAL},
                                       {"mean", "Mean", SHOW_DECIMAL},
                                       {"longest", "Longest", SHOW_COUNT},
                                       {0}};

static void set_results(json_t *object, const int64_t results[RESULT_COUNT]) {
    json_object_set_new(object, "white_wins", json_integer(results[RESULT_WHITE]));
    json_object_set_new(object, "draws", json_integer(results[RESULT_DRAW]));
    json_object_set_new(object, "black_wins", json_integer(results[RESULT_BLACK]));
}

/* The commonest first. */
static json_t *describe_endings(const GameCensus *census) {
    json_t *endings = json_array();
    for (int termination = 0; termination < TERMINATION_COUNT; termination++) {
        int64_t games = 0;
        for (int i = 0; i < RESULT_COUNT; i++) games += census->endings[termination][i];
        if (!games) continue;
        json_t *ending =
            json_pack("{ss sI so}", "termination", TERMINATION_NAMES[termination], "games",
                      (json_int_t)games, "share", json_ratio((double)games, census->games));
        set_results(ending, census->endings[termination]);
        size_t place = 0;
        while (json_integer_at(json_array_get(endings, place), "games") >= games) place++;
        json_array_insert_new(endings, place, ending);
    }
    return endings;
}

static json_t *describe_colors(const GameCensus *census, Color first) {
    int64_t results[RESULT_COUNT] = {0};
    for (int termination = 0; termination < TERMINATION_COUNT; termination++)
        for (int i = 0; i < RESULT_COUNT; i++) results[i] += census->endings[termination][i];
    json_t *colors = json_object();
    set_results(colors, results);
    int64_t finished = census->games - results[RESULT_UNFINISHED];
    double points = (double)results[RESULT_WHITE] + (double)results[RESULT_DRAW] / 2;
    json_object_set_new(colors, "white_score", json_ratio(points, finished));
    if (first == COLOR_BLACK)
        json_object_set_new(colors, "black_score", json_ratio((double)finished - points, finished));
    return colors;
}

static json_t *describe_lengths(const GameCensus *census) {
    json_t *lengths = json_pack(
        "{sI sf sf sI sI sI}", "shortest", (json_int_t)census->shortest_plies, "median",
        census->median_plies, "mean", census->mean_plies, "longest",
        (json_int_t)census->longest_plies, "shortest_game", (json_int_t)census->shortest_game,
        "longest_game", (json_int_t)census->longest_game);
    for (void *each = json_object_iter(lengths); each && !census->games;
         each = json_object_iter_next(lengths, each))
        json_object_iter_set_new(lengths, each, json_null());
    return lengths;
}

bool tournament_report(Db *db, int64_t run_id, Report *report, Error *err) {
    if (!report_add_standings(db, run_id, report, err) ||
        !report_add_sprt(db, run_id, report, err) || !report_add_engines(db, run_id, report, err))
        return false;
    json_t *endings = describe_endings(&report->census);
    Color first = report->rules->first_color;
    json_t *colors = describe_colors(&report->census, first);
    json_t *lengths = describe_lengths(&report->census);
    json_object_set_new(
        report->document, "tournament",
        json_pack("{so so so}", "endings", endings, "colors", colors, "lengths", lengths));
    report_add_section(report, "Endings", ENDINGS[first], endings);
    report_add_section(report, "Colours", COLORS[first], colors);
    report_add_section(report, "Game lengths in plies", LENGTHS, lengths);
    return true;
}
