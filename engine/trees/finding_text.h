/* Findings for people and for programs. */
#pragma once

#include "engine/trees/finding.h"
#include "engine/trees/tree.h"

/* Adds two lines: `file:line: label: kind: 1. e4 e5`, and the message. The label is the severity
 * unless one is given. */
void finding_add_text(Buffer *out, const Finding *finding, const char *label, const char *file,
                      const Tree *tree);
/* Adds one object. `file` must be printable, here and above. */
void finding_add_json(Buffer *out, const Finding *finding, const char *file, const Tree *tree);
