#include "kinds/each_cell.h"

int64_t each_cell_round_games(const Job *job, int64_t games) {
    (void)job;
    return games;
}

RunSize each_cell_size(const Job *job, int cells) {
    int64_t games = job->games * cells;
    return (RunSize){.items = games, .games = games, .rounds = job->games, .cells = cells};
}

Item each_cell_item(int64_t number, int cells) {
    REQUIRE(number >= 1);
    return (Item){.number = number,
                  .game_number = number,
                  .cell = (int)((number - 1) % cells) + 1,
                  .stream = (uint64_t)number,
                  .round = (number - 1) / cells,
                  .players = {[SEAT_ANALYST] = SEAT_EMPTY}};
}
