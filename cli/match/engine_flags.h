/* Turns `-engine` and `-each` into a job's players. */
#pragma once

#include "cli/match/flag.h"

/* Adds a player to the list. */
bool engine_flags_add(const Flag *engine, Node *players, Error *err);
/* Lays `-each` over every player: as in fastchess and cutechess, it has the last word. */
bool engine_flags_share(const Flag *each, Node *players, Error *err);
/* After both: finds and names each player's program as fastchess would. */
bool engine_flags_finish(Document *document, Node *players, Error *err);
