#include "dashboards/data/scores.h"

#include "analytics/json_figure.h"

json_t *data_add_scores(json_t *object, const int32_t results[RESULT_COUNT]) {
    int64_t finished = results[RESULT_WHITE] + results[RESULT_DRAW] + results[RESULT_BLACK];
    json_object_set_new(object, "games", json_integer(finished + results[RESULT_UNFINISHED]));
    json_object_set_new(object, "white_wins", json_integer(results[RESULT_WHITE]));
    json_object_set_new(object, "draws", json_integer(results[RESULT_DRAW]));
    json_object_set_new(object, "black_wins", json_integer(results[RESULT_BLACK]));
    json_object_set_new(object, "white_score",
                        json_ratio(results[RESULT_WHITE] + results[RESULT_DRAW] / 2.0, finished));
    return object;
}
