/* A language in which outside engines are spoken to. A game lists its own in its Rules. */
#pragma once

#include "engine/players/player.h"

struct EngineProtocol {
    const char *name; /* As a job spells it. */
};
