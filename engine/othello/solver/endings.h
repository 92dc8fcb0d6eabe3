/* The solver, as the Rules table offers it. */
#pragma once

#include "engine/ending_solver.h"

extern const EndingSolver OTHELLO_ENDINGS;
