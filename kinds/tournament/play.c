#include "kinds/tournament/play.h"

#include "engine/openings/set_up.h"
#include "engine/referee.h"
#include "kinds/fixture.h"

PlayerStatus tournament_play(const Job *job, const Item *item, const Opening *opening,
                             Referee *referee, Record *record, Error *err) {
    Game *game = referee_game(referee);
    if (!opening) {
        int plies = job->openings.source == OPENINGS_RANDOM ? job->openings.random_plies : 0;
        set_up_round(game, job->rules, plies, job->seed, item->round);
    } else if (!set_up_from_book(game, job->rules, opening, err)) {
        error_add_context(err, "the opening of game %lld", (long long)item->game_number);
        return PLAYER_UNABLE;
    }
    const Fixture fixture = fixture_of_item(job, item, NULL);
    return referee_play(referee, &fixture, record, err);
}
