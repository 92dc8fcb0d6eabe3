#include "engine/othello/notation.h"

#include "base/text.h"
#include "engine/letters.h"
#include "engine/othello/flip.h"

#include <string.h>

static bool is_among(char c, const char *letters) { return c && strchr(letters, letters_upper(c)); }

bool othello_parse_position(const char *text, size_t length, Position *position, Error *err) {
    while (length && (letters_is_space(text[length - 1]) || text[length - 1] == ';')) length--;
    Bitboard black = 0, white = 0;
    size_t count = 0;
    char last = 0;
    for (size_t i = 0; i < length; i++) {
        if (letters_is_space(text[i])) continue;
        last = text[i];
        if ((unsigned char)last >= 0x80)
            return error_input(err,
                               "square %zu is not ASCII, as when a word processor joins dashes; "
                               "write X for Black, O for White and - for an empty one",
                               count + 1);
        if (!is_among(last, "XB*OW-."))
            return error_input(
                err,
                "\"%s\" is not a square; write X for Black, O for White and - for an empty one",
                letters_quote(text + i, 1).text);
        if (count < SQUARE_COUNT && is_among(last, "XB*")) black |= bitboard_of((int)count);
        if (count < SQUARE_COUNT && is_among(last, "OW")) white |= bitboard_of((int)count);
        count++;
    }
    bool has_mover = is_among(last, "XB*OW") &&
                     (count > SQUARE_COUNT || (length > 1 && letters_is_space(text[length - 2])));
    if (count - has_mover != SQUARE_COUNT)
        return error_input(
            err, "it has %zu squares; write all 64, from a1 to h8, then X or O for the mover",
            count - has_mover);
    if (!has_mover) return error_input(err, "it does not say who moves; add a space and X or O");
    if (!(black | white)) return error_input(err, "it has no discs");
    othello_set_up(position, black, white, is_among(last, "OW") ? COLOR_WHITE : COLOR_BLACK);
    return true;
}

size_t othello_format_position(const Position *position, char out[POSITION_TEXT_SIZE]) {
    const OthelloBoard *board = othello_view(position);
    Bitboard black = othello_discs_of(board, COLOR_BLACK),
             white = othello_discs_of(board, COLOR_WHITE);
    for (int square = 0; square < SQUARE_COUNT; square++)
        out[square] = "-XO"[bitboard_has(black, square) + 2 * bitboard_has(white, square)];
    return (size_t)(stpcpy(out + SQUARE_COUNT, board->mover == COLOR_BLACK ? " X" : " O") - out);
}

bool othello_parse_move(const Position *position, const char *text, size_t length, Move *move,
                        Error *err) {
    const OthelloBoard *board = othello_view(position);
    const char *side = letters_of_side(board->mover);
    if (text_spells(text, length, "pass") || text_spells(text, length, "pa") ||
        text_spells(text, length, "--")) {
        *move = OTHELLO_PASS;
        if (discs_moves(board->discs))
            return error_input(err, "%s has a move, and so cannot pass", side);
        return discs_moves(discs_pass(board->discs)) ||
               error_input(err, "the game is over, so %s cannot pass", side);
    }
    int square = length == 2 ? letters_read_square(letters_lower(text[0]), text[1]) : -1;
    if (square < 0)
        return error_input(err, "\"%s\" is not a move; write a square from a1 to h8, or pass",
                           letters_quote(text, length).text);
    *move = (Move)square;
    if (!bitboard_has(discs_empty(board->discs), square))
        return error_input(err, "%.2s is illegal: the square is taken", text);
    return discs_flips(board->discs, square) ||
           error_input(err, "%.2s is illegal for %s: it turns no disc over", text, side);
}

size_t othello_format_move(const Position *position, Move move, char out[MOVE_TEXT_SIZE]) {
    (void)position;
    char *end = move == OTHELLO_PASS ? stpcpy(out, "pass") : letters_write_square(out, move);
    *end = '\0';
    return (size_t)(end - out);
}
