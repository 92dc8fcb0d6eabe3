#include "engine/players/lineup.h"

#include "base/memory.h"
#include "engine/players/engine.h"

typedef struct {
    Player *player;
    const Bot *bot; /* NULL for an engine. */
    uint64_t last_game;
} Seat;

struct Lineup {
    Switchboard *switchboard;
    Seat seats[LINEUP_SEATS];
    uint64_t game;
};

Lineup *lineup_new(Pulse *pulse) {
    Lineup *lineup = memory_new(1, sizeof *lineup);
    lineup->switchboard = switchboard_new(pulse);
    return lineup;
}

static bool has_engine(const Seat *seat) { return seat->player && !seat->bot; }

static void vacate(Seat *seat) {
    if (seat->player) seat->player->close(seat->player);
    *seat = (Seat){0};
}

void lineup_clear(Lineup *lineup) {
    /* All are told first, so that the slow ones take their time together. */
    for (int i = 0; i < LINEUP_SEATS; i++)
        if (has_engine(&lineup->seats[i])) engine_dismiss(lineup->seats[i].player);
    for (int i = 0; i < LINEUP_SEATS; i++) vacate(&lineup->seats[i]);
}

void lineup_free(Lineup *lineup) {
    if (!lineup) return;
    lineup_clear(lineup);
    switchboard_free(lineup->switchboard);
    free(lineup);
}

static Player *take_own_seat(Lineup *lineup, const Rules *rules, const PlayerSpec *spec) {
    for (Seat *seat = lineup->seats; seat < lineup->seats + LINEUP_SEATS; seat++) {
        if (!seat->player || seat->last_game == lineup->game || seat->bot != spec->bot) continue;
        if (has_engine(seat) && !engine_serves(seat->player, rules, spec)) continue;
        seat->last_game = lineup->game;
        return seat->player;
    }
    return NULL;
}

static Player *take_idlest_seat(Lineup *lineup, const Rules *rules, const PlayerSpec *spec) {
    Seat *idlest = &lineup->seats[0];
    for (Seat *seat = lineup->seats; seat < lineup->seats + LINEUP_SEATS; seat++)
        if (seat->last_game < idlest->last_game) idlest = seat;
    vacate(idlest);
    Player *player = spec->bot ? spec->bot->open() : engine_open(rules, spec, lineup->switchboard);
    *idlest = (Seat){player, spec->bot, lineup->game};
    return player;
}

void lineup_seat(Lineup *lineup, const Rules *rules, const PlayerSpec *const specs[COLOR_COUNT],
                 Player *players[COLOR_COUNT]) {
    lineup->game++;
    for (int color = 0; color < COLOR_COUNT; color++)
        players[color] = take_own_seat(lineup, rules, specs[color]);
    for (int color = 0; color < COLOR_COUNT; color++)
        if (!players[color]) players[color] = take_idlest_seat(lineup, rules, specs[color]);
}

Player *lineup_seat_third(Lineup *lineup, const Rules *rules, const PlayerSpec *spec) {
    lineup->game++;
    Player *player = take_own_seat(lineup, rules, spec);
    return player ? player : take_idlest_seat(lineup, rules, spec);
}
