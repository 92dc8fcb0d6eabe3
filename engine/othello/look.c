#include "engine/othello/look.h"

#include "engine/othello/discs.h"

static const PieceLook PIECES[] = {[COLOR_WHITE] = {'O', COLOR_WHITE, "○", "●", "disc"},
                                   [COLOR_BLACK] = {'X', COLOR_BLACK, "●", "●", "disc"},
                                   {0}};

static void picture(const Position *position, BoardPicture *picture) {
    *picture = (BoardPicture){.check = -1};
    for (int square = 0; square < SQUARE_COUNT; square++) {
        picture->squares[square] = BOARD_EMPTY;
        for (Color color = COLOR_WHITE; color < COLOR_COUNT; color++)
            if (bitboard_has(othello_discs_of(othello_view(position), color), square))
                picture->squares[square] = PIECES[color].letter;
    }
}

static MoveSquares move_squares(const Position *position, Move move) {
    (void)position;
    return (MoveSquares){-1, move == OTHELLO_PASS ? -1 : move};
}

const BoardLook OTHELLO_LOOK = {
    .pieces = PIECES,
    .files = "abcdefgh",
    .ranks = "12345678",
    .has_discs = true,
    .score_unit = "discs",
    .score_span = SQUARE_COUNT,
    .picture = picture,
    .move_squares = move_squares,
};
