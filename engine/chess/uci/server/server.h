/* The Universal Chess Interface, from the side of the engine: a built-in bot for other programs. */
#pragma once

#include "engine/chess/uci/server/options.h"

enum { UCI_LINE_MAX = 1 << 20 }; /* Bytes. A longer line is ignored. */

/* Obeys `in` until `quit` or its end, after which a search with a limit still runs to that limit.
 * Bad input is answered with an `info string`; only the machine can make this fail. */
bool uci_serve(FILE *in, FILE *out, const char *version, UciOptions defaults, Error *err);
