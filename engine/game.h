/* A game in progress: a start position, the moves since, and what the rules make of them. */
#pragma once

#include "base/buffer.h"
#include "engine/rules.h"

/* The fifty-move rule ends any game of chess within 12,700 plies, from any position. */
enum { GAME_PLIES_MAX = 12800 };

/* Over 100 KB: allocate one and use it again. */
typedef struct {
    const Rules *rules;
    Position start;
    Position position;
    Outcome outcome; /* By the rules alone. */
    int ply_count;
    Move moves[GAME_PLIES_MAX];
    uint64_t keys[GAME_PLIES_MAX + 1]; /* keys[n] is of the position after n plies. */
} Game;

void game_begin(Game *game, const Rules *rules, const Position *start);
/* `move` must be legal, and the game not over. */
void game_play(Game *game, Move move);
/* For a move that cannot be trusted. Plays it and adds its text to `out`; or, if it is illegal or
 * the game is over, changes nothing and returns false. */
bool game_replay(Game *game, Move move, Buffer *out);
/* Plays a move as people write it, after any pass that they have left out before it. An error
 * starts with the ply. */
bool game_play_word(Game *game, const char *word, size_t length, Error *err);
/* Plays moves written with spaces between. Fails at one that is illegal or comes after the end. */
bool game_play_line(Game *game, const char *line, Error *err);
/* Makes `game` the first `ply_count` plies of `source`, which may be the same game. */
void game_copy_plies(Game *game, const Game *source, int ply_count);
