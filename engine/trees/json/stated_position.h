/* A position as a file claims it to be, held against the one that the moves lead to. The numbers
 * that end a position's text are its counters. */
#pragma once

#include "base/buffer.h"
#include "engine/rules.h"

/* Best first. */
typedef enum { STATED_RIGHT, STATED_WRONG_COUNTERS, STATED_WRONG } StatedVerdict;

/* Counters may be left out. Unless the claim is right, `right` becomes what it should say, which
 * differs from it in no more than the counters if only they are wrong. */
StatedVerdict stated_position_judge(const Rules *rules, const char *claim, const Position *actual,
                                    Buffer *right);
/* The key of the position claimed, whatever its counters say. */
bool stated_position_key(const Rules *rules, const char *claim, uint64_t *key, Error *err);
/* The legal move that leads from `before` to the position claimed, if there is one. */
bool stated_position_find_move(const Rules *rules, const char *claim, const Position *before,
                               Move *move);
