/* Othello, as a Rules table. */
#pragma once

#include "engine/rules.h"

extern const Rules OTHELLO_RULES;
