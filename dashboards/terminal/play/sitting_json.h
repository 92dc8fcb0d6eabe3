/* A sitting as the document of a saved game. */
#pragma once

#include "dashboards/terminal/play/sitting.h"

json_t *sitting_to_json(const Sitting *sitting);
/* Whatever is wrong with `saved` is an ERROR_INPUT. Clear the sitting, after a failure too. */
bool sitting_from_json(json_t *saved, Sitting *sitting, Error *err);
