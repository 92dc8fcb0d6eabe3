#include "engine/chess/coordinates.h"

#include "engine/chess/generate.h"
#include "engine/letters.h"

#include <string.h>

size_t chess_format_coordinates(const Board *board, Move move, char out[MOVE_TEXT_SIZE]) {
    bool names_landing = move_is_castling(move) && board->variant == VARIANT_STANDARD;
    char *end = letters_write_square(out, move_from(move));
    end = letters_write_square(end, names_landing ? move_castled_king(move) : move_to(move));
    if (move_is_promotion(move)) *end++ = letters_lower(PIECE_LETTERS[move_promoted(move)]);
    *end = '\0';
    return (size_t)(end - out);
}

bool chess_parse_coordinates(const Board *board, const char *text, size_t length, Move *move) {
    char wanted[MOVE_TEXT_SIZE];
    if (length < strlen("e2e4") || length >= sizeof wanted) return false;
    for (size_t i = 0; i < length; i++) wanted[i] = letters_lower(text[i]);
    Move moves[MOVES_MAX];
    int count = chess_legal_moves(board, moves);
    for (int i = 0; i < count; i++) {
        if (letters_read_square(wanted[0], wanted[1]) != move_from(moves[i])) continue;
        char written[MOVE_TEXT_SIZE];
        if (chess_format_coordinates(board, moves[i], written) == length &&
            memcmp(written, wanted, length) == 0) {
            *move = moves[i];
            return true;
        }
    }
    return false;
}
