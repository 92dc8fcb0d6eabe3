#include "kinds/tournament/plan.h"

#include "base/memory.h"

void tournament_make_pairings(Tournament *tournament, int player_count) {
    int seeds = tournament->format == FORMAT_GAUNTLET ? tournament->seeds : player_count;
    int count = seeds * player_count - seeds * (seeds + 1) / 2;
    tournament->pairings = memory_new((size_t)count, sizeof *tournament->pairings);
    tournament->pairing_count = count;
    /* A gauntlet's pairings are the first ones of a round robin. */
    for (int first = 0, made = 0; made < count; first++)
        for (int second = first + 1; second < player_count; second++)
            tournament->pairings[made++] = (Pairing){first, second};
}

static int64_t games_in_pairing(const Tournament *tournament) {
    return tournament->colors == COLORS_ALTERNATE ? 2 : 1;
}

static int64_t games_in_round(const Tournament *tournament) {
    return tournament->pairing_count * games_in_pairing(tournament);
}

int64_t tournament_round_games(const Job *job, int64_t games) {
    int64_t size = games_in_round(tournament_of(job));
    return (games + size - 1) / size * size;
}

RunSize tournament_size(const Job *job) {
    return (RunSize){.items = job->games,
                     .games = job->games,
                     .rounds = job->games / games_in_round(tournament_of(job)),
                     .is_ceiling = tournament_of(job)->has_sprt};
}

Item tournament_plan(const Job *job, int64_t number) {
    REQUIRE(number >= 1);
    const Tournament *tournament = tournament_of(job);
    bool paired = tournament->colors == COLORS_ALTERNATE;
    int64_t meeting = (number - 1) / games_in_pairing(tournament);
    int index = (int)(meeting % tournament->pairing_count);
    Item item = {.number = number,
                 .game_number = number,
                 .pair_number = paired ? meeting + 1 : 0,
                 .cell = index + 1,
                 .stream = (uint64_t)number,
                 .round = meeting / tournament->pairing_count,
                 .players = {[SEAT_ANALYST] = SEAT_EMPTY}};
    Color color = job->rules->first_color;
    if (paired ? number % 2 == 0
               : tournament->colors == COLORS_UNPAIRED && (item.round + index) % 2)
        color = color_other(color);
    item.players[color] = tournament->pairings[index].first;
    item.players[color_other(color)] = tournament->pairings[index].second;
    return item;
}
