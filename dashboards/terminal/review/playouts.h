/* A review's what-if: its run is stored off the drawing thread, and then played here. */
#pragma once

#include "dashboards/terminal/app.h"
#include "dashboards/terminal/errand.h"
#include "dashboards/terminal/review/runner.h"
#include "kinds/whatif/question.h"

/* All zero has none. */
typedef struct {
    Errand *storing;
    Runner *runner;
    int64_t run_id; /* 0 until it is stored. */
    Error failure;  /* Of storing it, or of playing it. */
} Playouts;

/* Takes the place of any other, as playouts_clear does. Keeps no pointer into `question`. */
void playouts_start(Playouts *playouts, App *app, const WhatIfQuestion *question);
void playouts_tick(Playouts *playouts, App *app);
/* Pauses a run that is being played, and says how to resume it. */
void playouts_clear(Playouts *playouts);

static inline bool playouts_are_busy(const Playouts *playouts) {
    return playouts->storing || playouts->runner;
}
