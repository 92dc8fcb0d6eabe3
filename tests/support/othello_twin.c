#include "tests/support/othello_twin.h"

static char opponent_of(char disc) { return disc == 'X' ? 'O' : 'X'; }

static char disc_at(const OthelloTwin *twin, int column, int row) {
    if (column < 0 || column > 7 || row < 0 || row > 7) return '-';
    return twin->text[8 * row + column];
}

static int turn_over_line(OthelloTwin *twin, int square, int across, int down) {
    char mover = twin->text[OTHELLO_TWIN_MOVER];
    int column = square % 8, row = square / 8, steps = 1;
    while (disc_at(twin, column + steps * across, row + steps * down) == opponent_of(mover))
        steps++;
    if (disc_at(twin, column + steps * across, row + steps * down) != mover) return 0;
    for (int i = 1; i < steps; i++) twin->text[8 * (row + i * down) + column + i * across] = mover;
    return steps - 1;
}

bool othello_twin_place(OthelloTwin *twin, int square) {
    if (twin->text[square] != '-') return false;
    int turned = 0;
    for (int across = -1; across <= 1; across++)
        for (int down = -1; down <= 1; down++)
            if (across || down) turned += turn_over_line(twin, square, across, down);
    if (!turned) return false;
    twin->text[square] = twin->text[OTHELLO_TWIN_MOVER];
    othello_twin_pass(twin);
    return true;
}

void othello_twin_pass(OthelloTwin *twin) {
    twin->text[OTHELLO_TWIN_MOVER] = opponent_of(twin->text[OTHELLO_TWIN_MOVER]);
}

static int list_squares(const OthelloTwin *twin, int out[64]) {
    int count = 0;
    for (int square = 0; square < 64; square++) {
        OthelloTwin trial = *twin;
        if (othello_twin_place(&trial, square)) out[count++] = square;
    }
    return count;
}

int othello_twin_moves(const OthelloTwin *twin, int out[64]) {
    int count = list_squares(twin, out);
    if (count) return count;
    OthelloTwin passed = *twin;
    othello_twin_pass(&passed);
    if (!list_squares(&passed, out)) return 0;
    out[0] = OTHELLO_TWIN_PASS;
    return 1;
}

int othello_twin_count(const OthelloTwin *twin, char disc) {
    int count = 0;
    for (int square = 0; square < 64; square++) count += twin->text[square] == disc;
    return count;
}
