/* Repeatable games that were played a second time, by another worker. */
#pragma once

#include "store/claim.h"

/* Compares `second` with the stored game of its number, keeps the verdict, and warns if they
 * differ. Does nothing if that game or the claim has gone. */
bool audits_compare(Db *db, Claim claim, const GameRow *second, Error *err);
