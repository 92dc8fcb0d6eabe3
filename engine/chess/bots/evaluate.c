#include "engine/chess/bots/evaluate.h"

#include "engine/chess/bots/lone_king.h"
#include "engine/chess/bots/placement.h"
#include "engine/cpu.h"

enum {
    TEMPO = 12,
    BISHOP_PAIR = BLEND(25, 50),
    PAWN_DOUBLED = BLEND(-8, -18),
    PAWN_ISOLATED = BLEND(-10, -10),
    PAWN_DEFENDED = BLEND(8, 6),
    PAWN_ATTACKS_PIECE = BLEND(40, 30),
    ROOK_WITHOUT_OWN_PAWN = BLEND(14, 8), /* On its file. */
    ROOK_WITHOUT_ANY_PAWN = BLEND(16, 0), /* Besides that. */
    SHELTER_PAWN_NEAR = BLEND(16, 0),
    SHELTER_PAWN_FAR = BLEND(8, 0),
    SHELTER_FILE_OPEN = BLEND(-16, 0),
    DANGER_MAX = 100,
    SCALE_FULL = 16,
};

typedef struct {
    Blend for_each_square; /* That it can safely move to... */
    int usual_squares;     /* ...beyond so many. */
    int king_danger;       /* When it bears on the enemy king. */
} Activity;

static const Activity ACTIVITY[PIECE_COUNT] = {
    [PIECE_KNIGHT] = {BLEND(5, 5), 4, 6},
    [PIECE_BISHOP] = {BLEND(5, 5), 6, 5},
    [PIECE_ROOK] = {BLEND(3, 4), 6, 6},
    [PIECE_QUEEN] = {BLEND(1, 3), 12, 8},
};

/* What one side's pieces attack. */
typedef struct {
    Bitboard by[PIECE_COUNT];
    Bitboard all;
    int king_danger; /* To the enemy. */
} Reach;

/* The set, and all that lies ahead of it for `color`. */
ALWAYS_INLINE Bitboard fill_forward(Color color, Bitboard set) {
    for (int shift = 8; shift <= 32; shift *= 2)
        set |= color == COLOR_WHITE ? set << shift : set >> shift;
    return set;
}

ALWAYS_INLINE Bitboard files_of(Bitboard set) {
    return (fill_forward(COLOR_BLACK, set) & bitboard_rank(0)) * bitboard_file(FILE_A);
}

ALWAYS_INLINE Bitboard beside(Bitboard set) { return bitboard_west(set) | bitboard_east(set); }

ALWAYS_INLINE Bitboard heavy_and_minor(const Board *board, Color color) {
    return board->colors[color] & ~(board->pieces[PIECE_PAWN] | board->pieces[PIECE_KING]);
}

ALWAYS_INLINE Blend score_passed_pawn(const Board *board, Color us, int square) {
    Color them = color_other(us);
    int steps = square_rank(square_for(us, square)) - 1;
    int stop = square + square_step(us);
    int escort = 2 * placement_distance(board_king(board, them), stop) -
                 placement_distance(board_king(board, us), stop);
    Blend score =
        steps * steps * (bitboard_has(board_occupied(board), stop) ? BLEND(2, 2) : BLEND(3, 4)) +
        BLEND(0, 6 + steps * steps * (escort - 3) / 2);
    if (heavy_and_minor(board, them)) return score;
    /* The rule of the square. */
    int goal = square_for(us, square_at(square_file(square), 7));
    int chase = placement_distance(board_king(board, them), goal) - (board_mover(board) == them);
    return score + (chase > min_of(6 - steps, 5) ? BLEND(0, 250 + 40 * steps) : 0);
}

ALWAYS_INLINE Blend score_pawns(const Board *board, Color us) {
    Color them = color_other(us);
    Bitboard pawns = board_pieces(board, us, PIECE_PAWN);
    Bitboard attacked = attacks_pawns(us, pawns);
    Bitboard doubled = pawns & fill_forward(them, bitboard_forward(them, pawns));
    Blend score = bitboard_count(doubled) * PAWN_DOUBLED +
                  bitboard_count(pawns & ~beside(files_of(pawns))) * PAWN_ISOLATED +
                  bitboard_count(pawns & attacked) * PAWN_DEFENDED +
                  bitboard_count(attacked & heavy_and_minor(board, them)) * PAWN_ATTACKS_PIECE;
    Bitboard opposed =
        fill_forward(them, bitboard_forward(them, board_pieces(board, them, PIECE_PAWN)));
    for (Bitboard passed = pawns & ~(opposed | beside(opposed) | doubled); passed;)
        score += score_passed_pawn(board, us, bitboard_pop(&passed));
    while (pawns) score += placement_of(us, PIECE_PAWN, bitboard_pop(&pawns));
    return score;
}

/* Placement and mobility of one sort of piece. Adds what it attacks to `reach`. */
ALWAYS_INLINE Blend score_pieces(const Board *board, Color us, Piece piece, Reach *reach) {
    Color them = color_other(us);
    Bitboard safe =
        ~(board->colors[us] | attacks_pawns(them, board_pieces(board, them, PIECE_PAWN)));
    Bitboard king_zone = attacks_king(board_king(board, them));
    const Activity *activity = &ACTIVITY[piece];
    Blend score = 0;
    for (Bitboard pieces = board_pieces(board, us, piece); pieces;) {
        int square = bitboard_pop(&pieces);
        Bitboard attacked = attacks_piece(piece, square, board_occupied(board));
        int squares = bitboard_count(attacked & safe) - activity->usual_squares;
        score += placement_of(us, piece, square) + squares * activity->for_each_square;
        reach->by[piece] |= attacked;
        int hits = bitboard_count(attacked & king_zone);
        reach->king_danger += 3 * hits + (hits != 0) * activity->king_danger;
    }
    reach->all |= reach->by[piece];
    return score;
}

ALWAYS_INLINE Blend score_side(const Board *board, Color us, Reach *reach) {
    Bitboard pawns = board_pieces(board, us, PIECE_PAWN);
    Bitboard rooks = board_pieces(board, us, PIECE_ROOK);
    int king = board_king(board, us);
    *reach = (Reach){.all = attacks_pawns(us, pawns) | attacks_king(king)};
    Blend score = score_pawns(board, us) + placement_of(us, PIECE_KING, king);
    score += score_pieces(board, us, PIECE_KNIGHT, reach);
    score += score_pieces(board, us, PIECE_BISHOP, reach);
    score += score_pieces(board, us, PIECE_ROOK, reach);
    score += score_pieces(board, us, PIECE_QUEEN, reach);
    return score + bitboard_has_several(board_pieces(board, us, PIECE_BISHOP)) * BISHOP_PAIR +
           bitboard_count(rooks & ~files_of(pawns)) * ROOK_WITHOUT_OWN_PAWN +
           bitboard_count(rooks & ~files_of(board->pieces[PIECE_PAWN])) * ROOK_WITHOUT_ANY_PAWN;
}

ALWAYS_INLINE Blend score_shelter(const Board *board, Color us) {
    int king = board_king(board, us);
    /* A king on the edge has the same three files before it as its neighbour would. */
    int file = min_of(max_of(square_file(king), FILE_B), FILE_G);
    Bitboard row = UINT64_C(7) << square_at(file - 1, square_rank(king));
    Bitboard ahead = bitboard_forward(us, row);
    Bitboard pawns = board_pieces(board, us, PIECE_PAWN);
    return bitboard_count(pawns & (row | ahead)) * SHELTER_PAWN_NEAR +
           bitboard_count(pawns & bitboard_forward(us, ahead)) * SHELTER_PAWN_FAR +
           bitboard_count(row & ~files_of(pawns)) * SHELTER_FILE_OPEN;
}

/* Attackers do more together than apart, so their danger is squared. */
ALWAYS_INLINE Blend score_king_safety(const Board *board, Color us, const Reach reach[2]) {
    Color them = color_other(us);
    const Reach *enemy = &reach[them];
    int king = board_king(board, us);
    Bitboard unguarded = ~(reach[us].all | board->colors[them]);
    Bitboard diagonal = attacks_bishop(king, board_occupied(board)) & unguarded;
    Bitboard straight = attacks_rook(king, board_occupied(board)) & unguarded;
    int safe_checks = ((attacks_knight(king) & unguarded & enemy->by[PIECE_KNIGHT]) != 0) +
                      ((diagonal & enemy->by[PIECE_BISHOP]) != 0) +
                      ((straight & enemy->by[PIECE_ROOK]) != 0) +
                      (((diagonal | straight) & enemy->by[PIECE_QUEEN]) != 0);
    int danger = min_of(enemy->king_danger + 11 * safe_checks, DANGER_MAX);
    int cost = danger * danger / (board_pieces(board, them, PIECE_QUEEN) ? 16 : 48);
    return score_shelter(board, us) - BLEND(cost, cost / 8);
}

/* In minor pieces, with a rook as two and a queen as four. */
ALWAYS_INLINE int force_of(const Board *board, Color color) {
    return bitboard_count(heavy_and_minor(board, color)) +
           bitboard_count(board_pieces(board, color, PIECE_ROOK)) +
           3 * bitboard_count(board_pieces(board, color, PIECE_QUEEN));
}

/* How much of its lead `leader` can hope to turn into a win, out of SCALE_FULL. */
ALWAYS_INLINE int winning_chances(const Board *board, Color leader) {
    int force = force_of(board, leader);
    int other_force = force_of(board, color_other(leader));
    if (!board_pieces(board, leader, PIECE_PAWN))
        return force <= 1 ? 0 : force - other_force <= 1 ? SCALE_FULL / 4 : SCALE_FULL;
    Bitboard bishops = board->pieces[PIECE_BISHOP];
    bool opposite_bishops =
        force == 1 && other_force == 1 && (bishops & BITBOARD_DARK) && (bishops & ~BITBOARD_DARK);
    return opposite_bishops ? SCALE_FULL / 2 : SCALE_FULL;
}

ALWAYS_INLINE int evaluate(const Board *board, Knowledge knowledge) {
    if (lone_king_is_hunted(board)) return chess_lone_king_evaluate(board);
    Reach reach[COLOR_COUNT];
    Blend blend = score_side(board, COLOR_WHITE, &reach[COLOR_WHITE]);
    blend -= score_side(board, COLOR_BLACK, &reach[COLOR_BLACK]);
    if (knowledge == KNOWLEDGE_KING_SAFETY)
        blend += score_king_safety(board, COLOR_WHITE, reach) -
                 score_king_safety(board, COLOR_BLACK, reach);
    int phase = force_of(board, COLOR_WHITE) + force_of(board, COLOR_BLACK);
    int score = blend_at(blend, min_of(phase, BLEND_PHASE_FULL));
    score = score * winning_chances(board, score > 0 ? COLOR_WHITE : COLOR_BLACK) / SCALE_FULL;
    score = TEMPO + (board_mover(board) == COLOR_WHITE ? score : -score);
    /* A lead fades as the fifty moves run out, which makes the leader push a pawn or capture. */
    score = score * (256 - board->quiet_plies) / 256;
    return max_of(-SCORE_EVALUATION_MAX, min_of(score, SCORE_EVALUATION_MAX));
}

CPU_DISPATCHED(int, chess_evaluate, (const Board *board, Knowledge knowledge), (board, knowledge),
               evaluate(board, knowledge))
