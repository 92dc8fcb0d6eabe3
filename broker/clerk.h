/* The broker's database thread. It commits the games of all workers together, and outlasts a lost
 * connection: what it has been given is stored in the end, unless its run is lost to another. */
#pragma once

#include "broker/mailbox.h"

typedef struct Clerk Clerk;

/* Connects, as db_open does. */
Clerk *clerk_open(const char *db_url, Venue venue, const Kind *const *kinds, Error *err);
/* Stores what is left, if it can, and lets go of the runs. Accepts NULL. */
void clerk_close(Clerk *clerk);

/* For VENUE_HERE, before it is started. */
bool clerk_claim(Clerk *clerk, int64_t run_id, Error *err);
bool clerk_start(Clerk *clerk, Error *err);

/* Takes what the memo owns. It is dealt with at the next commit, which clerk_hurry brings forward.
 */
void clerk_post(Clerk *clerk, const Memo *memo);
void clerk_hurry(Clerk *clerk);
/* Whether so many games await their commit that no more should be played. */
bool clerk_is_behind(const Clerk *clerk);

/* Where its memos for the socket loop arrive. */
Mailbox *clerk_outbox(Clerk *clerk);
ClerkFigures clerk_figures(Clerk *clerk);
