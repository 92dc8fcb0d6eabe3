/* What the terminal remembers from one use to the next, such as "theme" and "view". */
#pragma once

#include "base/error.h"

typedef struct Preferences Preferences;

/* From terminal.json in Arbiter's home. A missing or damaged file gives the defaults. */
Preferences *preferences_load(void);
void preferences_free(Preferences *preferences); /* Accepts NULL. */

/* The place of the remembered value among the NULL-terminated `choices`; 0 if it has none. */
int preferences_choice(const Preferences *preferences, const char *name,
                       const char *const *choices);
/* Writes the file at once. A failure is logged, and the value holds until the program ends. */
void preferences_set(Preferences *preferences, const char *name, const char *value);
