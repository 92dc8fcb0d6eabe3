#include "kinds/simulation/play.h"

#include "engine/referee.h"
#include "kinds/fixture.h"
#include "kinds/simulation/plan.h"

PlayerStatus simulation_play(const Job *job, const Item *item, const Opening *opening,
                             Referee *referee, Record *record, Error *err) {
    (void)opening;
    Game *game = referee_game(referee);
    Drill drill = simulation_drill(job, item);
    drill_set_up(&drill, game);
    const Fixture fixture = fixture_of_item(job, item, &drill.guide);
    PlayerStatus status = referee_play(referee, &fixture, record, err);
    if (status != PLAYER_OK) return status;

    drill_finish(&drill, game);
    int plies[RECORD_ANALYSES_MAX];
    int count = simulation_analysed_plies(item, &drill, game, plies);
    for (int i = 0; i < count && status == PLAYER_OK; i++)
        status = referee_analyse(referee, &job->players[item->players[SEAT_ANALYST]], plies[i],
                                 record, err);
    return status;
}
