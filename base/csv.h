/* Cells of CSV, as in RFC 4180. The caller adds the commas and line ends, and adds numbers as they
 * are. */
#pragma once

#include "base/buffer.h"

/* Quoted where it must be, and when empty, to tell it from a null. Text that a spreadsheet would
 * take for a formula gets an apostrophe in front, also after a semicolon, a tab or a line break. */
void csv_add_text(Buffer *out, const char *text);
