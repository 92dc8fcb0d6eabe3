/* The keys that say how an outside engine is started, which jobs and catalogues share. */
#pragma once

#include "engine/players/engine_spec.h"
#include "engine/rules.h"
#include "jobs/node.h"

#include <jansson.h>

enum {
    ENGINE_ENTRY_MAX = 100,        /* Bytes in a catalogue's name for an engine. */
    ENGINE_ARGS_MAX = 256,         /* Arguments. */
    ENGINE_SETTINGS_MAX = 1000,    /* Options; and as many variables. */
    ENGINE_VALUE_MAX = 4096,       /* Bytes in an argument or in a setting's value. */
    ENGINE_LIST_BYTES_MAX = 65536, /* In all the arguments, all the options or all the variables. */
};

/* Reads those of `args`, `dir`, `env` and `options` that `map` has; it may be NULL. Settings are
 * laid over those that `engine` holds, and the rest is replaced. */
bool engine_keys_read(const Node *map, EngineSpec *engine, Error *err);
/* The same, for `options` alone. */
bool engine_keys_read_options(const Node *map, EngineSpec *engine, Error *err);
/* Makes a path absolute, and leaves a bare name as it is. Accepts NULL. */
bool engine_keys_read_command(const Node *node, EngineSpec *engine, Error *err);

/* The game's protocol of that name, or its usual one for NULL; or NULL and an error. */
const EngineProtocol *engine_keys_find_protocol(const Rules *rules, const char *name, Error *err);

/* Adds the keys that would give `engine` to a player's `object`. */
void engine_keys_write(const EngineSpec *engine, json_t *object);
/* A new reference, in order. Whole numbers, true and false are not strings. */
json_t *settings_to_json(const Settings *settings);
