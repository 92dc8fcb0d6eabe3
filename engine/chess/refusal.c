#include "engine/chess/refusal.h"

#include "engine/chess/generate.h"
#include "engine/chess/safety.h"
#include "engine/chess/san.h"

#include <string.h>

enum { TYPED_SIZE = 32 };

static const char *const NAMES[PIECE_COUNT] = {"pawn", "knight", "bishop", "rook", "queen", "king"};

typedef struct {
    char text[3];
} SquareName;

static SquareName name_of(int square) {
    return (SquareName){{letters_of_file(square), letters_of_rank(square), '\0'}};
}

/* Where the piece could go if its king's safety did not count. `occupied` is what blocks it. */
static Bitboard reach_of(const Board *board, int from, Bitboard occupied) {
    Color us = board_mover(board);
    Piece piece = board_piece_at(board, from);
    if (piece != PIECE_PAWN) return attacks_piece(piece, from, occupied);
    Bitboard steps = bitboard_forward(us, bitboard_of(from)) & ~occupied;
    if (square_rank(from) == (us == COLOR_WHITE ? 1 : 6))
        steps |= bitboard_forward(us, steps) & ~occupied;
    Bitboard prey = board->colors[color_other(us)];
    if (board->en_passant) prey |= bitboard_of(board->en_passant);
    return steps | (attacks_pawn(us, from) & prey);
}

static Bitboard landings_of(const Board *board, int from) {
    return reach_of(board, from, board_occupied(board)) & ~board->colors[board_mover(board)];
}

static bool refuse_castling(const Board *board, bool is_short, Error *err) {
    Color us = board_mover(board);
    int king = board_king(board, us);
    Bitboard below = bitboard_of(king) - 1;
    Bitboard rooks = board_castling_rooks(board, us) & (is_short ? ~below : below);
    if (!rooks)
        return error_input(err, "%s has lost the right to castle on that side",
                           letters_of_side(us));
    if (board->checkers) return error_input(err, "the king cannot castle out of check");
    Move move = move_make(king, bitboard_first(rooks), MOVE_CASTLING);
    if (!safety_castling_is_open(board, move) && !(board->pinned & rooks))
        return error_input(err, "the king cannot castle: a piece is in the way");
    return error_input(err, "the king cannot castle through or into check");
}

static bool looks_like_castling(const Board *board, int from, int to) {
    int home_rank = board_mover(board) == COLOR_WHITE ? 0 : 7;
    if (board_piece_at(board, from) != PIECE_KING || square_rank(from) != home_rank ||
        square_rank(to) != home_rank)
        return false;
    return bitboard_has(board_pieces(board, board_mover(board), PIECE_ROOK), to) ||
           (attacks_between(from, to) && (square_file(to) == FILE_G || square_file(to) == FILE_C));
}

static bool refuse_piece(const Board *board, int from, Error *err) {
    const char *why = !landings_of(board, from) ? "it is blocked"
                      : board_piece_at(board, from) == PIECE_KING
                          ? "it would be in check"
                          : "that would leave the king in check";
    return error_input(err, "the %s on %s cannot move: %s", NAMES[board_piece_at(board, from)],
                       name_of(from).text, why);
}

/* A board forgets a double step that cannot legally be answered, so the pawns alone must tell. */
static const char *why_no_capture(const Board *board, int from, int to) {
    Color us = board_mover(board);
    Bitboard their_pawns = board_pieces(board, color_other(us), PIECE_PAWN);
    if (square_rank(to) != (us == COLOR_WHITE ? 5 : 2) ||
        !bitboard_has(their_pawns, to - square_step(us)))
        return "there is nothing to capture";
    return bitboard_has(safety_en_passant_capturers(board, us, to), from)
               ? "en passant must follow a double step at once"
               : "that would leave the king in check";
}

static const char *obstacle(const Board *board, int from, int to) {
    Color us = board_mover(board);
    Piece piece = board_piece_at(board, from);
    if (bitboard_has(landings_of(board, from), to))
        return piece == PIECE_KING ? "it would be in check" : "that would leave the king in check";
    if (bitboard_has(board->colors[us], to)) return "your own piece is there";
    if (bitboard_has(reach_of(board, from, 0), to)) return "a piece is in the way";
    if (piece == PIECE_PAWN && bitboard_has(attacks_pawn(us, from), to))
        return why_no_capture(board, from, to);
    return "it does not move that way";
}

static bool refuse(const Board *board, int from, int to, Error *err) {
    Color us = board_mover(board);
    Piece piece = board_piece_at(board, from);
    if (piece == PIECE_NONE) return error_input(err, "there is no piece on %s", name_of(from).text);
    if (board_color_at(board, from) != us)
        return error_input(err, "the %s on %s is %s's, and %s is to move", NAMES[piece],
                           name_of(from).text, letters_of_side(color_other(us)),
                           letters_of_side(us));
    if (to < 0) return refuse_piece(board, from, err);
    if (looks_like_castling(board, from, to)) return refuse_castling(board, to > from, err);
    return error_input(err, "the %s on %s cannot go to %s: %s", NAMES[piece], name_of(from).text,
                       name_of(to).text, obstacle(board, from, to));
}

void chess_explain_refusal(const Board *board, int from, int to, Error *err) {
    refuse(board, from, to, err);
}

/* What a typed move was meant to do. */
typedef struct {
    Piece piece; /* PIECE_NONE if its square alone names it. */
    Bitboard origins;
    int to;
    bool promotes;
} Aim;

/* `word` has only the letters and digits that name something. */
static bool read_aim(const char *word, bool captures, Aim *aim) {
    size_t length = strlen(word);
    *aim = (Aim){.piece = PIECE_NONE, .origins = BITBOARD_ALL};
    aim->promotes = length > 2 && piece_of_letter(word[length - 1]) != PIECE_NONE;
    length -= aim->promotes;
    if (length < 2) return false;
    const char *end = word + length - 2;
    aim->to = letters_read_square(letters_lower(end[0]), end[1]);
    if (word < end && *word != 'b') aim->piece = piece_of_letter(*word);
    word += aim->piece != PIECE_NONE;
    bool names_file = word < end && letters_is_file(letters_lower(*word));
    if (names_file) aim->origins &= bitboard_file(letters_lower(*word++) - 'a');
    if (word < end && letters_is_rank(*word)) aim->origins &= bitboard_rank(*word++ - '1');
    if (aim->to < 0 || word != end) return false;
    if (aim->piece == PIECE_NONE && bitboard_has_several(aim->origins)) aim->piece = PIECE_PAWN;
    if (aim->piece == PIECE_PAWN && !names_file && !captures)
        aim->origins &= bitboard_file(square_file(aim->to));
    return true;
}

/* Of the pieces that may be meant, those that come nearest to making the move. */
static Bitboard likeliest(const Board *board, Bitboard pieces, int to) {
    Bitboard able = 0, blocked = 0;
    for (Bitboard rest = pieces; rest;) {
        int from = bitboard_pop(&rest);
        if (bitboard_has(landings_of(board, from), to)) able |= bitboard_of(from);
        if (bitboard_has(reach_of(board, from, 0), to)) blocked |= bitboard_of(from);
    }
    return able ? able : blocked ? blocked : bitboard_has_several(pieces) ? 0 : pieces;
}

/* Leaves `err` alone if the move is legal but for being ambiguous. */
static bool refuse_aim(const Board *board, const Aim *aim, Error *err) {
    Color us = board_mover(board);
    Bitboard pieces = aim->origins;
    if (aim->piece != PIECE_NONE) pieces &= board_pieces(board, us, aim->piece);
    Move moves[MOVES_MAX];
    for (int i = chess_legal_moves(board, moves); i--;) {
        if (!bitboard_has(pieces, move_from(moves[i])) || move_to(moves[i]) != aim->to) continue;
        if (move_is_castling(moves[i])) return error_input(err, "to castle, type O-O or O-O-O");
        if (!aim->promotes) return false;
        return error_input(err, move_is_promotion(moves[i])
                                    ? "a pawn becomes a queen, rook, bishop or knight"
                                    : "only a pawn that reaches the last rank is promoted");
    }
    if (aim->piece == PIECE_NONE) return refuse(board, bitboard_first(pieces), aim->to, err);
    pieces = likeliest(board, pieces, aim->to);
    if (pieces) return refuse(board, bitboard_first(pieces), aim->to, err);
    return error_input(err, "no %s of %s's can go to %s%s", NAMES[aim->piece], letters_of_side(us),
                       name_of(aim->to).text,
                       aim->origins == BITBOARD_ALL || aim->piece == PIECE_PAWN ? ""
                                                                                : " from there");
}

static bool refuse_typed(const Board *board, const char *text, Error *err) {
    char word[TYPED_SIZE] = {0};
    size_t length = 0;
    for (const char *c = text; *c && length < TYPED_SIZE - 1; c++)
        if (!strchr("xX:-=+#!? ", *c)) word[length++] = *c;
    if ((length == 2 || length == 3) && strspn(word, "Oo0") == length)
        return refuse_castling(board, length == 2, err);
    Aim aim;
    if (read_aim(word, strpbrk(text, "xX:"), &aim)) return refuse_aim(board, &aim, err);
    return error_input(err, "\"%s\" is not a move; type one such as e4, Nf3, g1f3 or O-O",
                       letters_quote(text, strlen(text)).text);
}

/* The text with its first letter as it is meant: b is a bishop unless a pawn of that file is the
 * likelier reading, and a capital that is no piece's is a file. */
static void respell(const Board *board, const char *text, char out[TYPED_SIZE]) {
    size_t length = strlen(text);
    memcpy(out, text, length + 1);
    for (size_t i = 0; i < length; i++) {
        bool is_file = letters_is_rank(text[i + 1]) || piece_of_letter(text[i]) == PIECE_NONE;
        if (is_file && letters_is_file(letters_lower(text[i]))) out[i] = letters_lower(text[i]);
    }
    if (length < 3 || *out != 'b' || letters_is_rank(out[1])) return;
    const char *target = out + 1 + (letters_lower(out[1]) == 'x');
    int to = *target ? letters_read_square(target[0], target[1]) : -1;
    if (to < 0) return;
    Color us = board_mover(board);
    Bitboard pawns = board_pieces(board, us, PIECE_PAWN) & bitboard_file(FILE_B) &
                     attacks_pawn(color_other(us), to);
    if (!pawns || !bitboard_has(landings_of(board, bitboard_first(pawns)), to)) *out = 'B';
}

bool chess_read_typed(const Board *board, const char *text, Move *move, Error *err) {
    size_t length = strlen(text);
    if (length >= TYPED_SIZE) return chess_parse_san(board, text, length, move, err);
    if (*text != 'b' && chess_parse_san(board, text, length, move, err)) return true;
    char meant[TYPED_SIZE];
    respell(board, text, meant);
    return chess_parse_san(board, meant, length, move, err) || refuse_typed(board, meant, err);
}
