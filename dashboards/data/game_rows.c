#include "dashboards/data/game_rows.h"

#include "analytics/report_cells.h"
#include "base/text.h"
#include "dashboards/data/words.h"

static const char *result_text(const Rules *rules, Result result) {
    if (result == RESULT_UNFINISHED) return "*";
    if (result == RESULT_DRAW) return "1/2-1/2";
    return result == result_won_by(rules->first_color) ? "1-0" : "0-1";
}

static void add_termination(Buffer *out, const json_t *game) {
    report_add_cell(out, game, &(ReportColumn){.key = "termination", .style = SHOW_WORDS}, 0);
}

static json_t *describe_outcome(const json_t *game, Result result) {
    static const char *const VERDICTS[RESULT_COUNT] = {"Unfinished", "White won", "Black won",
                                                       "Drawn"};
    int termination = text_index(data_text_at(game, "termination"), TERMINATION_NAMES);
    Buffer text = {0};
    buffer_add_text(&text, VERDICTS[result]);
    if (termination == TERMINATION_NO_MOVES &&
        json_is_integer(json_object_get(game, "white_discs"))) {
        long long white = json_count_at(game, "white_discs"),
                  black = json_count_at(game, "black_discs");
        buffer_add_format(&text, " %lld-%lld", result == RESULT_WHITE ? white : black,
                          result == RESULT_WHITE ? black : white);
    } else if (termination != TERMINATION_UNKNOWN) {
        buffer_add_text(&text, ": ");
        add_termination(&text, game);
    }
    return words_take_text(&text);
}

static void add_words(const Rules *rules, json_t *game) {
    int result = text_index(data_text_at(game, "result"), RESULT_NAMES);
    REQUIRE(result >= 0);
    Buffer termination = {0};
    add_termination(&termination, game);
    data_put(game, "result_text", json_string(result_text(rules, (Result)result)));
    data_put(game, "termination_text", words_take_text(&termination));
    data_put(game, "outcome_text", describe_outcome(game, (Result)result));
    data_put(game, "duration_text", words_duration(words_number_at(game, "duration_ms")));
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
    json_t *games = data_select(subject->db, buffer_text(&sql), params, err);
    buffer_free(&sql);
    for (size_t i = 0; i < json_array_size(games); i++)
        add_words(subject->rules, json_array_get(games, i));
    return games;
}
