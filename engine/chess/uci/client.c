#include "engine/chess/uci/client.h"

const EngineProtocol UCI_PROTOCOL = {.name = "uci"};
