/* The site's files as elements of a page's head, for a page that may load nothing. */
#pragma once

#include "base/buffer.h"

/* Adds a policy that allows only these, the icon, the stylesheets, Chart.js, and the module at
 * `path` with all that it imports. */
void bundle_add(Buffer *head, const char *path);
