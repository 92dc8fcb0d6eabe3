/* A drill, for the screen that plays it: the opponent's book moves, and what the learner is told.
 * All that it says follows from its terms, the moves and the answers to its offers, so it keeps up
 * with an undo or a resumed game by itself. */
#pragma once

#include "dashboards/terminal/app.h"
#include "dashboards/terminal/table/scoresheet.h"

typedef struct Coach Coach;

/* As on the command line. */
typedef struct {
    const Rules *rules;
    const char *tree;        /* A shipped name or a file. */
    const char *mode;        /* NULL: what `defense` or `probability` is for, else the last used. */
    const char *defense;     /* Or NULL. */
    const char *probability; /* Of a deviation; or NULL. */
    const Color *learner;    /* NULL: the tree's. */
    uint64_t seed;
} CoachRequest;

/* Remembers the mode in the terminal's preferences, so call it before app_open. */
Coach *coach_open(const CoachRequest *request, Error *err);
/* What coach_restore needs to go on exactly, even if the tree's file is gone. */
json_t *coach_save(const Coach *coach);
Coach *coach_restore(const Rules *rules, const json_t *saved, Error *err);
void coach_free(Coach *coach); /* Accepts NULL. */

Color coach_learner(const Coach *coach);
Scoresheet *coach_set_up(const Coach *coach); /* The game as it begins. The caller frees it. */
/* The tree, mode and defense, for a title. */
const char *coach_title(const Coach *coach);

/* Call it whenever the sheet has changed, before any of those below. */
void coach_follow(Coach *coach, const Scoresheet *sheet);

/* For the opponent's turn: ADVICE_PLAY, or ADVICE_ASK with the source of what its player picks. */
Advice coach_advice(const Coach *coach);
/* For the learner's turn. */
MoveSource coach_source_of(const Coach *coach, Move move);
/* The book's move, if it has one; its panel then shows the book's words for it too. */
bool coach_hint(Coach *coach, Move *move);

/* While an offer to switch trees awaits its answer, nobody moves, and the keys are the coach's. At
 * other times give it the keys that nobody else wants: m turns the pages of its panel. */
bool coach_is_asking(const Coach *coach);
void coach_key(Coach *coach, int key);
const KeyHelp *coach_keys(const Coach *coach);

/* Returns the rows that it needs, so an area of no height measures. */
int coach_draw(const Coach *coach, Area area);
