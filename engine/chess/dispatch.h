#pragma once

#include "engine/chess/board.h"
#include "engine/cpu.h"

/* As CPU_DISPATCHED, for a function with a parameter `board`. `call` may name its mover as `us`,
 * which is a constant in the fast code. Each colour has a function to itself: within one, the
 * compiler works out early whatever the two have in common, and runs out of registers. */
#define DISPATCHED_BY_MOVER(type, name, parameters, arguments, call)                               \
    CPU_FAST __attribute__((noinline)) static type name##_white parameters {                       \
        const Color us = COLOR_WHITE;                                                              \
        return call;                                                                               \
    }                                                                                              \
    CPU_FAST __attribute__((noinline)) static type name##_black parameters {                       \
        const Color us = COLOR_BLACK;                                                              \
        return call;                                                                               \
    }                                                                                              \
    __attribute__((noinline)) static type name##_plain parameters {                                \
        const Color us = board_mover(board);                                                       \
        return call;                                                                               \
    }                                                                                              \
    type name parameters {                                                                         \
        if (!cpu_is_fast()) return name##_plain arguments;                                         \
        return board_mover(board) == COLOR_WHITE ? name##_white arguments                          \
                                                 : name##_black arguments;                         \
    }
