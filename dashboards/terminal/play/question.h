/* What is asked before a game is left, thrown away or given up.
 *
 * The keys that raise these questions also begin moves, as in qd4 or rd1, and the arrows, Tab and
 * Enter make moves too. So only y, or a click, gives an answer that cannot be taken back. */
#pragma once

#include "dashboards/terminal/screen.h"

typedef enum { QUESTION_NONE, QUESTION_SAVE, QUESTION_DISCARD, QUESTION_RESIGN } Question;

typedef enum {
    REPLY_NONE,
    REPLY_YES,
    REPLY_DISCARD, /* Only to QUESTION_SAVE. */
    REPLY_STAY,
    REPLY_MOVE, /* The key belongs to a move that is being typed. */
} Reply;

const KeyHelp *question_keys(Question question);
void question_draw(Question question, Area area, const char *detail);
Reply question_read(Question question, int key);
