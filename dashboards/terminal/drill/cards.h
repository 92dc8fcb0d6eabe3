/* The coach's panel: a line for the mode and the book, and cards of text below it. */
#pragma once

#include "dashboards/terminal/drill/state.h"
#include "dashboards/terminal/screen.h"

enum { CARDS_KEY_SWITCH = 'y', CARDS_KEY_STAY = 'n', CARDS_KEY_MORE = 'm' };

typedef struct {
    const DrillTerms *terms;
    const DrillState *state;
    const TreeMove *hint; /* The book's move, if the learner has asked; or NULL. */
    unsigned page;        /* Of cards that do not fit. After the last comes the first again. */
} CardsView;

/* Returns the rows that it needs. */
int cards_draw(const CardsView *view, Area area);
