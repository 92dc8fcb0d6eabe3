#include "engine/players/lineup.h"

#include "base/memory.h"

enum { SEAT_COUNT = 4 };

typedef struct {
    const Bot *bot;
    Player *player;
    uint64_t last_game;
} Seat;

struct Lineup {
    Seat seats[SEAT_COUNT];
    uint64_t game;
};

Lineup *lineup_new(void) { return memory_new(1, sizeof(Lineup)); }

static void vacate(Seat *seat) {
    if (seat->player) seat->player->close(seat->player);
    *seat = (Seat){0};
}

void lineup_free(Lineup *lineup) {
    if (!lineup) return;
    for (int i = 0; i < SEAT_COUNT; i++) vacate(&lineup->seats[i]);
    free(lineup);
}

static Seat *find_seat(Lineup *lineup, const PlayerSpec *spec) {
    Seat *idlest = &lineup->seats[0];
    for (Seat *seat = lineup->seats; seat < lineup->seats + SEAT_COUNT; seat++) {
        if (seat->bot == spec->bot && seat->last_game != lineup->game) return seat;
        if (seat->last_game < idlest->last_game) idlest = seat;
    }
    vacate(idlest);
    *idlest = (Seat){.bot = spec->bot, .player = spec->bot->open()};
    return idlest;
}

void lineup_seat(Lineup *lineup, const PlayerSpec *const specs[COLOR_COUNT],
                 Player *players[COLOR_COUNT]) {
    lineup->game++;
    for (int color = 0; color < COLOR_COUNT; color++) {
        Seat *seat = find_seat(lineup, specs[color]);
        seat->last_game = lineup->game;
        players[color] = seat->player;
    }
}
