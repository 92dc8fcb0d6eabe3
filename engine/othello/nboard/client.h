/* Version 2 of the NBoard protocol, from the side of the program that asks for moves. */
#pragma once

#include "engine/players/engine_protocol.h"

extern const EngineProtocol NBOARD_PROTOCOL;
