/* Draws the top screen with what surrounds and covers it. */
#pragma once

#include "dashboards/terminal/dialog.h"

enum {
    FRAME_WIDTH_MIN = 40,
    FRAME_HEIGHT_MIN = 20,
    /* A click on the breadcrumb of the screen at depth N presses this plus N. */
    PRESS_CRUMB = 0x120000,
};

typedef struct {
    Screen *const *screens; /* The top one last. */
    int depth;
    const Dialog *dialog; /* This and the texts may be NULL. */
    const char *status;
    const char *outage;
    const char *notice;
    Style notice_style;
} Frame;

static inline bool frame_fits(Area area) {
    return area.width >= FRAME_WIDTH_MIN && area.height >= FRAME_HEIGHT_MIN;
}

void frame_draw(const Frame *frame, Area area);
