#include "kinds/whatif/items.h"

#include "engine/referee.h"
#include "kinds/whatif/variety.h"

/* A job's `games` are for each alternative. */
int64_t whatif_round_games(const Job *job, int64_t games) {
    (void)job;
    return games;
}

RunSize whatif_size(const Job *job) {
    int cells = whatif_of(job)->move_count;
    int64_t games = job->games * cells;
    return (RunSize){.items = games, .games = games, .rounds = job->games, .cells = cells};
}

/* The alternatives take turns, so that a run that is under way has a like number of each. */
Item whatif_plan(const Job *job, int64_t number) {
    REQUIRE(number >= 1);
    int cells = whatif_of(job)->move_count;
    return (Item){.number = number,
                  .game_number = number,
                  .cell = (int)((number - 1) % cells) + 1,
                  .stream = (uint64_t)number,
                  .round = (number - 1) / cells,
                  .players = {[SEAT_ANALYST] = SEAT_EMPTY}};
}

PlayerStatus whatif_play(const Job *job, const Item *item, const Opening *opening, Referee *referee,
                         Record *record, Error *err) {
    (void)opening;
    whatif_set_up(whatif_of(job), item->cell, referee_game(referee));
    VariedLine line;
    PlayerStatus status =
        variety_draw(job, referee, rng_stream(job->seed, RNG_GUIDE, item->stream), &line, err);
    if (status != PLAYER_OK) return status;
    const Fixture fixture = {.players = {job->players, job->players},
                             .adjudication = &job->adjudication,
                             .rng = rng_stream(job->seed, RNG_PLAY, item->stream),
                             .repeatable = job_is_repeatable(job),
                             .guide = &line.guide};
    return referee_play(referee, &fixture, record, err);
}

bool whatif_check(const Job *job, const Game *game, GameRow *row, Error *err) {
    const WhatIf *whatif = whatif_of(job);
    const Game *stem = &whatif->stem;
    char start[POSITION_TEXT_SIZE];
    job->rules->format_position(&stem->start, start);
    if (row->book_plies != stem->ply_count + 1 || strcmp(row->start_position, start) != 0 ||
        memcmp(game->moves, stem->moves, (size_t)stem->ply_count * sizeof(Move)) != 0 ||
        game->moves[stem->ply_count] != whatif->moves[row->item.cell - 1])
        return error_input(err, "it does not begin with its line and its alternative");
    row->opening_number = row->item.cell;
    return outcome_is_over(row->outcome) || error_input(err, "it is unfinished");
}
