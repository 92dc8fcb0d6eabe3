/* An outside engine as a player, whatever protocol it speaks. Its `begin` starts a process when
 * there is none that is fit to play, and gives PLAYER_UNABLE if that fails. */
#pragma once

#include "engine/players/outside/switchboard.h"

/* Starts the player's engine, shakes hands, tries its options and has it quit. Whatever is wrong
 * with it is an ERROR_INPUT, which does not name the player. */
bool engine_probe(const Rules *rules, const PlayerSpec *spec, Identity *identity, Error *err);

/* Starts nothing yet, and keeps no pointer into `spec`. The switchboard must outlive it. */
Player *engine_open(const Rules *rules, const PlayerSpec *spec, Switchboard *switchboard);

/* The rest are for players that engine_open gave. */

/* Whether it is the player that engine_open would give. */
bool engine_serves(const Player *player, const Rules *rules, const PlayerSpec *spec);
/* Of the process that its last `begin` readied. */
const Identity *engine_identity(const Player *player);
Conversation *engine_conversation(Player *player);
/* Tells its process to quit, without waiting. The next game has a fresh one. */
void engine_dismiss(Player *player);
