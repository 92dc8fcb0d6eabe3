/* Players as a job writes them: `hard`, or a map with a bot, a command or an engine from the
 * workers' catalogues, and its name and limits. */
#pragma once

#include "engine/players/player.h"
#include "jobs/node.h"

#include <jansson.h>

#define LIMITS_NODES_MAX INT64_C(1000000000000000)
enum { PLAYER_NAME_MAX = 100 };

/* Reads one player, who takes what it does not say from `each`, which may be NULL. The caller
 * releases it with player_spec_clear, after a failure too. */
bool player_spec_read(const Node *node, const Node *each, const Rules *rules, PlayerSpec *player,
                      Error *err);
void player_spec_clear(PlayerSpec *player);
/* For a map that holds a player and more: its keys are a player's, or `extra`. */
bool player_spec_check_keys(const Node *node, const char *extra, Error *err);

/* Reads a list into `players`, zeroed and with room for `list->count`, making their names differ.
 */
bool player_specs_read(const Node *list, const Node *each, const Rules *rules, PlayerSpec *players,
                       Error *err);

/* The names that player_specs_read would give, NULL-terminated and owned by `document`; a player
 * that is at fault gets one all the same. The caller frees the array. */
const char **player_specs_names(Document *document, const Node *list, const Node *each);

/* New references, in the keys of a job file. Only the limits that are set appear. */
json_t *player_spec_to_json(const PlayerSpec *player);
json_t *limits_to_json(const Limits *limits);
json_t *options_to_json(const PlayerSpec *player); /* Empty for a bot. */
