/* The question to someone who leaves an unfinished game: save it, discard it, or stay? */
#pragma once

#include "dashboards/terminal/screen.h"

typedef enum { PARTING_SAVE, PARTING_DISCARD, PARTING_STAY, PARTING_UNDECIDED } Parting;

extern const KeyHelp PARTING_KEYS[];

/* `pointed` is the answer that Enter gives. */
void parting_draw(Area area, const char *game, Parting pointed);
Parting parting_key(Parting *pointed, int key);
