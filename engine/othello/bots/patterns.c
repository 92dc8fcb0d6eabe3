#include "engine/othello/bots/patterns.h"

#include "base/check.h"

#include <stdlib.h>
#include <string.h>

static int mirrored(int state) {
    int image = 0;
    for (int i = 0; i < 8; i++, state /= 3) image = 3 * image + state % 3;
    return image;
}

static int recoloured(int state) {
    int image = 0;
    for (int place = 1; state; place *= 3, state /= 3) image += place * ((3 - state % 3) % 3);
    return image;
}

void othello_patterns_share(int16_t shares[PATTERN_CELLS]) {
    int count = 1;
    for (int cell = 0; cell < PATTERN_CELLS; cell++) {
        int pattern = cell / PATTERN_STATES, state = cell % PATTERN_STATES;
        if (pattern == PATTERN_FAR_BLOCK) {
            shares[cell] = shares[PATTERN_BLOCK * PATTERN_STATES + mirrored(state)];
            continue;
        }
        const int16_t *known = &shares[cell - state];
        int mirror = pattern == PATTERN_BLOCK ? state : mirrored(state);
        int swapped = recoloured(state), both = recoloured(mirror);
        if (both == state)
            shares[cell] = 0;
        else if (mirror < state)
            shares[cell] = known[mirror];
        else if (swapped < state || both < state)
            shares[cell] = (int16_t)-known[swapped < both ? swapped : both];
        else
            shares[cell] = (int16_t)count++;
    }
    REQUIRE(count == PATTERN_SHARED);
}

void othello_patterns_load(Patterns *patterns, const PatternWeights *weights) {
    int16_t shares[PATTERN_CELLS];
    othello_patterns_share(shares);
    memcpy(patterns->terms, weights->terms, sizeof patterns->terms);
    for (int cell = 0; cell < PATTERN_CELLS; cell++) {
        Sliding weight = weights->shared[abs(shares[cell])];
        int unit = shares[cell] < 0 ? -PATTERN_SHARED_UNIT : PATTERN_SHARED_UNIT;
        patterns->cells[cell] =
            (Sliding){(int16_t)(unit * weight.early), (int16_t)(unit * weight.late)};
    }
    patterns->ternary[0] = 0;
    for (int byte = 1; byte < 256; byte++)
        patterns->ternary[byte] = (uint16_t)(3 * patterns->ternary[byte / 2] + byte % 2);
}
