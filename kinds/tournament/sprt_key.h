/* The key `sprt` of a job. */
#pragma once

#include "kinds/tournament/tournament.h"

/* `node` may be NULL. The job's players have been read. */
bool sprt_key_read(const Node *node, const Job *job, Tournament *tournament, Error *err);
json_t *sprt_key_to_json(const Sprt *sprt);
