/* The terms of a game, from the options of `arbiter play`. */
#pragma once

#include "cli/command.h"
#include "dashboards/terminal/play/sitting.h"

/* `terms` has its rules and nothing else. Clear it, after a failure too. */
bool play_terms_read(const Arguments *arguments, Terms *terms, Error *err);
/* For a saved game, whose terms stand: only a bot or an engine may be replaced, by another. */
bool play_terms_amend(const Arguments *arguments, Terms *terms, Error *err);
