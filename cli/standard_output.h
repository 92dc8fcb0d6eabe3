/* What becomes of a command whose output cannot be written. */
#pragma once

#include "base/error.h"

/* First of all. A closed pipe then ends the process, even if its parent ignored SIGPIPE, and a
 * write past `ulimit -f` fails as it would on a full disk, so that it can be undone. */
void standard_output_prepare(void);
/* Last of all. False if anything printed was lost, other than to a reader that has left. */
bool standard_output_finish(Error *err);
