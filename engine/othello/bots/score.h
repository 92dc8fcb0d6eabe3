/* Scores are the mover's, in hundredths of a disc. */
#pragma once

#include "engine/othello/discs.h"

enum {
    DISC = 100,
    MARGIN_MAX = SQUARE_COUNT * DISC,
    /* Added to the margin of a game that is won, so that no evaluation outweighs it. */
    MARGIN_WON = 20000,
    MARGIN_INFINITE = 30000,
};

ALWAYS_INLINE int margin_of_finished(Discs discs) {
    int margin = DISC * discs_final_score(discs);
    return margin + (margin > 0 ? MARGIN_WON : margin < 0 ? -MARGIN_WON : 0);
}

ALWAYS_INLINE int margin_clamp(int score) {
    return score > MARGIN_MAX ? MARGIN_MAX : score < -MARGIN_MAX ? -MARGIN_MAX : score;
}

/* What a bot says of a search's score: a finished game is its exact margin. */
ALWAYS_INLINE int margin_reported(int score) {
    if (score > MARGIN_WON) return score - MARGIN_WON;
    return score < -MARGIN_WON ? score + MARGIN_WON : margin_clamp(score);
}
