#include "tests/support/refereeing.h"

#include "engine/players/reflex.h"

Pulse pulse;
Referee *referee;
Replay *replay;

int refereeing_set_up(void **state) {
    (void)state;
    pulse.stop = false;
    referee = referee_new(&pulse);
    replay = replay_new();
    return 0;
}

int refereeing_tear_down(void **state) {
    (void)state;
    replay_free(replay);
    referee_free(referee);
    return 0;
}

Player *refereeing_open_player(Chooser *choose) {
    Player *player = reflex_open_random();
    player->choose = choose;
    return player;
}
