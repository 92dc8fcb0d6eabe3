/* The saved games of one game, such as chess: numbered files under saves/ in Arbiter's home. A game
 * has its file from a person's first move until it is discarded or is in the database. Only the
 * process that holds a number writes or removes its file. */
#pragma once

#include "dashboards/terminal/play/sitting.h"

enum { SAVE_NUMBER_MAX = 999999999 };

typedef struct Saves Saves;

Saves *saves_open(const Rules *rules, Error *err);
void saves_close(Saves *saves); /* Accepts NULL. Lets go of every number. */

typedef struct {
    int number;
    int64_t written_unix_ns;
} SaveEntry;

/* The last written first. The caller frees them. */
SaveEntry *saves_list(const Saves *saves, size_t *count);

/* False if another process holds it. */
bool saves_hold(Saves *saves, int number);
/* A number that no saved game has; or 0 and an error. */
int saves_hold_new(Saves *saves, Error *err);
void saves_let_go(Saves *saves, int number);

/* An error names the file. Clear the sitting, after a failure too. */
bool saves_read(const Saves *saves, int number, Sitting *sitting, Error *err);
/* Whole or not at all. */
bool saves_write(const Saves *saves, int number, const Sitting *sitting, Error *err);
/* Also lets go of the number. */
void saves_remove(Saves *saves, int number);
