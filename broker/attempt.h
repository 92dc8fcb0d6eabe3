/* One attempt at a trial, on workers that have nothing else to play.
 *
 * Its items are leased by a scheduler of its own, under a token drawn for it. So whatever is left
 * of an earlier attempt belongs to an unknown run, and is dropped like any such thing. Records are
 * acknowledged as they come, for none is of use unless this broker gets them all. */
#pragma once

#include "broker/outlet.h"
#include "broker/roster.h"

/* How long workers may take to get ready, or to send their last readings. */
enum { ATTEMPT_PATIENCE_MS = 30000 };

typedef struct Attempt Attempt;

typedef struct {
    Range items;
    const char *concurrency;
    const WorkerId *workers; /* In the roster, and in order of name. */
    int worker_count;
} AttemptTerms;

/* Borrows the outlet and the roster. */
Attempt *attempt_new(Outlet *outlet, const Roster *roster, const AttemptTerms *terms,
                     int64_t now_ms);
/* Lets its workers go. `run` is NULL if that is no longer served. Accepts NULL. */
void attempt_free(Attempt *attempt, ServedRun *run);

RunToken attempt_token(const Attempt *attempt);

/* `holding` is the hello's for this attempt, or NULL. */
void attempt_hello(Attempt *attempt, const Peer *peer, const Holding *holding, int64_t now_ms);
void attempt_reading(Attempt *attempt, const Peer *peer, const Reading *reading);
/* Whether a record should be checked, and then accepted. */
bool attempt_wants(Attempt *attempt, const Peer *peer, int64_t item);
/* Takes what the game owns. */
void attempt_accept(Attempt *attempt, const Peer *peer, const CheckedGame *game, int64_t now_ms);

typedef enum { ATTEMPT_GOING, ATTEMPT_DISTURBED, ATTEMPT_DONE } AttemptStatus;

/* When it is disturbed, `cause` says by what. */
AttemptStatus attempt_tick(Attempt *attempt, const ServedRun *run, int64_t now_ms, Error *cause);
/* Once it is done. */
PlayedTrial *attempt_take_trial(Attempt *attempt);
