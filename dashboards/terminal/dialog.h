/* A box over the screen that asks for a yes or no, or for a line of text. */
#pragma once

#include "dashboards/terminal/app.h"

typedef struct Dialog Dialog;

/* The arguments are as for app_confirm and app_prompt. */
Dialog *dialog_confirm(const char *question, const char *detail, const char *action,
                       Confirmed *confirmed);
Dialog *dialog_prompt(const char *question, const char *initial, Answered *answered);
void dialog_free(Dialog *dialog); /* Accepts NULL. */

const KeyHelp *dialog_keys(const Dialog *dialog);
void dialog_draw(const Dialog *dialog, Area area);
/* Returns whether it stays open. Its callback is given `screen`. */
bool dialog_key(Dialog *dialog, Screen *screen, int key);

/* How wide the text of a panel in `area` is: an area of no height, for draw_wrapped to measure in.
 */
Area panel_ruler(Area area);
/* Clears and frames a place in the middle of `area` for so many rows of text, and returns that. */
Area panel_draw(Area area, Style style, int rows);
