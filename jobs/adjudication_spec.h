/* A job's `adjudication`. */
#pragma once

#include "engine/adjudication.h"
#include "jobs/node.h"

#include <jansson.h>

enum { ADJUDICATION_PLIES_MAX = 10 * 1000, ADJUDICATION_SCORE_MAX = 1000 * 1000 };

/* A NULL node, or `none`, turns every rule off. */
bool adjudication_spec_read(const Node *node, Adjudication *adjudication, Error *err);
json_t *adjudication_spec_to_json(const Adjudication *adjudication); /* A new reference. */
