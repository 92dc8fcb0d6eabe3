#include "engine/chess/san.h"

#include "base/buffer.h"
#include "engine/chess/coordinates.h"
#include "engine/chess/fen.h"
#include "engine/chess/generate.h"
#include "engine/letters.h"

enum { TYPED_BYTES_MAX = 32 };

/* A move's text in ASCII. The steps of reading it take characters off both ends. */
typedef struct {
    char text[TYPED_BYTES_MAX];
    size_t start;
    size_t end;
} Token;

typedef enum { CASTLING_NONE, CASTLING_SHORT, CASTLING_LONG } Castling;

/* What the text says of the move. */
typedef struct {
    Castling castling; /* If there is one, nothing else is said. */
    Piece piece;       /* PIECE_NONE if it may be any. */
    Piece promoted;    /* PIECE_NONE if it may be any, or none. */
    Bitboard origins;
    int to;
} Pattern;

/* What typesetters put in place of ASCII. */
static const struct {
    const char *symbol;
    char plain;
} SYMBOLS[] = {
    {"♔", 'K'},
    {"♕", 'Q'},
    {"♖", 'R'},
    {"♗", 'B'},
    {"♘", 'N'},
    {"♙", 'P'},
    {"♚", 'K'},
    {"♛", 'Q'},
    {"♜", 'R'},
    {"♝", 'B'},
    {"♞", 'N'},
    {"♟", 'P'},
    {"×", 'x'},
    {"†", '+'},
    {"‡", '#'},
    {"‐", '-'},
    {"‑", '-'},
    {"–", '-'},
    {"—", '-'},
    {"−", '-'},
    {"±", '!'},
    {"∓", '!'},
    {"⩲", '!'},
    {"⩱", '!'},
    {"∞", '!'},
    /* These choose between a figurine's plain and coloured forms. */
    {"\uFE0E", ' '},
    {"\uFE0F", ' '},
};

/* Takes one character from `text`, and returns how many bytes it had; 0 if it is none of ours. */
static size_t read_character(const char *text, size_t length, char *plain) {
    *plain = *text;
    if ((unsigned char)*text < 0x80) return *text != '\0';
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++) {
        size_t size = strlen(SYMBOLS[i].symbol);
        *plain = SYMBOLS[i].plain;
        if (size <= length && memcmp(text, SYMBOLS[i].symbol, size) == 0) return size;
    }
    return 0;
}

static bool read_token(const char *text, size_t length, Token *token) {
    if (length > TYPED_BYTES_MAX) return false;
    for (size_t at = 0, size = 0; at < length; at += size) {
        char plain = 0;
        size = read_character(text + at, length - at, &plain);
        if (!size) return false;
        if (!letters_is_space(plain)) token->text[token->end++] = plain;
    }
    return true;
}

/* NUL when nothing is left. */
static char last_of(const Token *token) {
    return (char)(token->end > token->start ? token->text[token->end - 1] : '\0');
}

static bool drop_one_of(Token *token, const char *characters) {
    bool found = last_of(token) && strchr(characters, last_of(token));
    token->end -= found;
    return found;
}

static bool drop_word(Token *token, const char *word) {
    size_t length = strlen(word);
    bool found = token->end - token->start >= length &&
                 memcmp(token->text + token->end - length, word, length) == 0;
    if (found) token->end -= length;
    return found;
}

static bool drop_remark(Token *token) {
    static const char *const WORDS[] = {"+/-", "-/+", "+/=",  "=/+", "+-", "-+",
                                        "+=",  "=+",  "e.p.", "e.p", "ep"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (drop_word(token, WORDS[i])) return true;
    return drop_one_of(token, "+#!?");
}

static Castling read_castling(Token token) {
    int rings = 0;
    while (drop_one_of(&token, "O0o")) {
        rings++;
        if (token.end > 1) drop_one_of(&token, "-");
    }
    if (last_of(&token)) return CASTLING_NONE;
    return rings == 2 ? CASTLING_SHORT : rings == 3 ? CASTLING_LONG : CASTLING_NONE;
}

/* =Q, Q, /Q or (Q). */
static Piece read_promotion(Token *token) {
    Token rest = *token;
    drop_one_of(&rest, ")");
    Piece piece = piece_of_letter(last_of(&rest));
    if (piece == PIECE_NONE) return piece;
    token->end = rest.end - 1;
    drop_one_of(token, "=/(");
    return piece;
}

/* A small b is always the b-file, so that a pawn's illegal capture is never read as a bishop's. */
static Piece read_piece(Token *token) {
    bool is_file = !last_of(token) || token->text[token->start] == 'b';
    Piece piece = is_file ? PIECE_NONE : piece_of_letter(token->text[token->start]);
    token->start += piece != PIECE_NONE;
    return piece;
}

static bool read_pattern(Token token, Pattern *pattern) {
    while (drop_remark(&token)) continue;
    *pattern = (Pattern){.castling = read_castling(token), .origins = BITBOARD_ALL};
    if (pattern->castling != CASTLING_NONE) return true;

    pattern->promoted = read_promotion(&token);
    if (token.end < 2) return false;
    token.end -= 2;
    pattern->to = letters_read_square(token.text[token.end], token.text[token.end + 1]);
    if (pattern->to < 0) return false;

    bool captures = drop_one_of(&token, "xX:");
    if (!captures) drop_one_of(&token, "-");
    pattern->piece = read_piece(&token);
    if (letters_is_rank(last_of(&token)))
        pattern->origins &= bitboard_rank(token.text[--token.end] - '1');
    bool names_file = letters_is_file(last_of(&token));
    if (names_file) pattern->origins &= bitboard_file(token.text[--token.end] - 'a');

    if (pattern->piece == PIECE_NONE && bitboard_has_several(pattern->origins))
        pattern->piece = PIECE_PAWN;
    if (pattern->piece == PIECE_PAWN && !names_file && !captures)
        pattern->origins &= bitboard_file(square_file(pattern->to));
    return !last_of(&token);
}

/* Castling may be written as the king's move from its named square: on to its rook, or to where it
 * lands, if that is further than a king's step. */
static bool castling_matches(const Pattern *pattern, Move move) {
    if (bitboard_has_several(pattern->origins)) return false;
    int landing = move_castled_king(move);
    return pattern->to == move_to(move) ||
           (pattern->to == landing && attacks_between(move_from(move), landing));
}

static bool matches(const Board *board, const Pattern *pattern, Move move) {
    if (pattern->castling != CASTLING_NONE)
        return move_is_castling(move) &&
               move_castles_short(move) == (pattern->castling == CASTLING_SHORT);
    if (move_is_castling(move) ? !castling_matches(pattern, move) : move_to(move) != pattern->to)
        return false;
    Piece promoted = move_is_promotion(move) ? move_promoted(move) : PIECE_NONE;
    return bitboard_has(pattern->origins, move_from(move)) &&
           (pattern->piece == PIECE_NONE ||
            pattern->piece == board_piece_at(board, move_from(move))) &&
           (pattern->promoted == PIECE_NONE || pattern->promoted == promoted);
}

static bool refuse_illegal(const Board *board, const Quote *quote, Error *err) {
    char fen[POSITION_TEXT_SIZE];
    chess_format_fen(board, fen);
    return error_input(err, "illegal move %s; write a move that %s can play in %s", quote->text,
                       letters_of_side(board_mover(board)), fen);
}

static bool refuse_ambiguous(const Board *board, const Quote *quote, const Move *moves, int count,
                             Error *err) {
    Buffer choices = {0};
    for (int i = 0; i < count; i++) {
        char san[MOVE_TEXT_SIZE];
        chess_format_san(board, moves[i], san);
        buffer_add_format(&choices, "%s%s", i == 0 ? "" : i == count - 1 ? " or " : ", ", san);
    }
    error_input(err, "ambiguous move %s; write %s", quote->text, buffer_text(&choices));
    buffer_free(&choices);
    return false;
}

/* The pieces that could be meant by `Nf3`, `Nxf3`, `e4` or `exd5`; none for any other form. */
static Bitboard usual_origins(const Board *board, const char *text, size_t length, int to) {
    Color us = board_mover(board);
    if (length == 2) return board_pieces(board, us, PIECE_PAWN) & bitboard_file(square_file(to));
    if (length > 4 || (length == 4 && text[1] != 'x')) return 0;
    if (letters_is_file(*text))
        return length == 4 ? board_pieces(board, us, PIECE_PAWN) & bitboard_file(*text - 'a') : 0;
    Piece piece = piece_of_letter(*text);
    if (piece == PIECE_NONE || piece == PIECE_PAWN) return 0;
    return board_pieces(board, us, piece) & attacks_piece(piece, to, board_occupied(board));
}

/* Nine moves in ten have one of those forms, and are found without listing the legal moves. */
static bool parse_usual(const Board *board, const char *text, size_t length, Move *move) {
    length -= length && (text[length - 1] == '+' || text[length - 1] == '#');
    int to = length >= 2 ? letters_read_square(text[length - 2], text[length - 1]) : -1;
    if (to < 0) return false;
    int count = 0;
    for (Bitboard rest = usual_origins(board, text, length, to); rest; rest &= rest - 1) {
        Move candidate = move_make(bitboard_first(rest), to, MOVE_PLAIN);
        if (!chess_is_legal(board, candidate)) continue;
        *move = candidate;
        count++;
    }
    return count == 1;
}

bool chess_parse_san(const Board *board, const char *text, size_t length, Move *move, Error *err) {
    if (parse_usual(board, text, length, move)) return true;
    Token token = {0};
    Pattern pattern;
    if (!read_token(text, length, &token) || !read_pattern(token, &pattern)) {
        /* In capitals, coordinates fit no pattern. */
        if (chess_parse_coordinates(board, text, length, move)) return true;
        Quote quote = letters_quote(text, length);
        return error_input(err,
                           "unreadable move \"%s\"; write SAN with English piece letters, such as "
                           "Nf3, or coordinates, such as g1f3",
                           quote.text);
    }
    Move moves[MOVES_MAX];
    int legal_count = chess_legal_moves(board, moves);
    /* P is the knight in Dutch, so Pf3 must not pass for f3 where Nf3 can be played. */
    Pattern in_dutch = pattern;
    in_dutch.piece = PIECE_KNIGHT;
    if (pattern.origins == bitboard_file(square_file(pattern.to))) in_dutch.origins = BITBOARD_ALL;
    int count = 0, dutch_count = 0;
    for (int i = 0; i < legal_count; i++) {
        bool is_dutch = *text == 'P' && matches(board, &in_dutch, moves[i]);
        dutch_count += is_dutch;
        if (is_dutch || matches(board, &pattern, moves[i])) moves[count++] = moves[i];
    }
    if (count == dutch_count) count = 0;
    if (count == 1) {
        *move = moves[0];
        return true;
    }
    Quote quote = letters_quote(text, length);
    return count ? refuse_ambiguous(board, &quote, moves, count, err)
                 : refuse_illegal(board, &quote, err);
}
