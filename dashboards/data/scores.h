/* The results of some games, as the openings and the explorer show them. */
#pragma once

#include "engine/outcome.h"

#include <jansson.h>
#include <stdint.h>

/* Sets `games`, `white_wins`, `draws`, `black_wins` and `white_score`, and returns `object`. */
json_t *data_add_scores(json_t *object, const int32_t results[RESULT_COUNT]);
