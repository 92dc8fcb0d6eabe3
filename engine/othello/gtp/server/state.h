/* The game that a GTP controller plays with a bot. A forced pass may be given, or left out by
 * having a colour move twice. An error is worded as GTP's reply. */
#pragma once

#include "engine/othello/gtp/server/timer.h"

enum { GTP_MOVES_MAX = 128 }; /* Each of the 60 squares, and a pass before it. */

typedef struct {
    Player *player;
    Limits limits;
    uint64_t seed;
    GtpTimer timers[COLOR_COUNT];
    int move_count;
    int plies_before[GTP_MOVES_MAX]; /* A move is taken back with the pass that it implied. */
    Pulse pulse;
    Game game;
} GtpState;

/* Sets up the board and winds the clocks. */
bool gtp_state_clear(GtpState *state, Error *err);
bool gtp_state_play(GtpState *state, Color color, const char *word, Error *err);
/* Has the bot play; `pass` if it has no move. */
bool gtp_state_generate(GtpState *state, Color color, char out[MOVE_TEXT_SIZE], Error *err);
bool gtp_state_undo(GtpState *state, Error *err);

/* Such as `B+12`, or `0` for a draw. */
bool gtp_state_score(const GtpState *state, Buffer *out, Error *err);
void gtp_state_show(const GtpState *state, Buffer *out);
