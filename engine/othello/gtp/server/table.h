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
} GtpTable;

/* Sets up the board and winds the clocks. */
bool gtp_table_clear(GtpTable *table, Error *err);
bool gtp_table_play(GtpTable *table, Color color, const char *word, Error *err);
/* Has the bot play; `pass` if it has no move. */
bool gtp_table_generate(GtpTable *table, Color color, char out[MOVE_TEXT_SIZE], Error *err);
bool gtp_table_undo(GtpTable *table, Error *err);

/* Such as `B+12`, or `0` for a draw. */
bool gtp_table_score(const GtpTable *table, Buffer *out, Error *err);
void gtp_table_show(const GtpTable *table, Buffer *out);
