/* A game as a person at the board sees it: its moves, and what is known of each. */
#pragma once

#include "engine/game.h"
#include "engine/guide.h"
#include "engine/players/player.h"

/* All zero for a person's move. */
typedef struct {
    MoveSource source;
    Thought thought;
    int64_t time_us;
} ScoresheetNote;

/* Read it freely, and change it through these functions. Over half a megabyte. */
typedef struct {
    Game game;
    Outcome outcome; /* The game's, unless `scoresheet_end` gave another. */
    ScoresheetNote notes[GAME_PLIES_MAX];
    char texts[GAME_PLIES_MAX][MOVE_TEXT_SIZE];
} Scoresheet;

/* The caller frees it with free. */
Scoresheet *scoresheet_new(const Rules *rules, const Position *start);

/* `move` must be legal, and the game not over. */
void scoresheet_play(Scoresheet *sheet, Move move, ScoresheetNote note);
/* For an ending that the rules do not make, such as a resignation. */
void scoresheet_end(Scoresheet *sheet, Outcome outcome);
/* Makes `sheet` the first `ply_count` plies of `source`, which may be the same sheet. */
void scoresheet_copy_plies(Scoresheet *sheet, const Scoresheet *source, int ply_count);

Position scoresheet_position(const Scoresheet *sheet, int ply_count);

/* As in SQL; indexed by MoveSource, and NULL-terminated. */
extern const char *const SCORESHEET_SOURCE_NAMES[SOURCE_COUNT + 1];

enum { SCORESHEET_SCORE_SIZE = 32 };
/* "+0.26", "-M3" or nothing: for the side that moves first, whoever had the thought. */
void scoresheet_format_score(const Thought *thought, bool is_first_sides,
                             char text[SCORESHEET_SCORE_SIZE]);
