/* The terms of a drill: from the command line, and to and from a saved game. */
#pragma once

#include "dashboards/terminal/drill/coach.h"
#include "engine/trees/drill.h"

typedef struct {
    Tree *tree;
    json_t *saved_tree; /* Made once, since a game is saved at every move. */
    uint64_t seed;
    DrillTerms terms; /* They decline every transposition. */
} Lesson;

/* After either of these, even if it fails, call lesson_clear. */
bool lesson_open(Lesson *lesson, const CoachRequest *request, Error *err);
bool lesson_restore(Lesson *lesson, const Rules *rules, const json_t *saved, Error *err);
void lesson_clear(Lesson *lesson);

/* An object, with the whole tree. */
json_t *lesson_save(const Lesson *lesson);
