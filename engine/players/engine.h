/* An outside engine as a player, whatever protocol it speaks. */
#pragma once

#include "engine/players/player.h"

/* Starts the player's engine, shakes hands, tries its options and has it quit. Whatever is wrong
 * with it is an ERROR_INPUT, which does not name the player. */
bool engine_probe(const Rules *rules, const PlayerSpec *spec, Identity *identity, Error *err);
