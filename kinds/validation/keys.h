/* A validation's keys in a job: Kind's `keys`, `read`, `write`, `free_settings` and `open_annex`.
 */
#pragma once

#include "kinds/validation/validation.h"

extern const char *const VALIDATION_KEYS[];

bool validation_read(Job *job, const Node *root, Error *err);
void validation_write(const Job *job, json_t *root);
void validation_free(KindSettings *settings);
bool validation_open_annex(Job *job, Error *err);
