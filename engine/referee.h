/* Plays one game after another between players, keeping their time. */
#pragma once

#include "engine/adjudication.h"
#include "engine/glimpse.h"
#include "engine/record.h"

#include <stdio.h>

typedef struct Referee Referee;

typedef struct {
    const PlayerSpec *players[COLOR_COUNT];
    const Adjudication *adjudication;
    Rng rng;
    bool repeatable; /* A crash or a stall counts only if it comes again on a fresh process. */
    Guide *guide;    /* Or NULL. The book moves that it plays first count as the opening. */
} Fixture;

/* `pulse` must outlive the referee. */
Referee *referee_new(Pulse *pulse);
void referee_free(Referee *referee); /* Accepts NULL. */

/* The game to be played. Set it up first; the moves that it has by then are the opening. */
Game *referee_game(Referee *referee);

/* Plays it to its end. On PLAYER_OK, `record` is valid until the referee is next used. */
PlayerStatus referee_play(Referee *referee, const Fixture *fixture, Record *record, Error *err);

/* The one call that another thread may make, at any time. Fails unless referee_play has been at a
 * game for `least_ms`. The glimpse's moves are added to `moves`, and valid until that next grows.
 */
bool referee_glimpse(Referee *referee, int64_t least_ms, Glimpse *glimpse, Buffer *moves);

/* A record of the game as it was set up, in which nothing is played: for an analysis alone. */
void referee_record_line(Referee *referee, Record *record);
/* Adds to `record`, which is the referee's latest, the analyst's view of the position after `ply`
 * plies; or nothing, if the rules end the game there. After a fault it asks a fresh process, and
 * after a second it is unable. */
PlayerStatus referee_analyse(Referee *referee, const PlayerSpec *analyst, int ply, Record *record,
                             Error *err);

/* After PLAYER_UNABLE: whose player it was; SEAT_COUNT if the game did not get as far as that. */
int referee_unable_seat(const Referee *referee);

/* Until the next call, all that is said to and by the engines of each game goes to `file`, which
 * the caller flushes and closes; NULL for nowhere. */
void referee_log_to(Referee *referee, FILE *file);
/* Until the next call, every `tc` and `movetime` is multiplied by so many thousandths; 0 for not at
 * all. */
void referee_scale_clocks(Referee *referee, int permille);
/* Closes the players that are kept between games. */
void referee_rest(Referee *referee);

/* How a game ends when the side to move commits a fault: it loses, unless it has only run out of
 * time and the other could not win. */
Outcome referee_forfeit(const Game *game, Termination fault);
