#include "kinds/validation/items.h"

#include "base/memory.h"
#include "engine/referee.h"

enum { STAGE_ANALYSES, STAGE_PLAYOUTS };

static int64_t count_analyses(const Validation *validation) {
    return validation->analyst == SEAT_EMPTY ? 0 : validation->position_count;
}

/* A job's `games` are for each leaf. */
int64_t validation_round_games(const Job *job, int64_t games) {
    return validation_of(job)->player == SEAT_EMPTY ? 0 : games;
}

RunSize validation_size(const Job *job) {
    const Validation *validation = validation_of(job);
    int64_t games = job->games * validation->leaf_count;
    return (RunSize){.items = count_analyses(validation) + games,
                     .games = games,
                     .rounds = job->games,
                     .cells = games ? (int)validation->leaf_count : 0};
}

Item validation_plan(const Job *job, int64_t number) {
    REQUIRE(number >= 1);
    const Validation *validation = validation_of(job);
    int64_t game_number = number - count_analyses(validation);
    if (game_number < 1 || !validation->leaf_count)
        return (Item){.number = number,
                      .cell = 1,
                      .stage = STAGE_ANALYSES,
                      .players = {SEAT_EMPTY, SEAT_EMPTY, validation->analyst}};
    return (Item){.number = number,
                  .game_number = game_number,
                  .cell = (int)((game_number - 1) % validation->leaf_count) + 1,
                  .stage = STAGE_PLAYOUTS,
                  .stream = (uint64_t)game_number,
                  .round = (game_number - 1) / validation->leaf_count,
                  .players = {validation->player, validation->player, SEAT_EMPTY}};
}

/* NULL for an item that no run of this job has. */
static const Spot *spot_of(const Job *job, const Item *item, Error *err) {
    const Validation *validation = validation_of(job);
    const Survey *survey = &validation->survey;
    if (item->game_number && validation->player != SEAT_EMPTY)
        return &survey->spots[survey->leaf_spots[item->cell - 1]];
    if (item->number <= count_analyses(validation))
        return &survey->spots[survey->position_spots[item->number - 1]];
    error_set(err, ERROR_INPUT, "the run has no item %lld", (long long)item->number);
    return NULL;
}

PlayerStatus validation_play(const Job *job, const Item *item, const Opening *opening,
                             Referee *referee, Record *record, Error *err) {
    (void)opening;
    Game *game = referee_game(referee);
    const Spot *spot = spot_of(job, item, err);
    if (!spot) return PLAYER_UNABLE;
    tree_set_up_playable(spot->lines, spot->place, game);
    if (!item->game_number) {
        referee_record_line(referee, record);
        return referee_analyse(referee, &job->players[item->players[SEAT_ANALYST]], game->ply_count,
                               record, err);
    }
    const PlayerSpec *player = &job->players[item->players[COLOR_WHITE]];
    const Fixture fixture = {.players = {player, player},
                             .adjudication = &job->adjudication,
                             .rng = rng_stream(job->seed, RNG_PLAY, item->stream),
                             .repeatable = player_is_repeatable(player)};
    return referee_play(referee, &fixture, record, err);
}

static bool is_over_at(const Tree *lines, Place place) {
    Game *game = memory_new(1, sizeof *game);
    tree_set_up(lines, place, game);
    bool is_over = outcome_is_over(game->outcome);
    free(game);
    return is_over;
}

/* The whole line, or what follows a draw in it. */
static bool begins_with_line(const Game *game, int ply, const Spot *spot) {
    Place place = spot->place;
    while (ply >= 0 && place != PLACE_NONE && game->keys[ply] == tree_key(spot->lines, place)) {
        place = tree_parent(spot->lines, place);
        ply--;
    }
    return ply < 0 && (place == PLACE_NONE || is_over_at(spot->lines, place));
}

static bool check_analysis(const Game *game, const GameRow *row, Error *err) {
    int wanted = outcome_is_over(game->outcome) ? 0 : 1;
    return (row->ply_count == row->book_plies && row->analysis_count == wanted &&
            (!wanted || row->analyses[0].ply == row->ply_count)) ||
           error_input(err, "it is not an analysis of its position");
}

bool validation_check(const Job *job, const Game *game, GameRow *row, Error *err) {
    const Spot *spot = spot_of(job, &row->item, err);
    if (!spot) return false;
    if (!begins_with_line(game, row->book_plies, spot))
        return error_input(err, "it does not begin with its line");
    if (!row->item.game_number) return check_analysis(game, row, err);
    TreeLabel label = tree_label_game(spot->lines, game, row->book_plies);
    row->opening_name = label.name;
    row->eco = label.eco;
    row->opening_number = row->item.cell;
    return outcome_is_over(row->outcome) || error_input(err, "it is unfinished");
}
