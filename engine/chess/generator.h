/* The one move generator, inline, so that each use of it is compiled for its own colour and its own
 * purpose: listing moves, only counting them, or picking one out. generate.h states the order. */
#pragma once

#include "engine/chess/safety.h"
#include "engine/cpu.h"

#include <string.h>

typedef Move EightMoves __attribute__((vector_size(8 * sizeof(Move))));

/* By a row, which is the eight squares of one line as a byte: the places that are set, lowest
 * first, and how many. */
typedef struct {
    EightMoves places[256];
    uint8_t count[256];
} RowTables;

extern RowTables chess_row_tables; /* Filled before main. */

typedef enum {
    GENERATE_ALL,
    GENERATE_TACTICAL,
    GENERATE_QUIET,
    GENERATE_COUNT,
    GENERATE_PICK
} Purpose;

typedef struct {
    const Board *board;
    Color us;
    Purpose purpose;
    Move *out; /* Not used to count or to pick. */
    size_t count;
    size_t place; /* For GENERATE_PICK: of the move that is wanted, in the list that is not made. */
    int picked;
} Generator;

/* The square that has `n` others of the set below it. If there is none, the result is of no use. */
ALWAYS_INLINE int generator_nth_square(Bitboard set, size_t n) {
    n &= 7; /* No group of moves is larger. */
#if defined(__x86_64__)
    /* The intrinsic would not compile into the plain copy of a caller. */
    if (!RARELY(!cpu_is_fast())) {
        __asm__ volatile("pdep %2, %1, %0" : "=r"(set) : "r"(UINT64_C(1) << n), "r"(set));
        n = 0;
    }
#endif
    for (; n; n--) set &= set - 1;
    return bitboard_first(set | bitboard_of(SQUARE_COUNT - 1));
}

/* Each group that starts at or before the wanted place offers a move, so the last offer stands. A
 * mask does the choosing, for a branch would be a guess. */
ALWAYS_INLINE void generator_offer(Generator *generator, int move) {
    int mask = -(generator->count <= generator->place);
    __asm__("" : "+r"(mask)); /* Or the compiler makes a branch of it again. */
    generator->picked ^= (generator->picked ^ move) & mask;
}

ALWAYS_INLINE void generator_add(Generator *generator, Move move) {
    if (generator->purpose == GENERATE_PICK)
        generator_offer(generator, move);
    else if (generator->purpose != GENERATE_COUNT)
        generator->out[generator->count] = move;
    generator->count++;
}

/* Whether moves are written eight at a time, wanted or not. That is quicker than a loop whose
 * length the processor has to guess, unless there is seldom any. */
ALWAYS_INLINE bool generator_writes_rows(const Generator *generator) {
    return generator->purpose == GENERATE_ALL || generator->purpose == GENERATE_QUIET;
}

/* Adds `first + place * stride` for each place that is set in `row`. */
ALWAYS_INLINE void generator_add_row(Generator *generator, uint8_t row, int first, int stride) {
    if (generator->purpose == GENERATE_PICK) {
        size_t n = (generator->place - generator->count) & 7;
        generator_offer(generator, first + chess_row_tables.places[row][n] * stride);
    } else {
        EightMoves moves = chess_row_tables.places[row] * (Move)stride + (Move)first;
        memcpy(generator->out + generator->count, &moves, sizeof moves);
    }
    generator->count += chess_row_tables.count[row];
}

/* Adds `first + square * stride` for each of `squares`, which lie within `rank_count` ranks from
 * `lowest` up. */
ALWAYS_INLINE void generator_add_ranks(Generator *generator, Bitboard squares, int lowest,
                                       int rank_count, int first, int stride) {
    if (generator->purpose == GENERATE_COUNT) {
        generator->count += (size_t)bitboard_count(squares);
    } else if (generator->purpose == GENERATE_PICK) {
        int square = generator_nth_square(squares, generator->place - generator->count);
        generator_offer(generator, first + square * stride);
        generator->count += (size_t)bitboard_count(squares);
    } else if (!generator_writes_rows(generator)) {
        while (squares) generator_add(generator, (Move)(first + bitboard_pop(&squares) * stride));
    } else {
        squares >>= 8 * lowest;
#pragma GCC unroll 5
        for (int i = 0; i < rank_count; i++)
            generator_add_row(generator, (uint8_t)(squares >> (8 * i)),
                              first + 8 * (lowest + i) * stride, stride);
    }
}

/* No two squares of a diagonal share a file, so the product stacks them on the top rank. */
ALWAYS_INLINE uint8_t generator_row_of_diagonal(Bitboard squares) {
    return (uint8_t)((squares * bitboard_file(FILE_A)) >> 56);
}
/* The product with the diagonal h1-a8 lays the a-file on the top rank, in order. */
ALWAYS_INLINE uint8_t generator_row_of_file(Bitboard squares, int file) {
    return (uint8_t)((((squares >> file) & bitboard_file(FILE_A)) * UINT64_C(0x0102040810204080)) >>
                     56);
}

/* `piece` says how it moves: a queen comes here once as a bishop and once as a rook. */
ALWAYS_INLINE void generator_add_from(Generator *generator, Piece piece, int from,
                                      Bitboard targets) {
    int to_a1 = move_make(from, 0, MOVE_PLAIN);
    int file = square_file(from);
    int rank = square_rank(from);
    bool keeps_order = generator_writes_rows(generator) || generator->purpose == GENERATE_PICK;
    if (!keeps_order || piece == PIECE_KING || piece == PIECE_KNIGHT) {
        int reach = piece == PIECE_KING ? 1 : 2;
        generator_add_ranks(generator, targets, rank > reach ? rank - reach : 0, 2 * reach + 1,
                            to_a1, 1);
    } else if (piece == PIECE_BISHOP) {
        Bitboard rising = targets & chess_attack_tables.from[from].rising;
        generator_add_row(generator, generator_row_of_diagonal(rising), to_a1 + from - 9 * file, 9);
        generator_add_row(generator, generator_row_of_diagonal(targets ^ rising),
                          to_a1 + from + 7 * file, -7);
    } else {
        generator_add_row(generator, (uint8_t)(targets >> (8 * rank)), to_a1 + 8 * rank, 1);
        generator_add_row(generator, generator_row_of_file(targets, file), to_a1 + file, 8);
    }
}

/* Pawn moves to `targets`, each from `step` squares back. They land on the mover's own ranks from
 * `nearest` to `furthest`. */
ALWAYS_INLINE void generator_add_steps(Generator *generator, Bitboard targets, int step,
                                       int nearest, int furthest) {
    int lowest = generator->us == COLOR_WHITE ? nearest : 7 - furthest;
    generator_add_ranks(generator, targets, lowest, furthest - nearest + 1,
                        -step * move_make(1, 0, MOVE_PLAIN), move_make(1, 1, MOVE_PLAIN));
}

ALWAYS_INLINE void generator_add_promotions(Generator *generator, Bitboard targets, int step) {
    if (generator->purpose == GENERATE_COUNT) {
        generator->count += 3 * (size_t)bitboard_count(targets); /* One is counted as a step. */
        return;
    }
    while (targets) {
        int to = bitboard_pop(&targets);
        for (Piece piece = PIECE_QUEEN; piece >= PIECE_KNIGHT; piece--)
            generator_add(generator, move_make_promotion(to - step, to, piece));
    }
}

/* The squares that the purpose lets a piece go to. */
ALWAYS_INLINE Bitboard generator_wanted(const Generator *generator) {
    Bitboard theirs = generator->board->colors[color_other(generator->us)];
    if (generator->purpose == GENERATE_TACTICAL) return theirs;
    return generator->purpose == GENERATE_QUIET ? ~theirs : BITBOARD_ALL;
}

ALWAYS_INLINE void generator_pawns(Generator *generator, Bitboard landings) {
    const Board *board = generator->board;
    Color us = generator->us;
    Bitboard pawns = board_pieces(board, us, PIECE_PAWN);
    Bitboard pushers = pawns;
    Bitboard westward = pawns;
    Bitboard eastward = pawns;
    if (RARELY(pawns & board->pinned)) {
        int king = board_king(board, us);
        const SquareAttacks *lines = &chess_attack_tables.from[king];
        pushers &= ~board->pinned | bitboard_file(square_file(king));
        westward &= ~board->pinned | (us == COLOR_WHITE ? lines->falling : lines->rising);
        eastward &= ~board->pinned | (us == COLOR_WHITE ? lines->rising : lines->falling);
    }
    Bitboard empty = ~board_occupied(board);
    Bitboard victims = board->colors[color_other(us)] & landings;
    Bitboard stepped = bitboard_forward(us, pushers) & empty;
    Bitboard doubles = bitboard_forward(us, stepped & bitboard_rank_for(us, 2)) & empty & landings;
    Bitboard singles = stepped & landings;
    Bitboard west = bitboard_forward(us, bitboard_west(westward)) & victims;
    Bitboard east = bitboard_forward(us, bitboard_east(eastward)) & victims;
    Bitboard last_rank = bitboard_rank_for(us, 7);
    int step = square_step(us);

    if (generator->purpose == GENERATE_COUNT) {
        generator->count += (size_t)(bitboard_count(singles | doubles) + bitboard_count(west) +
                                     bitboard_count(east));
    } else if (generator->purpose != GENERATE_TACTICAL) {
        generator_add_steps(generator, singles & ~last_rank, step, 2, 6);
        generator_add_steps(generator, doubles, 2 * step, 3, 3);
    }
    if (generator->purpose == GENERATE_QUIET) return;
    if (generator->purpose != GENERATE_COUNT && (west | east)) {
        generator_add_steps(generator, west & ~last_rank, step - 1, 2, 6);
        generator_add_steps(generator, east & ~last_rank, step + 1, 2, 6);
    }
    if (RARELY((singles | west | east) & last_rank)) {
        generator_add_promotions(generator, singles & last_rank, step);
        generator_add_promotions(generator, west & last_rank, step - 1);
        generator_add_promotions(generator, east & last_rank, step + 1);
    }
    if (RARELY(board->en_passant)) {
        for (Bitboard rest = safety_en_passant_capturers(board, us, board->en_passant); rest;)
            generator_add(generator,
                          move_make(bitboard_pop(&rest), board->en_passant, MOVE_EN_PASSANT));
    }
}

/* The moves that each pinned one of `movers` has as a `piece`. */
ALWAYS_INLINE void generator_pinned(Generator *generator, Piece piece, Bitboard movers,
                                    Bitboard landings) {
    const Board *board = generator->board;
    for (Bitboard rest = movers & board->pinned; RARELY(rest);) {
        int from = bitboard_pop(&rest);
        Bitboard leash = attacks_line(board_king(board, generator->us), from);
        generator_add_from(generator, piece, from,
                           attacks_piece(piece, from, board_occupied(board)) & landings & leash);
    }
}

/* The moves that each of `movers` has as a `piece`. */
ALWAYS_INLINE void generator_pieces(Generator *generator, Piece piece, Bitboard movers,
                                    Bitboard landings) {
    const Board *board = generator->board;
    Bitboard occupied = board_occupied(board);
    for (Bitboard rest = movers & board->colors[generator->us] & ~board->pinned; rest;) {
        int from = bitboard_pop(&rest);
        Bitboard targets = attacks_piece(piece, from, occupied) & landings;
        size_t after = generator->count + (size_t)bitboard_count(targets);
        if (generator->purpose == GENERATE_PICK && after <= generator->place) {
            generator->count = after;
            continue;
        }
        generator_add_from(generator, piece, from, targets);
        if (generator->purpose == GENERATE_PICK) return;
    }
    /* A knight always leaves the line of a pin. */
    if (piece != PIECE_KNIGHT) generator_pinned(generator, piece, movers, landings);
}

typedef struct {
    Bitboard steps;
    Bitboard rooks; /* To castle with. */
} KingMoves;

ALWAYS_INLINE KingMoves generator_find_king_moves(const Generator *generator) {
    const Board *board = generator->board;
    Color us = generator->us;
    int king = board_king(board, us);
    Bitboard steps = attacks_king(king) & ~board->colors[us] & generator_wanted(generator);
    Bitboard rooks = generator->purpose == GENERATE_TACTICAL ? 0 : board_castling_rooks(board, us);
    /* A king that is hemmed in can castle only with a rook beside it, as in Chess960. */
    if (RARELY(!(steps | (attacks_king(king) & rooks)))) return (KingMoves){0};

    Bitboard dangers = safety_attacked(board, us);
    KingMoves moves = {.steps = steps & ~dangers};
    while (RARELY(rooks)) {
        int rook = bitboard_pop(&rooks);
        if (attacks_between(king, rook) & board_occupied(board)) continue;
        Move move = move_make(king, rook, MOVE_CASTLING);
        if (!(safety_castling_path(move) & dangers) && safety_castling_is_open(board, move))
            moves.rooks |= bitboard_of(rook);
    }
    return moves;
}

ALWAYS_INLINE void generator_king(Generator *generator, KingMoves moves) {
    int king = board_king(generator->board, generator->us);
    generator_add_from(generator, PIECE_KING, king, moves.steps);
    while (RARELY(moves.rooks))
        generator_add(generator, move_make(king, bitboard_pop(&moves.rooks), MOVE_CASTLING));
}

/* `us` is the board's mover. Returns the number of moves. */
ALWAYS_INLINE int generator_run_for(const Board *board, Color us, Purpose purpose, Move *out) {
    Generator generator = {.board = board, .us = us, .purpose = purpose, .out = out};
    Bitboard landings = safety_landings(board, us);
    if (board_pieces(board, us, PIECE_PAWN)) generator_pawns(&generator, landings);
    landings &= generator_wanted(&generator);
    generator_pieces(&generator, PIECE_KNIGHT, board->pieces[PIECE_KNIGHT], landings);
    generator_pieces(&generator, PIECE_BISHOP, board_diagonal_sliders(board), landings);
    generator_pieces(&generator, PIECE_ROOK, board_straight_sliders(board), landings);
    generator_king(&generator, generator_find_king_moves(&generator));
    return (int)generator.count;
}

ALWAYS_INLINE int generator_run(const Board *board, Purpose purpose, Move *out) {
    return board_mover(board) == COLOR_WHITE ? generator_run_for(board, COLOR_WHITE, purpose, out)
                                             : generator_run_for(board, COLOR_BLACK, purpose, out);
}
