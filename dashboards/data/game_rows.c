#include "dashboards/data/game_rows.h"

#include "analytics/ending_words.h"
#include "analytics/json_member.h"
#include "analytics/report_cells.h"
#include "base/text.h"
#include "dashboards/data/words.h"
#include "store/db_json.h"

static const char *result_text(const Rules *rules, Result result) {
    if (result == RESULT_UNFINISHED) return "*";
    if (result == RESULT_DRAW) return "1/2-1/2";
    return result == result_won_by(rules->first_color) ? "1-0" : "0-1";
}

static json_t *describe_outcome(const json_t *game, Result result) {
    int termination = text_index(json_text_at(game, "termination"), TERMINATION_NAMES);
    const Outcome outcome = {result,
                             termination < 0 ? TERMINATION_UNKNOWN : (Termination)termination};
    const int discs[COLOR_COUNT] = {[COLOR_WHITE] = (int)json_integer_at(game, "white_discs"),
                                    [COLOR_BLACK] = (int)json_integer_at(game, "black_discs")};
    Buffer text = {0};
    ending_add_verdict(&text, outcome,
                       json_is_integer(json_object_get(game, "white_discs")) ? discs : NULL);
    return words_take_text(&text);
}

static void add_words(const Rules *rules, json_t *game) {
    int result = text_index(json_text_or_null(game, "result"), RESULT_NAMES);
    REQUIRE(result >= 0);
    Buffer termination = {0};
    report_add_cell(&termination, game, &(ReportColumn){.key = "termination", .style = SHOW_WORDS},
                    0);
    data_put(game, "result_text", json_string(result_text(rules, (Result)result)));
    data_put(game, "termination_text", words_take_text(&termination));
    data_put(game, "outcome_text", describe_outcome(game, (Result)result));
    data_put(game, "duration_text", words_duration(json_number_or_nan(game, "duration_ms")));
}

json_t *game_rows_select(const Subject *subject, const char *rest, const Param *params,
                         bool with_moves, Error *err) {
    Buffer sql = {0};
    buffer_add_text(&sql,
                    "SELECT game_number, pair_number, cell, white, black, result, termination, "
                    "plies, book_plies, opening, opening_name, eco, black_discs, white_discs, "
                    "duration_ms, worker, " UTC_TIME("finished_at") ", ");
    if (with_moves) buffer_add_text(&sql, "start_position, moves, ");
    if (subject->kind->deviations)
        buffer_add_format(&sql,
                          "(SELECT ply FROM (%s) AS d WHERE d.run_id = games.run_id "
                          "AND d.game_number = games.game_number)",
                          subject->kind->deviations);
    else
        buffer_add_text(&sql, "NULL");
    buffer_add_format(&sql, " AS deviation_ply FROM arbiter.games WHERE run_id = $1 %s", rest);
    json_t *games = db_query_objects(subject->db, buffer_text(&sql), params, err);
    buffer_free(&sql);
    for (size_t i = 0; i < json_array_size(games); i++)
        add_words(subject->rules, json_array_get(games, i));
    return games;
}
