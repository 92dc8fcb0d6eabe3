/* A what-if's keys in a job file. */
#pragma once

#include "kinds/whatif/whatif.h"

extern const char *const WHATIF_KEYS[];

bool whatif_read(Job *job, const Node *root, Error *err);
void whatif_write(const Job *job, json_t *root);
void whatif_free(KindSettings *settings);
