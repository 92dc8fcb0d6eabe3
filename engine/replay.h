/* Checks a record that cannot be trusted by playing it again. */
#pragma once

#include "engine/adjudication.h"
#include "engine/glimpse.h"
#include "engine/record.h"

/* Large, and used again for each record. */
typedef struct {
    Game game;
    Buffer moves;          /* As text, with spaces between. */
    size_t opening_length; /* How much of that is the opening. */
    char start_position[POSITION_TEXT_SIZE];
    char final_position[POSITION_TEXT_SIZE];
    char best_moves[RECORD_ANALYSES_MAX][MOVE_TEXT_SIZE];
} Replay;

Replay *replay_new(void);
void replay_free(Replay *replay); /* Accepts NULL. */

/* True if every move is legal and the game ended where and as a referee would have ended it,
 * given the scores in its notes and its faults. Whether it may be left unfinished is for its kind
 * to say. */
bool replay_record(Replay *replay, const Rules *rules, const Adjudication *adjudication,
                   const Record *record, Error *err);
/* True if every move is legal. `final_position` is then where the game stands. */
bool replay_glimpse(Replay *replay, const Rules *rules, const Glimpse *glimpse, Error *err);
