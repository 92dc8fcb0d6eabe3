/* The conditions that a job's `modes`, `defenses` and `deviation_probability` come to. */
#pragma once

#include "kinds/simulation/simulation.h"

enum { SIMULATION_CELLS_MAX = 100 * 1000, SIMULATION_PROBABILITIES_MAX = 1001 };

/* Fills in `cells` and `choices`, from the forest: by tree, then by mode, then by probability or
 * defense. */
bool simulation_read_cells(const Node *root, Simulation *simulation, Error *err);

/* As node_real, but from 0 to 1. */
bool simulation_read_probability(const Node *node, double *probability, Error *err);
