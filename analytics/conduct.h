/* How the workers of a run have behaved. */
#pragma once

#include "store/db.h"

typedef struct json_t json_t;

/* An array, in order of name, of {"run", "name", "games", "time_losses", "faults", "refused",
 * "audited", "disagreed", "barred", "p", "suspect"}: `p` is null unless the suspect test set the
 * worker aside, and `suspect` lists in words the reasons to distrust it. */
json_t *conduct_of_workers(Db *db, int64_t run_id, Error *err);
