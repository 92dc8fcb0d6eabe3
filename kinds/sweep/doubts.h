/* Reasons not to trust a sweep's figures. */
#pragma once

#include <jansson.h>

/* A new array of {"kind", "message"}, from the `games`, `same_games` and `points` of `figures`. */
json_t *sweep_doubts(const json_t *figures);
