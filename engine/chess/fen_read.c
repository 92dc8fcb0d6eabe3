#include "engine/chess/fen.h"

#include "engine/chess/setup.h"
#include "engine/letters.h"
#include "engine/word.h"

enum {
    FIELD_PLACEMENT,
    FIELD_MOVER,
    FIELD_CASTLING,
    FIELD_EN_PASSANT,
    FIELD_QUIET_PLIES,
    FIELD_MOVE_NUMBER,
    FIELD_SPARE,
    FIELD_COUNT
};

/* Fields that are missing stay empty. */
static void split(const char *text, size_t length, Word fields[FIELD_COUNT]) {
    size_t at = 0;
    for (int i = 0; i < FIELD_COUNT; i++) {
        while (at < length && letters_is_space(text[at])) at++;
        size_t start = at;
        while (at < length && !letters_is_space(text[at])) at++;
        fields[i] = (Word){text + start, at - start};
    }
}

static bool is_just(Word field, char c) { return field.length == 1 && *field.text == c; }

static bool refuse_field(Word field, const char *name, const char *remedy, Error *err) {
    Quote quote = letters_quote(field.text, field.length);
    return error_input(err, "%s is \"%s\"; %s", name, quote.text, remedy);
}

/* Reads as far as the next slash. Pieces beyond the board are counted, and not put down. */
static bool read_rank(Word *rest, int rank, Board *board, size_t *width, Error *err) {
    for (*width = 0; rest->length && *rest->text != '/'; rest->text++, rest->length--) {
        char c = *rest->text;
        if (c >= '1' && c <= '9') {
            *width += (size_t)(c - '0');
            continue;
        }
        Piece piece = piece_of_letter(c);
        if (piece == PIECE_NONE) {
            Quote quote = letters_quote(rest->text, 1);
            return error_input(err,
                               "unknown piece \"%s\" on rank %d; use PNBRQK for White, pnbrqk for "
                               "Black and 1 to 8 for empty squares",
                               quote.text, rank + 1);
        }
        Color color = c == PIECE_LETTERS[piece] ? COLOR_WHITE : COLOR_BLACK;
        if (*width < 8) chess_setup_put(board, color, piece, square_at((int)*width, rank));
        ++*width;
    }
    return true;
}

static bool read_placement(const Word fields[FIELD_COUNT], Board *board, Error *err) {
    Word rest = fields[FIELD_PLACEMENT];
    size_t rank_count = 1;
    for (size_t i = 0; i < rest.length; i++) rank_count += rest.text[i] == '/';
    if (rank_count == 1)
        return refuse_field(rest, "the position", "write a FEN, such as " FEN_START, err);
    if (rank_count < 8 && !fields[FIELD_MOVER].length)
        return error_input(err, "the FEN ends inside the placement field; write all 8 ranks, the "
                                "side to move, the castling rights and the en passant square");
    if (rank_count != 8)
        return error_input(err, "the FEN has %zu ranks; write 8, with / between them", rank_count);
    for (int rank = 7; rank >= 0; rank--) {
        size_t width = 0;
        if (!read_rank(&rest, rank, board, &width, err)) return false;
        if (width != 8)
            return error_input(err,
                               "rank %d has %zu squares; make its pieces and digits add up to 8",
                               rank + 1, width);
        if (rest.length) rest = (Word){rest.text + 1, rest.length - 1};
    }
    return true;
}

/* The limit on promotions is what keeps MOVES_MAX safe: the record with such an army is 218. */
static bool check_army(const Board *board, Color color, Error *err) {
    static const int AT_START[PIECE_KING] = {0, 2, 2, 2, 1};
    const char *name = COLOR_NAMES[color];
    int kings = bitboard_count(board_pieces(board, color, PIECE_KING));
    if (kings == 0) return error_input(err, "no %s king; give each side one", name);
    if (kings > 1) return error_input(err, "%d %s kings; give each side one", kings, name);

    Bitboard stranded = board_pieces(board, color, PIECE_PAWN) & BITBOARD_BACK_RANKS;
    if (stranded) {
        int square = bitboard_first(stranded);
        return error_input(err, "a %s pawn on %c%c; keep pawns on ranks 2 to 7", name,
                           letters_of_file(square), letters_of_rank(square));
    }
    int pawns_used = 0;
    for (Piece piece = PIECE_PAWN; piece < PIECE_KING; piece++) {
        int extra = bitboard_count(board_pieces(board, color, piece)) - AT_START[piece];
        if (extra > 0) pawns_used += extra;
    }
    if (pawns_used > 8)
        return error_input(err, "%d %s pawns and promoted pieces; give each side 8 at most",
                           pawns_used, name);
    return true;
}

static bool read_mover(Word field, Board *board, Error *err) {
    bool is_black = is_just(field, 'b') || is_just(field, 'B');
    if (!is_black && !is_just(field, 'w') && !is_just(field, 'W'))
        return refuse_field(field, "the side to move", "write w or b", err);
    board->mover = is_black ? COLOR_BLACK : COLOR_WHITE;
    return true;
}

static bool check_checks(const Board *board, Error *err) {
    Color us = board_mover(board);
    Color them = color_other(us);
    Bitboard occupied = board_occupied(board);
    if (board_attackers(board, board_king(board, them), occupied) & board->colors[us])
        return error_input(err,
                           "the %s king is in check with %s to move; change the side to move or "
                           "the pieces",
                           COLOR_NAMES[them], letters_of_side(us));
    int checks = bitboard_count(board_attackers(board, board_king(board, us), occupied) &
                                board->colors[them]);
    if (checks > 2)
        return error_input(err, "the %s king is in check from %d pieces; no move gives more than 2",
                           COLOR_NAMES[us], checks);
    return true;
}

/* The squares of the home rank on one side of the king. */
static Bitboard wing_of(int king, bool is_short) {
    Bitboard below = bitboard_of(king) - 1;
    return bitboard_rank(square_rank(king)) & (is_short ? ~below : below) & ~bitboard_of(king);
}

/* K and Q mean the outermost rook on their side of the king (X-FEN); A to H name a file. */
static bool read_castling_right(char letter, Board *board, Error *err) {
    char small = letters_lower(letter);
    Color color = small == letter ? COLOR_BLACK : COLOR_WHITE;
    int king = board_king(board, color);
    int file = small == 'k' ? FILE_H : small == 'q' ? FILE_A : small - 'a';
    int named = square_for(color, square_at(file, 0));
    if (square_rank(king) != square_rank(named))
        return error_input(err, "castling right %c with the king off rank %c; remove the right",
                           letter, letters_of_rank(named));

    bool is_short = letters_is_file(small) ? named > king : small == 'k';
    Bitboard wing = wing_of(king, is_short);
    Bitboard rooks = board_pieces(board, color, PIECE_ROOK) & wing;
    if (letters_is_file(small)) rooks &= bitboard_of(named);
    if (!rooks)
        return error_input(err, "castling right %c with no rook on %c%c; remove the right", letter,
                           letters_of_file(named), letters_of_rank(named));
    if (board_castling_rooks(board, color) & wing)
        return error_input(err, "castling right %c is the second on its side of the king; keep one",
                           letter);

    int rook = is_short ? bitboard_last(rooks) : bitboard_first(rooks);
    bool is_usual =
        square_file(king) == FILE_E && square_file(rook) == (is_short ? FILE_H : FILE_A);
    if (board->variant == VARIANT_STANDARD && !is_usual)
        return error_input(err,
                           "castling right %c with the king on %c%c and the rook on %c%c; use the "
                           "game chess960, or remove the right",
                           letter, letters_of_file(king), letters_of_rank(king),
                           letters_of_file(rook), letters_of_rank(rook));
    board->castling |= (uint16_t)(1U << (8 * (int)color + square_file(rook)));
    return true;
}

static bool read_castling(Word field, Board *board, Error *err) {
    if (is_just(field, '-')) return true;
    for (size_t i = 0; i < field.length; i++) {
        char small = letters_lower(field.text[i]);
        if (small != 'k' && small != 'q' && !letters_is_file(small))
            return refuse_field(field, "the castling field",
                                "write some of KQkq, the files of the rooks, or -", err);
        if (!read_castling_right(field.text[i], board, err)) return false;
    }
    return true;
}

static bool read_en_passant(Word field, const Board *board, int *passed_square, Error *err) {
    if (is_just(field, '-')) return true;
    Color us = board_mover(board);
    int square = field.length == 2 ? letters_read_square(field.text[0], field.text[1]) : -1;
    if (square < 0 || !bitboard_has(bitboard_rank_for(us, 5), square))
        return refuse_field(field, "the en passant square",
                            us == COLOR_WHITE ? "with White to move, write one on rank 6, or -"
                                              : "with Black to move, write one on rank 3, or -",
                            err);
    if (!bitboard_has(board_pieces(board, color_other(us), PIECE_PAWN), square - square_step(us)))
        return error_input(err, "en passant square %.2s with no pawn in front of it; write -",
                           field.text);
    if (board_occupied(board) & (bitboard_of(square) | bitboard_of(square + square_step(us))))
        return error_input(err, "en passant square %.2s with a piece on or behind it; write -",
                           field.text);
    *passed_square = square;
    return true;
}

/* A missing field reads as 0. */
static bool read_counter(Word field, const char *name, int most, int *value, Error *err) {
    *value = 0;
    for (size_t i = 0; i < field.length; i++) {
        char c = field.text[i];
        *value = c >= '0' && c <= '9' ? *value * 10 + (c - '0') : most + 1;
        if (*value > most) {
            Quote quote = letters_quote(field.text, field.length);
            return error_input(err, "%s is \"%s\"; write a whole number up to %d", name, quote.text,
                               most);
        }
    }
    return true;
}

static bool read_counters(const Word fields[FIELD_COUNT], Board *board, Error *err) {
    int quiet_plies = 0;
    int move_number = 0;
    if (!read_counter(fields[FIELD_QUIET_PLIES], "the halfmove clock", FEN_QUIET_PLIES_MAX,
                      &quiet_plies, err) ||
        !read_counter(fields[FIELD_MOVE_NUMBER], "the move number", FEN_MOVE_NUMBER_MAX,
                      &move_number, err))
        return false;
    board->quiet_plies = (uint8_t)quiet_plies;
    /* Many programs write 0 for a move number that they do not know. */
    board->move_number = (uint16_t)(move_number ? move_number : 1);
    return true;
}

static bool check_field_count(const Word fields[FIELD_COUNT], Error *err) {
    static const char *const NAMES[] = {[FIELD_MOVER] = "side to move; add w or b",
                                        [FIELD_CASTLING] = "castling field; add one, or -",
                                        [FIELD_EN_PASSANT] = "en passant square; add one, or -"};
    for (int i = FIELD_MOVER; i <= FIELD_EN_PASSANT; i++)
        if (!fields[i].length) return error_input(err, "the FEN ends before the %s", NAMES[i]);
    return !fields[FIELD_SPARE].length ||
           refuse_field(fields[FIELD_SPARE], "the FEN's seventh field", "write 6 at most", err);
}

bool chess_parse_fen(Variant variant, const char *text, size_t length, Board *board, Error *err) {
    Word fields[FIELD_COUNT];
    split(text, length, fields);
    Board read;
    chess_setup_clear(&read, variant);
    int passed_square = 0;
    if (!read_placement(fields, &read, err) || !check_field_count(fields, err) ||
        !check_army(&read, COLOR_WHITE, err) || !check_army(&read, COLOR_BLACK, err) ||
        !read_mover(fields[FIELD_MOVER], &read, err) || !check_checks(&read, err) ||
        !read_castling(fields[FIELD_CASTLING], &read, err) ||
        !read_en_passant(fields[FIELD_EN_PASSANT], &read, &passed_square, err) ||
        !read_counters(fields, &read, err))
        return false;
    chess_setup_finish(&read, passed_square);
    *board = read;
    return true;
}
