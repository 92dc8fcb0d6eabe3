/* The Universal Chess Interface, from the side of the program that asks for moves. */
#pragma once

#include "engine/players/engine_protocol.h"

extern const EngineProtocol UCI_PROTOCOL;
