/* The runs that a broker owns, as its clerk sees them. What changes is posted to the socket loop.
 * A call that returns false has met trouble with the database and may be made again. */
#pragma once

#include "broker/mailbox.h"

typedef struct Portfolio Portfolio;

/* Borrows all but the venue. */
Portfolio *portfolio_new(Db *db, Venue venue, const Kind *const *kinds, Mailbox *to_loop);
void portfolio_free(Portfolio *portfolio); /* Accepts NULL. */

/* Takes one run to be played here, or says why it cannot be had. */
bool portfolio_claim_here(Portfolio *portfolio, int64_t run_id, Error *err);

/* The session is a new one, so its locks are gone. */
void portfolio_forget_locks(Portfolio *portfolio);
/* The database has been out of reach for so long that a standby may have taken over. If another
 * broker was ever seen, sends the workers on, and serves no more until this one leads again. */
void portfolio_stand_down(Portfolio *portfolio);
/* Catches up with the database: runs that were queued, extended, stopped or taken by another. */
bool portfolio_review(Portfolio *portfolio, Error *err);

/* These do nothing for a claim that has ended. `trial` is NULL unless the rows are a trial's. */
bool portfolio_store(Portfolio *portfolio, Claim claim, const GameRow *rows, size_t count,
                     const TrialFigures *trial, Error *err);
bool portfolio_audit(Portfolio *portfolio, Claim claim, const GameRow *second, Error *err);
bool portfolio_set_waiting(Portfolio *portfolio, Claim claim, const char *text, Error *err);
bool portfolio_fail(Portfolio *portfolio, Claim claim, const char *text, Error *err);

/* Leaves every run paused, or queued for the next standing broker. */
bool portfolio_release(Portfolio *portfolio, Error *err);
