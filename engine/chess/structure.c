#include "engine/chess/structure.h"

#include <string.h>

/* A square by its name: AT(D, 4). */
#define AT(file, rank) bitboard_of(square_at(FILE_##file, (rank)-1))
#define ON(file) bitboard_file(FILE_##file)

static bool is_isolated(Bitboard pawns) { return (pawns & ON(D)) && !(pawns & (ON(C) | ON(E))); }

static bool are_hanging(Bitboard pawns, Color color) {
    Bitboard fourth = pawns & bitboard_rank_for(color, 3);
    if (!(fourth & ON(D))) return false;
    return ((fourth & ON(C)) && !(pawns & (ON(B) | ON(E)))) ||
           ((fourth & ON(E)) && !(pawns & (ON(C) | ON(F))));
}

static bool is_london(Bitboard white, Bitboard white_bishops) {
    return (white & AT(D, 4)) && (white_bishops & AT(F, 4)) && (white & (AT(C, 2) | AT(C, 3))) &&
           (white & (AT(E, 2) | AT(E, 3)));
}

static bool is_slav(Bitboard white, Bitboard black) {
    return (black & AT(C, 6)) && (black & AT(D, 5)) && (white & AT(C, 4)) && (white & AT(D, 4)) &&
           (white & (AT(E, 2) | AT(E, 3)));
}

static bool is_french(Bitboard white, Bitboard black, Bitboard black_bishops) {
    return (black & AT(E, 6)) && (black & AT(D, 5)) && (black_bishops & (AT(C, 8) | AT(D, 7))) &&
           (white & AT(D, 4)) && (white & (AT(E, 4) | AT(E, 5)));
}

static bool is_caro_kann(Bitboard white, Bitboard black) {
    bool before_exchange = (black & AT(D, 5)) && (white & (AT(E, 4) | AT(E, 5)));
    bool after_exchange = !(black & ON(D)) && !(white & ON(E));
    return (black & AT(C, 6)) && (white & AT(D, 4)) && (before_exchange || after_exchange);
}

static bool is_kings_indian(Bitboard white, Bitboard black, Bitboard black_bishops) {
    return (black & AT(G, 6)) && (black_bishops & AT(G, 7)) && (black & (AT(D, 7) | AT(D, 6))) &&
           (white & AT(C, 4)) && (white & (AT(D, 4) | AT(D, 5)));
}

static bool is_sicilian(Bitboard white, Bitboard black) {
    bool before_exchange = (black & AT(C, 5)) && !(white & AT(D, 5));
    bool after_exchange = !(black & ON(C)) && !(white & ON(D));
    return (white & AT(E, 4)) && (black & (AT(D, 7) | AT(D, 6))) &&
           (before_exchange || after_exchange);
}

static bool is_closed(Bitboard white, Bitboard black) {
    Bitboard blockers = bitboard_forward(COLOR_WHITE, white) & black;
    return (blockers & ON(D)) && (blockers & ON(E));
}

const char *chess_structure(const Board *board) {
    Bitboard white = board_pieces(board, COLOR_WHITE, PIECE_PAWN);
    Bitboard black = board_pieces(board, COLOR_BLACK, PIECE_PAWN);
    Bitboard black_bishops = board_pieces(board, COLOR_BLACK, PIECE_BISHOP);
    if (!((white | black) & (ON(D) | ON(E)))) return "open-center";
    if (is_isolated(white) || is_isolated(black)) return "isolated-queens-pawn";
    if (are_hanging(white, COLOR_WHITE) || are_hanging(black, COLOR_BLACK)) return "hanging-pawns";
    if (is_london(white, board_pieces(board, COLOR_WHITE, PIECE_BISHOP))) return "london-structure";
    if (is_slav(white, black)) return "slav-structure";
    if (is_french(white, black, black_bishops)) return "french-structure";
    if (is_caro_kann(white, black)) return "caro-kann-structure";
    if (is_kings_indian(white, black, black_bishops)) return "kings-indian-structure";
    if (is_sicilian(white, black)) return "sicilian-structure";
    return is_closed(white, black) ? "closed-center" : "unknown";
}

bool chess_structure_belongs_to(const Board *board, Color side) {
    const char *structure = chess_structure(board);
    Bitboard pawns = board_pieces(board, side, PIECE_PAWN);
    if (strcmp(structure, "isolated-queens-pawn") == 0) return is_isolated(pawns);
    if (strcmp(structure, "hanging-pawns") == 0) return are_hanging(pawns, side);
    return side == (strcmp(structure, "london-structure") == 0 ? COLOR_WHITE : COLOR_BLACK);
}
