/* The Go Text Protocol as Othello engines speak it, from the side of the program that asks for
 * moves. They disagree about passes, so none is ever sent: a colour just moves twice. */
#pragma once

#include "engine/players/engine_protocol.h"

extern const EngineProtocol GTP_PROTOCOL;
