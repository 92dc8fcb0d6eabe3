/* Is linked in place of engine/players/outside/process.c. No program runs: whichever process is
 * listened to says the next line of one text, a millisecond later, and ends when that runs out. */
#pragma once

#include <stddef.h>

void recited_process_load(const char *output, size_t length);
