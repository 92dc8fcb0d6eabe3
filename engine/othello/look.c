#include "engine/othello/look.h"

#include "engine/othello/discs.h"
#include "engine/othello/notation.h"

#include <stdlib.h>
#include <string.h>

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

static Gesture gesture(const Position *position, Move move) {
    return (Gesture){.from = -1, .to = move_squares(position, move).to, .also_to = -1};
}

static bool read_typed(const Position *position, const char *text, Move *move, Error *err) {
    return othello_parse_move(position, text, strlen(text), move, err);
}

static void explain(const Position *position, int from, int to, Error *err) {
    (void)from;
    char text[MOVE_TEXT_SIZE];
    Move move = (Move)to;
    othello_format_move(position, move, text);
    read_typed(position, text, &move, err);
}

/* A disc next to an empty corner may let the other side take it: above all from the X square on the
 * diagonal, less surely from the two C squares on the edges. */
static Danger danger(const Position *position, int square) {
    int file = square_file(square), rank = square_rank(square), last = BOARD_SIDE - 1;
    int corner_file = file < BOARD_SIDE / 2 ? 0 : last,
        corner_rank = rank < BOARD_SIDE / 2 ? 0 : last;
    int across = abs(file - corner_file), down = abs(rank - corner_rank);
    Bitboard empty = discs_empty(othello_view(position)->discs);
    if (across > 1 || down > 1 || !bitboard_has(empty, square) ||
        !bitboard_has(empty, square_at(corner_file, corner_rank)))
        return DANGER_NONE;
    return across && down ? DANGER_GREAT : across || down ? DANGER_SOME : DANGER_NONE;
}

const BoardLook OTHELLO_LOOK = {
    .pieces = PIECES,
    .files = "abcdefgh",
    .ranks = "12345678",
    .has_discs = true,
    .first_squares = {20, 19}, /* e3 and d3. */
    .move_examples = "d3",
    .score_unit = "discs",
    .score_span = SQUARE_COUNT,
    .picture = picture,
    .move_squares = move_squares,
    .gesture = gesture,
    .explain = explain,
    .read_typed = read_typed,
    .danger = danger,
};
