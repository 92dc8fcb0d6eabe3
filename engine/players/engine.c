#include "engine/players/engine.h"

bool engine_probe(const Rules *rules, const PlayerSpec *spec, Identity *identity, Error *err) {
    (void)rules, (void)identity;
    return error_input(err, "cannot start %s", spec->engine->command);
}
