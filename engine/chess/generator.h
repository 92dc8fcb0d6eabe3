/* The one move generator, inline, so that each use of it is compiled for its own colour and its own
 * purpose: listing moves or only counting them. generate.h states the order. */
#pragma once

#include "engine/chess/safety.h"

typedef enum { GENERATE_ALL, GENERATE_TACTICAL, GENERATE_QUIET, GENERATE_COUNT } Purpose;

typedef struct {
    const Board *board;
    Color us;
    Purpose purpose;
    Move *out; /* Not used for GENERATE_COUNT. */
    int count;
} Generator;

ALWAYS_INLINE void generator_add(Generator *generator, Move move) {
    if (generator->purpose != GENERATE_COUNT) generator->out[generator->count] = move;
    generator->count++;
}

/* Adds `base + square * scale` for each square. Writing `batch` moves at a time, wanted or not,
 * is quicker than a loop whose length the processor has to guess. */
ALWAYS_INLINE void generator_spread(Generator *generator, Bitboard squares, int base, int scale,
                                    int batch) {
    int first = generator->count;
    generator->count += bitboard_count(squares);
    if (generator->purpose == GENERATE_COUNT) return;
    Move *out = generator->out + first;
    if (generator->purpose == GENERATE_TACTICAL) {
        while (squares) *out++ = (Move)(base + bitboard_pop(&squares) * scale);
        return;
    }
    do {
#pragma GCC unroll 8
        for (int i = 0; i < batch; i++) {
            *out++ = (Move)(base + bitboard_first(squares | bitboard_of(63)) * scale);
            squares &= squares - 1;
        }
    } while (squares);
}

ALWAYS_INLINE void generator_add_from(Generator *generator, int from, Bitboard targets) {
    generator_spread(generator, targets, move_make(from, 0, MOVE_PLAIN), 1, 8);
}

/* Pawn moves to `targets`, each from `step` squares back. */
ALWAYS_INLINE void generator_add_steps(Generator *generator, Bitboard targets, int step,
                                       int batch) {
    int next_from = move_make(1, 0, MOVE_PLAIN);
    generator_spread(generator, targets, -step * next_from, move_make(1, 1, MOVE_PLAIN), batch);
}

ALWAYS_INLINE void generator_add_promotions(Generator *generator, Bitboard targets, int step) {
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
    if (pawns & board->pinned) {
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

    if (generator->purpose != GENERATE_TACTICAL) {
        generator_add_steps(generator, singles & ~last_rank, step, 8);
        generator_add_steps(generator, doubles, 2 * step, 4);
    }
    if (generator->purpose == GENERATE_QUIET) return;
    generator_add_steps(generator, west & ~last_rank, step - 1, 2);
    generator_add_steps(generator, east & ~last_rank, step + 1, 2);
    if ((singles | west | east) & last_rank) {
        generator_add_promotions(generator, singles & last_rank, step);
        generator_add_promotions(generator, west & last_rank, step - 1);
        generator_add_promotions(generator, east & last_rank, step + 1);
    }
    if (board->en_passant) {
        for (Bitboard rest = safety_en_passant_capturers(board, us, board->en_passant); rest;)
            generator_add(generator,
                          move_make(bitboard_pop(&rest), board->en_passant, MOVE_EN_PASSANT));
    }
}

/* The moves that each of `movers` has as a `piece`. */
ALWAYS_INLINE void generator_pieces(Generator *generator, Piece piece, Bitboard movers,
                                    Bitboard landings) {
    const Board *board = generator->board;
    Bitboard occupied = board_occupied(board);
    movers &= board->colors[generator->us];
    for (Bitboard rest = movers & ~board->pinned; rest;) {
        int from = bitboard_pop(&rest);
        generator_add_from(generator, from, attacks_piece(piece, from, occupied) & landings);
    }
    if (piece == PIECE_KNIGHT) return; /* It always leaves the line of a pin. */
    for (Bitboard rest = movers & board->pinned; rest;) {
        int from = bitboard_pop(&rest);
        Bitboard leash = attacks_line(board_king(board, generator->us), from);
        generator_add_from(generator, from,
                           attacks_piece(piece, from, occupied) & landings & leash);
    }
}

ALWAYS_INLINE void generator_king(Generator *generator) {
    const Board *board = generator->board;
    Color us = generator->us;
    int king = board_king(board, us);
    Bitboard steps = attacks_king(king) & ~board->colors[us] & generator_wanted(generator);
    Bitboard rooks = generator->purpose == GENERATE_TACTICAL ? 0 : board_castling_rooks(board, us);
    Bitboard open_rooks = 0;
    while (rooks) {
        int rook = bitboard_pop(&rooks);
        if (attacks_between(king, rook) & board_occupied(board)) continue;
        if (safety_castling_is_open(board, move_make(king, rook, MOVE_CASTLING)))
            open_rooks |= bitboard_of(rook);
    }
    if (!(steps | open_rooks)) return;

    Bitboard dangers = safety_dangers(board, us, BITBOARD_ALL);
    generator_add_from(generator, king, steps & ~dangers);
    while (open_rooks) {
        Move move = move_make(king, bitboard_pop(&open_rooks), MOVE_CASTLING);
        if (!(safety_castling_path(move) & dangers)) generator_add(generator, move);
    }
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
    generator_king(&generator);
    return generator.count;
}

ALWAYS_INLINE int generator_run(const Board *board, Purpose purpose, Move *out) {
    return board_mover(board) == COLOR_WHITE ? generator_run_for(board, COLOR_WHITE, purpose, out)
                                             : generator_run_for(board, COLOR_BLACK, purpose, out);
}
