/* A sweep's keys in a job: Kind's `keys`, `read` and `write`. */
#pragma once

#include "kinds/sweep/sweep.h"

extern const char *const SWEEP_KEYS[];

bool sweep_read(Job *job, const Node *root, Error *err);
void sweep_write(const Job *job, json_t *root);
