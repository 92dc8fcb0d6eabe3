#pragma once

#include "engine/board_look.h"

extern const BoardLook CHESS_LOOK;
