/* What-ifs: each of a position's alternative moves is played out many times, and scored. */
#pragma once

#include "jobs/kind.h"

extern const Kind WHATIF;

/* How play-outs are made to differ: see variety.h. */
enum { VARIETY_PLIES_MAX = 100 };
typedef struct {
    int plies;
    int tolerance; /* In hundredths of a pawn or disc. */
    int judge;     /* An index into the job's players, of whom the first plays the games. */
} Variety;

typedef struct {
    KindSettings base;
    Game stem;             /* Up to the choice. It is not over. */
    Move moves[MOVES_MAX]; /* Cell n plays moves[n - 1]. */
    int move_count;
    bool has_played;
    Move played; /* What the real game had; it need not be among `moves`. */
    int64_t source_run_id, source_game_number; /* Only a label; 0 for none. */
    Variety variety;
} WhatIf;

static inline const WhatIf *whatif_of(const Job *job) { return (const WhatIf *)job->settings; }

/* Makes `game` the stem and the cell's move. */
static inline void whatif_set_up(const WhatIf *whatif, int cell, Game *game) {
    game_copy_plies(game, &whatif->stem, whatif->stem.ply_count);
    game_play(game, whatif->moves[cell - 1]);
}
