/* Stored games as the list of games has them. */
#pragma once

#include "dashboards/data/subject.h"

/* `rest` follows `WHERE run_id = $1` in a query on the view `games`, and `params` start with the
 * run's id. With `with_moves`, each game also has `start_position` and `moves`. */
json_t *game_rows_select(const Subject *subject, const char *rest, const Param *params,
                         bool with_moves, Error *err);
