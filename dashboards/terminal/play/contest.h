/* A sitting under way: it has the opponent reply, fetches hints, saves after every change and sends
 * the finished game to the database. Nothing here waits for a player or for the database. */
#pragma once

#include "dashboards/terminal/play/store_queue.h"
#include "dashboards/terminal/table/mind.h"

/* Set the first five members and call contest_open. Read the rest freely. */
typedef struct {
    Sitting sitting;
    Saves *saves;
    StoreQueue *queue;
    int number;       /* Of its saved file, which is held; 0 while it has none. */
    int64_t pause_ms; /* The least time before a reply, for the person to see their own move. */

    Mind *opponent, *adviser;
    PlayerSpec adviser_spec;
    LastDecision last;
    int64_t changes; /* Rises whenever the game does. */
    int64_t changed_us, turn_began_us;
    bool has_hint;
    Move hint;
    char *engine_failure, *save_failure; /* Or NULL. */
} Contest;

void contest_open(Contest *contest);
/* Leaves an unfinished game saved, logs how to go on with it, and clears the sitting. */
void contest_close(Contest *contest);

void contest_tick(Contest *contest);

bool contest_awaits_person(const Contest *contest);
bool contest_awaits_machine(const Contest *contest);
/* Whether leaving would give up something that a person has done. */
bool contest_is_worth_saving(const Contest *contest);

/* These two are for when it awaits a person. */
void contest_move(Contest *contest, Move move);
void contest_ask_for_hint(Contest *contest);

/* These are for a game that is not over. */
bool contest_undo(Contest *contest); /* False if there is nothing to take back. */
void contest_resign(Contest *contest, Color color);
void contest_answer_coach(Contest *contest, int key);
void contest_retry(Contest *contest); /* After an engine's failure. */
bool contest_save(Contest *contest);
void contest_discard(Contest *contest);

/* A new game on the same terms. The old one keeps its file, if it has one. */
bool contest_play_again(Contest *contest, Error *err);
