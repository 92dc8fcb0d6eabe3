/* A simulation's keys in a job: Kind's `keys`, `read`, `write`, `free_settings` and `open_annex`.
 */
#pragma once

#include "kinds/simulation/simulation.h"

extern const char *const SIMULATION_KEYS[];

bool simulation_read(Job *job, const Node *root, Error *err);
void simulation_write(const Job *job, json_t *root);
void simulation_free(KindSettings *settings);
bool simulation_open_annex(Job *job, Error *err);
