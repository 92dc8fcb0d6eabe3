/* Where one thread listens to all of its engines at once, so that none blocks on a full pipe while
 * another is awaited. */
#pragma once

#include "engine/players/outside/pipe_reader.h"
#include "engine/players/player.h"

typedef struct Switchboard Switchboard;

/* Waits beat `pulse`, and end when it says so; without one, when the program is interrupted. */
Switchboard *switchboard_new(Pulse *pulse);
void switchboard_free(Switchboard *switchboard);

/* False, with errno set, if the system has no room for it. */
bool switchboard_connect(Switchboard *switchboard, PipeReader *reader);
/* Accepts one that is not connected. */
void switchboard_disconnect(Switchboard *switchboard, PipeReader *reader);

/* Beats the pulse, and returns whether to go on. */
bool switchboard_goes_on(const Switchboard *switchboard);

/* Waits until any pipe speaks, `longest_ms` at most, and returns the monotonic time at which it
 * woke. The lines of `awaited`, which may be NULL, are left to be taken; all others are skipped. */
int64_t switchboard_listen(Switchboard *switchboard, const PipeReader *awaited, int longest_ms);
