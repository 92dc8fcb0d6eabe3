#pragma once

#include "engine/board_look.h"

extern const BoardLook OTHELLO_LOOK;
