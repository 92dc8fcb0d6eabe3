#include "engine/othello/othello.h"

#include "engine/othello/bots/bots.h"
#include "engine/othello/flip.h"
#include "engine/othello/formats/books.h"
#include "engine/othello/formats/transcript_tree.h"
#include "engine/othello/gtp/client.h"
#include "engine/othello/look.h"
#include "engine/othello/moves.h"
#include "engine/othello/nboard/client.h"
#include "engine/othello/notation.h"
#include "engine/othello/openings/lean.h"
#include "engine/othello/openings/stock.h"
#include "engine/othello/perft.h"
#include "engine/othello/solver/endings.h"
#include "engine/othello/transcript.h"
#include "engine/trees/tree_format.h"

static const BookFormat *const BOOK_FORMATS[] = {&TRANSCRIPT_BOOK, &OBF_BOOK, NULL};
static const TreeFormat *const TREE_FORMATS[] = {&TREE_JSON, &TREE_TRANSCRIPT, NULL};
static const EngineProtocol *const PROTOCOLS[] = {&GTP_PROTOCOL, &NBOARD_PROTOCOL, NULL};

static Discs discs_of(const Position *position) { return othello_view(position)->discs; }

static void start(Position *position) {
    enum { D4 = 27, E4 = 28, D5 = 35, E5 = 36 };
    othello_set_up(position, bitboard_of(D5) | bitboard_of(E4), bitboard_of(D4) | bitboard_of(E5),
                   COLOR_BLACK);
}

static void draw_start(Position *position, Rng *rng) {
    (void)rng;
    start(position);
}

static Color mover(const Position *position) { return othello_view(position)->mover; }

/* A position that was set up with Black to move and an odd number of discs has had a pass. */
static int move_number(const Position *position) {
    const OthelloBoard *board = othello_view(position);
    int plies = bitboard_count(~discs_empty(board->discs)) - 4 + board->passes;
    return plies > 0 ? (plies + (board->mover == COLOR_BLACK)) / 2 + 1 : 1;
}

/* Every move adds a disc, so none is a reason to count a level game afresh. */
static bool follows_progress(const Position *position) {
    (void)position;
    return false;
}

static uint64_t key(const Position *position) {
    Discs discs = discs_of(position);
    return rng_mix(rng_mix(rng_mix(discs.own) + mover(position)) ^ discs.other);
}

static void count_discs(const Position *position, int discs[COLOR_COUNT]) {
    for (Color color = COLOR_WHITE; color < COLOR_COUNT; color++)
        discs[color] = bitboard_count(othello_discs_of(othello_view(position), color));
}

static int disc_lead(const int discs[COLOR_COUNT], Color color) {
    return discs_margin(discs[color], discs[color_other(color)]);
}

static bool can_win(const Position *position, Color color) {
    return othello_discs_of(othello_view(position), color) != 0;
}

static bool is_level(const Position *position) {
    return othello_lean(discs_of(position)) <= LEAN_LEVEL;
}

/* Othello names no structures, and one plan serves any opening. */
static const char *plan(const Position *position, Color side) {
    (void)position;
    (void)side;
    return "Flip few discs, and inner ones. Keep more moves than your opponent, and stay off the "
           "squares next to an empty corner.";
}

static bool is_forced(const Position *position) {
    Position usual;
    start(&usual);
    Move pass = 0;
    return key(position) == key(&usual) || OTHELLO_RULES.must_pass(position, &pass);
}

static uint64_t perft(const Position *position, int depth) {
    return othello_perft(discs_of(position), depth);
}

const Rules OTHELLO_RULES = {
    .name = "othello",
    .first_color = COLOR_BLACK,
    .bots = OTHELLO_BOTS,
    .bots_version = OTHELLO_BOTS_VERSION,
    .default_random_plies = 8,
    .look = &OTHELLO_LOOK,
    .book_formats = BOOK_FORMATS,
    .tree_formats = TREE_FORMATS,
    .protocols = PROTOCOLS,
    .solver = &OTHELLO_ENDINGS,
    .start = start,
    .draw_start = draw_start,
    .parse_position = othello_parse_position,
    .format_position = othello_format_position,
    .parse_move = othello_parse_move,
    .format_move = othello_format_move,
    .next_word = othello_next_word,
    .mover = mover,
    .move_number = move_number,
    .follows_progress = follows_progress,
    .key = key,
    .legal_moves = othello_legal_moves,
    .play = othello_play,
    .must_pass = othello_must_pass,
    .replay = othello_replay,
    .outcome = othello_outcome,
    .count_discs = count_discs,
    .disc_lead = disc_lead,
    .can_win = can_win,
    .is_level = is_level,
    .deal_opening = othello_deal_opening,
    .count_openings = othello_count_openings,
    .is_forced = is_forced,
    .plan = plan,
    .perft = perft,
};
