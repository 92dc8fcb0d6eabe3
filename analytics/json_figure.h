/* Figures in JSON documents, where one without a meaning is null. */
#pragma once

#include "base/buffer.h"

#include <jansson.h>
#include <stdint.h>

/* Null unless `value` is finite. */
json_t *json_figure(double value);
/* Null if `whole` is 0. */
json_t *json_ratio(double part, int64_t whole);

/* Indented, and ended by a line break. */
void json_add_document(Buffer *out, const json_t *document);
