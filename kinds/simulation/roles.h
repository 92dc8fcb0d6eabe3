/* A simulation's players: its `opponent`, `learner`, `fallback` and `analyst`. */
#pragma once

#include "kinds/simulation/simulation.h"

/* Fills in the job's players, their indexes and `off_book`. */
bool simulation_read_roles(Job *job, const Node *root, Simulation *simulation, Error *err);
void simulation_write_roles(const Job *job, json_t *root);
