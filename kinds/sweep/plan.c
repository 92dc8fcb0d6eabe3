#include "kinds/sweep/plan.h"

#include "base/log.h"
#include "kinds/tournament/plan.h"

enum { GAMES_TO_A_WARM_UP_GAME = 10, WARM_UP_GAMES_A_WORKER = 2 };

RunSize sweep_size(const Job *job) {
    const Sweep *sweep = sweep_of(job);
    int cells = sweep_point_count(sweep) * sweep->repeats;
    return (RunSize){.items = job->games * cells,
                     .games = job->games * cells,
                     .rounds = tournament_size(job).rounds,
                     .cells = cells};
}

Item sweep_plan(const Job *job, int64_t number) {
    REQUIRE(number >= 1);
    int64_t stage = (number - 1) / job->games, before = stage * job->games;
    Item item = tournament_plan(job, number - before);
    item.number = item.game_number = number;
    if (item.pair_number) item.pair_number += before / 2;
    item.stage = (int)stage;
    item.cell = item.stage + 1;
    return item;
}

static int64_t count_warm_up(int64_t games, int workers) {
    int64_t share = games / GAMES_TO_A_WARM_UP_GAME;
    int64_t least = (int64_t)WARM_UP_GAMES_A_WORKER * (workers ? workers : 1);
    if (share >= least) return share;
    return least < games ? least : games;
}

TrialTerms sweep_trial(const Job *job, int stage) {
    const Sweep *sweep = sweep_of(job);
    int point = stage % sweep_point_count(sweep);
    int workers = sweep->workers[point / sweep->setting_count];
    return (TrialTerms){.workers = workers,
                        .concurrency = sweep->settings[point % sweep->setting_count],
                        .warm_up_items = count_warm_up(job->games, workers)};
}

/* Longer cells could not be compared with those already measured, so it adds whole repeats. */
bool sweep_extend(Job *job, int64_t more, Error *err) {
    Sweep *sweep = (Sweep *)job->settings;
    int64_t repeats = (more + job->games - 1) / job->games;
    if (sweep->repeats + repeats > SWEEP_REPEATS_MAX)
        return error_input(err,
                           "a sweep grows by repeats of its %lld games, and this one would have "
                           "%lld; the limit is %d",
                           (long long)job->games, (long long)(sweep->repeats + repeats),
                           SWEEP_REPEATS_MAX);
    sweep->repeats += (int)repeats;
    log_notice("repeats is raised to %d, which adds %lld games at each point", sweep->repeats,
               (long long)repeats * job->games);
    return true;
}
