#include "engine/players/analyst.h"

#include "base/interrupt.h"
#include "engine/players/clock.h"
#include "engine/players/engine.h"

static PlayerStatus ask_once(Player *player, const PlayerSpec *spec, const Game *game, Pulse *pulse,
                             Choice *choice, Error *err) {
    const Clock clocks[COLOR_COUNT] = {clock_start(&spec->limits), clock_start(&spec->limits)};
    Rng rng = {0};
    *choice = (Choice){0};
    PlayerStatus status = player->begin(player, game, pulse, err);
    if (status != PLAYER_OK) return status;
    return player->choose(player, &(Turn){game, &spec->limits, clocks, &rng, pulse}, choice, err);
}

PlayerStatus analyst_ask(Player *player, const PlayerSpec *spec, const Game *game, Pulse *pulse,
                         Choice *choice, Error *err) {
    for (int attempt = 0; attempt < 2; attempt++) {
        PlayerStatus status = ask_once(player, spec, game, pulse, choice, err);
        if (status != PLAYER_OK || !(choice->fault || choice->resigns)) return status;
        if (choice->resigns) error_failed(err, "it resigned, and gave no move");
        if (interrupt_signal()) return PLAYER_STOPPED;
        engine_dismiss(player);
    }
    char position[POSITION_TEXT_SIZE];
    game->rules->format_position(&game->position, position);
    error_set(err, ERROR_FAILED, "it failed twice to analyse %s: %s", position, err->text);
    return PLAYER_UNABLE;
}
