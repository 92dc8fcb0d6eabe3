#include "engine/speed.h"

#include <math.h>

enum { PLIES = 4, MOVETIME_MS = 250, MARGIN_MS = 10000 };

PlayerStatus speed_measure(Referee *referee, const Rules *rules, const PlayerSpec *player,
                           Speed *speed, Error *err) {
    PlayerSpec sprinter = *player;
    sprinter.limits = (Limits){.movetime_ms = MOVETIME_MS,
                               .timemargin_ms = MARGIN_MS,
                               .startup_ms = player->limits.startup_ms};
    Position start;
    rules->start(&start);
    game_begin(referee_game(referee), rules, &start);
    const Fixture fixture = {.players = {&sprinter, &sprinter},
                             .adjudication = &(Adjudication){.max_plies = PLIES}};
    Record record;
    PlayerStatus status = referee_play(referee, &fixture, &record, err);
    if (status != PLAYER_OK) return status;
    int64_t before = speed->nodes;
    for (int ply = 0; record.notes && ply < record.ply_count; ply++) {
        int64_t nodes = record.notes[ply].thought.nodes;
        if (nodes <= 0 || nodes > INT64_MAX / 1024 - speed->nodes) continue;
        speed->nodes += nodes;
        speed->time_us += record.notes[ply].time_us;
    }
    if (speed->nodes > before) return PLAYER_OK;
    error_failed(err, "%s reports no nodes, so reference_nps has nothing to go by", player->name);
    return PLAYER_UNABLE;
}

bool speed_clock_permille(Speed speed, int64_t reference_nps, int *permille, Error *err) {
    double nps = (double)speed.nodes * 1e6 / (double)(speed.time_us + 1),
           scale = (double)reference_nps / nps;
    if (scale > SPEED_RATIO_MAX || scale * SPEED_RATIO_MAX < 1)
        return error_failed(err,
                            "the first player searches %.0f nodes a second here, too far from "
                            "reference_nps to scale the clocks",
                            nps);
    *permille = (int)lround(scale * 1000);
    return true;
}
