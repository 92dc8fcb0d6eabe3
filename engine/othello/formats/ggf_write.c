#include "engine/othello/formats/ggf_write.h"

#include "engine/othello/discs.h"

static void close_with(Buffer *out, const char *value) {
    for (; *value; value++) {
        if (*value == ']' || *value == '\\') buffer_add_char(out, '\\');
        buffer_add(out, (unsigned char)*value < ' ' || *value == '\x7F' ? " " : value, 1);
    }
    buffer_add_char(out, ']');
}

void ggf_add_property(Buffer *out, const char *name, const char *value) {
    buffer_add_text(out, name);
    buffer_add_char(out, '[');
    close_with(out, value);
}

void ggf_add_remark(Buffer *out, const char *name, const char *value) {
    buffer_add_format(out, "CO[%s=", name);
    close_with(out, value);
}

void ggf_add_board(Buffer *out, const Position *position) {
    const OthelloBoard *board = othello_view(position);
    Bitboard black = othello_discs_of(board, COLOR_BLACK),
             white = othello_discs_of(board, COLOR_WHITE);
    buffer_add_text(out, "TY[8]BO[8");
    for (int square = 0; square < SQUARE_COUNT; square++) {
        if (square % 8 == 0) buffer_add_char(out, ' ');
        buffer_add_char(out, "-*O"[bitboard_has(black, square) + 2 * bitboard_has(white, square)]);
    }
    buffer_add_text(out, board->mover == COLOR_BLACK ? " *]" : " O]");
}

void ggf_add_move(Buffer *out, Color mover, Move move, const char *details) {
    const char square[] = {(char)('A' + move % 8), (char)('1' + move / 8)};
    buffer_add(out, mover == COLOR_BLACK ? "B[" : "W[", 2);
    buffer_add(out, move == OTHELLO_PASS ? "PA" : square, 2);
    buffer_add_text(out, details);
    buffer_add_char(out, ']');
}
