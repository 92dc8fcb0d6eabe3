/* Books are kept whole, so that a run can be resumed and extended after its file is gone. */
#pragma once

#include "engine/openings/deck.h"
#include "jobs/kind.h"
#include "store/db.h"

/* In a transaction. A book that is already there is not stored again. */
bool books_store(Db *db, const Book *book, int64_t *book_id, Error *err);

/* The openings that the job's rounds need. Reads only the pages that hold them; of a book of
 * weighted moves, that is all. */
Deck *books_load_deck(Db *db, int64_t book_id, const Job *job, Error *err);
