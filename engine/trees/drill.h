/* The opponent's modes: how both sides of a game keep to a tree. */
#pragma once

#include "engine/guide.h"
#include "engine/trees/tree.h"

typedef enum { MODE_NEVER_DEVIATE, MODE_HYBRID, MODE_SPECIFIC_DEFENSE, MODE_COUNT } OpponentMode;

/* As in jobs and SQL; NULL-terminated. */
extern const char *const MODE_NAMES[MODE_COUNT + 1];
