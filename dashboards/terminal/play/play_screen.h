/* A game between a person and a bot, an engine or a second person. */
#pragma once

#include "dashboards/terminal/play/contest.h"

/* `contest` is open, and must outlive the screen. */
Screen *play_screen_new(App *app, Contest *contest);
