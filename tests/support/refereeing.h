/* A referee and a replay, for tests whose players are functions. */
#pragma once

#include "engine/referee.h"
#include "engine/replay.h"
#include "tests/support/test.h"

extern Pulse pulse;
extern Referee *referee;
extern Replay *replay;

int refereeing_set_up(void **state);
int refereeing_tear_down(void **state);
#define REFEREEING_TEST(name)                                                                      \
    cmocka_unit_test_setup_teardown(name, refereeing_set_up, refereeing_tear_down)

/* For a Bot's `open`: a player that does nothing but choose. */
typedef PlayerStatus Chooser(Player *player, const Turn *turn, Choice *choice, Error *err);
Player *refereeing_open_player(Chooser *choose);
