/* Games that people have played to the end. Each game, such as chess, has one run of kind `play`,
 * which the first to be stored makes. */
#pragma once

#include "engine/game.h"
#include "engine/record.h"

typedef struct Db Db;

enum { PLAY_DRILL_MAX = 1000 }; /* Bytes of a title. */

typedef struct {
    const char *name;
    const PlayerSpec *spec; /* NULL for a person. */
} PlaySeat;

typedef struct {
    uint64_t id; /* Drawn when the game began. One that is stored twice is kept once. */
    const Game *game;
    Outcome outcome;
    PlaySeat seats[COLOR_COUNT];
    const PlyNote *notes;   /* One for each ply. */
    const uint8_t *sources; /* A MoveSource for each ply. */
    int64_t duration_us;
    int undos, hints;
    const char *drill; /* Its title; or NULL. */
} PlayedGame;

typedef struct {
    int64_t run_id, game_number;
    /* Against a bot or an engine: the person's record against it, this game included. */
    int64_t wins, losses, draws;
} PlayReceipt;

/* One transaction. It may fail after the commit landed; storing the same game again is safe. */
bool play_store_game(Db *db, const PlayedGame *played, PlayReceipt *receipt, Error *err);
