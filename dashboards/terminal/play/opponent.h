/* The bot or outside engine that a person plays. An engine that needs a limit and is given none has
 * a second a move. The caller releases each with player_spec_clear, after a failure too. */
#pragma once

#include "engine/players/player.h"

/* From YAML or JSON, as a job describes a player. `source` is for messages, and `catalogue` is the
 * path of one, or NULL. */
bool opponent_read(const char *text, const char *source, const char *catalogue, const Rules *rules,
                   PlayerSpec *opponent, Error *err);
/* From a program, and perhaps arguments after spaces. */
bool opponent_from_command(const char *command, const Rules *rules, PlayerSpec *opponent,
                           Error *err);

/* Whether an engine starts, and can be given a game from `start`. A bot always can. */
bool opponent_try(const PlayerSpec *opponent, const Rules *rules, const Position *start,
                  Error *err);
