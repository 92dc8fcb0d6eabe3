#include "engine/chess/attacks.h"

AttackTables chess_attack_tables;

static Bitboard square_if_on_board(int file, int rank) {
    bool on_board = file >= 0 && file < 8 && rank >= 0 && rank < 8;
    return on_board ? bitboard_of(square_at(file, rank)) : 0;
}

/* Both ways along one line, as far as the first blocker. */
static Bitboard slide(int square, int file_step, int rank_step, Bitboard blockers) {
    Bitboard reached = 0;
    for (int way = -1; way <= 1; way += 2) {
        for (int distance = way;; distance += way) {
            Bitboard next = square_if_on_board(square_file(square) + distance * file_step,
                                               square_rank(square) + distance * rank_step);
            reached |= next;
            if (!(next & ~blockers)) break;
        }
    }
    return reached;
}

/* The squares at a squared distance: 1 beside, 2 diagonally beside, 5 a knight's move away. */
static Bitboard ring(int square, int squared_distance) {
    Bitboard reached = 0;
    for (int files = -2; files <= 2; files++)
        for (int ranks = -2; ranks <= 2; ranks++)
            if (files * files + ranks * ranks == squared_distance)
                reached |=
                    square_if_on_board(square_file(square) + files, square_rank(square) + ranks);
    return reached;
}

/* `line` passes through `square` but leaves it out. Squares rise in number along any line. */
static Bitboard record_line(int square, Bitboard line) {
    for (Bitboard rest = line; rest;) {
        int other = bitboard_pop(&rest);
        Bitboard span = (bitboard_of(square) - 1) ^ (bitboard_of(other) - 1);
        chess_attack_tables.between[square][other] = line & span & ~bitboard_of(other);
        chess_attack_tables.line[square][other] = line | bitboard_of(square);
    }
    return line;
}

static void fill_square(int square) {
    SquareAttacks *from = &chess_attack_tables.from[square];
    from->rising = record_line(square, slide(square, 1, 1, 0));
    from->falling = record_line(square, slide(square, 1, -1, 0));
    from->bishop = from->rising | from->falling;
    from->rook = record_line(square, slide(square, 1, 0, 0));
    from->rook |= record_line(square, slide(square, 0, 1, 0));
    from->knight = ring(square, 5);
    from->king = ring(square, 1) | ring(square, 2);
    from->pawn[COLOR_WHITE] = attacks_pawns(COLOR_WHITE, bitboard_of(square));
    from->pawn[COLOR_BLACK] = attacks_pawns(COLOR_BLACK, bitboard_of(square));
}

/* `inner` has a bit for each of a line's six inner squares. */
static void fill_sliders(unsigned inner) {
    Bitboard on_rank = (Bitboard)inner << 1;
    Bitboard on_file = 0;
    for (Bitboard rest = on_rank; rest;) on_file |= bitboard_of(square_at(0, bitboard_pop(&rest)));
    for (int place = 0; place < 8; place++) {
        chess_attack_tables.across[place][attacks_across_index(on_rank)] =
            slide(square_at(place, 0), 1, 0, on_rank) * bitboard_file(FILE_A);
        chess_attack_tables.along[place][attacks_along_index(on_file)] =
            slide(square_at(0, place), 0, 1, on_file);
    }
}

__attribute__((constructor)) static void fill_tables(void) {
    for (int square = 0; square < SQUARE_COUNT; square++) fill_square(square);
    for (unsigned inner = 0; inner < 64; inner++) fill_sliders(inner);
}
