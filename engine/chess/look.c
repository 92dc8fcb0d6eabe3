#include "engine/chess/look.h"

#include "engine/chess/board.h"
#include "engine/chess/refusal.h"

/* By colour, then by Piece. */
static const PieceLook PIECES[] = {{'P', COLOR_WHITE, "♙", "♟", "pawn"},
                                   {'N', COLOR_WHITE, "♘", "♞", "knight"},
                                   {'B', COLOR_WHITE, "♗", "♝", "bishop"},
                                   {'R', COLOR_WHITE, "♖", "♜", "rook"},
                                   {'Q', COLOR_WHITE, "♕", "♛", "queen"},
                                   {'K', COLOR_WHITE, "♔", "♚", "king"},
                                   {'p', COLOR_BLACK, "♟", "♟", "pawn"},
                                   {'n', COLOR_BLACK, "♞", "♞", "knight"},
                                   {'b', COLOR_BLACK, "♝", "♝", "bishop"},
                                   {'r', COLOR_BLACK, "♜", "♜", "rook"},
                                   {'q', COLOR_BLACK, "♛", "♛", "queen"},
                                   {'k', COLOR_BLACK, "♚", "♚", "king"},
                                   {0}};

static char letter_of(Color color, Piece piece) {
    return PIECES[color * PIECE_COUNT + piece].letter;
}

/* The eighth rank is at the top. */
static int place_of(int square) { return square ^ 56; }

/* What `color` lacks of a full set. A piece too many was a pawn, which was therefore not taken. */
static void list_missing(const Board *board, Color color, char *out) {
    static const int FULL_SET[] = {8, 2, 2, 2, 1};
    int promoted = 0;
    for (int piece = PIECE_QUEEN; piece >= PIECE_PAWN; piece--) {
        int missing = FULL_SET[piece] - bitboard_count(board_pieces(board, color, (Piece)piece));
        if (piece == PIECE_PAWN) missing -= promoted;
        if (missing < 0) promoted -= missing;
        for (; missing > 0; missing--) *out++ = letter_of(color, (Piece)piece);
    }
}

static void picture(const Position *position, BoardPicture *picture) {
    const Board *board = board_view(position);
    *picture = (BoardPicture){
        .check = board->checkers ? place_of(board_king(board, board_mover(board))) : -1};
    for (int square = 0; square < SQUARE_COUNT; square++) {
        Piece piece = board_piece_at(board, square);
        char *letter = &picture->squares[place_of(square)];
        *letter = BOARD_EMPTY;
        if (piece != PIECE_NONE) *letter = letter_of(board_color_at(board, square), piece);
    }
    for (Color color = COLOR_WHITE; color < COLOR_COUNT; color++)
        list_missing(board, color_other(color), picture->captured[color]);
}

static MoveSquares move_squares(const Position *position, Move move) {
    (void)position;
    int to = move_is_castling(move) ? move_castled_king(move) : move_to(move);
    return (MoveSquares){place_of(move_from(move)), place_of(to)};
}

/* Castling is the king's move on to its rook. Its landing square does too, unless a king's step or
 * staying put would look the same, as they can in Chess960. */
static Gesture gesture(const Position *position, Move move) {
    int from = move_from(move);
    Gesture gesture = {.from = place_of(from), .to = place_of(move_to(move)), .also_to = -1};
    if (move_is_castling(move) && attacks_between(from, move_castled_king(move)))
        gesture.also_to = place_of(move_castled_king(move));
    if (move_is_promotion(move))
        gesture.choice = letter_of(board_mover(board_view(position)), move_promoted(move));
    return gesture;
}

static void explain(const Position *position, int from, int to, Error *err) {
    chess_explain_refusal(board_view(position), place_of(from), to < 0 ? to : place_of(to), err);
}

static bool read_typed(const Position *position, const char *text, Move *move, Error *err) {
    return chess_read_typed(board_view(position), text, move, err);
}

const BoardLook CHESS_LOOK = {
    .pieces = PIECES,
    .files = "abcdefgh",
    .ranks = "87654321",
    .is_checkered = true,
    .has_captures = true,
    .is_turned = true,
    .first_squares = {52, 12}, /* e2 and e7. */
    .move_examples = "e4, Nf3, g1f3, O-O",
    .score_unit = "pawns",
    .score_span = 10,
    .picture = picture,
    .move_squares = move_squares,
    .gesture = gesture,
    .explain = explain,
    .read_typed = read_typed,
};
