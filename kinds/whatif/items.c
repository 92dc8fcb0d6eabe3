#include "kinds/whatif/items.h"

#include "engine/referee.h"
#include "kinds/each_cell.h"
#include "kinds/fixture.h"
#include "kinds/whatif/variety.h"

RunSize whatif_size(const Job *job) { return each_cell_size(job, whatif_of(job)->move_count); }

Item whatif_plan(const Job *job, int64_t number) {
    return each_cell_item(number, whatif_of(job)->move_count);
}

PlayerStatus whatif_play(const Job *job, const Item *item, const Opening *opening, Referee *referee,
                         Record *record, Error *err) {
    (void)opening;
    whatif_set_up(whatif_of(job), item->cell, referee_game(referee));
    VariedLine line;
    PlayerStatus status =
        variety_draw(job, referee, rng_stream(job->seed, RNG_GUIDE, item->stream), &line, err);
    if (status != PLAYER_OK) return status;
    const Fixture fixture = fixture_of_item(job, item, &line.guide);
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
