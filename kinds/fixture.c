#include "kinds/fixture.h"

Fixture fixture_of_item(const Job *job, const Item *item, Guide *guide) {
    return (Fixture){
        .players = {&job->players[item->players[COLOR_WHITE]],
                    &job->players[item->players[COLOR_BLACK]]},
        .adjudication = &job->adjudication,
        .rng = rng_stream(job->seed, RNG_PLAY, item->stream),
        .repeatable = job_is_repeatable(job),
        .guide = guide,
    };
}
