#include "engine/chess/chess.h"

#include "engine/chess/bots/bots.h"
#include "engine/chess/ending.h"
#include "engine/chess/fen.h"
#include "engine/chess/formats/books.h"
#include "engine/chess/formats/trees.h"
#include "engine/chess/generate.h"
#include "engine/chess/level.h"
#include "engine/chess/look.h"
#include "engine/chess/perft.h"
#include "engine/chess/plans.h"
#include "engine/chess/play.h"
#include "engine/chess/random_move.h"
#include "engine/chess/san.h"
#include "engine/chess/setup.h"
#include "engine/chess/structure.h"
#include "engine/chess/uci/client.h"

static const EngineProtocol *const PROTOCOLS[] = {&UCI_PROTOCOL, NULL};

static void start_standard(Position *position) {
    chess_setup_start(board_edit(position), VARIANT_STANDARD, SETUP_USUAL_START);
}

static void start_960(Position *position) {
    chess_setup_start(board_edit(position), VARIANT_CHESS960, SETUP_USUAL_START);
}

static void draw_standard(Position *position, Rng *rng) {
    (void)rng;
    start_standard(position);
}

static void draw_960(Position *position, Rng *rng) {
    int number = (int)rng_below(rng, SETUP_START_COUNT);
    chess_setup_start(board_edit(position), VARIANT_CHESS960, number);
}

static bool parse_standard(const char *text, size_t length, Position *position, Error *err) {
    return chess_parse_fen(VARIANT_STANDARD, text, length, board_edit(position), err);
}

static bool parse_960(const char *text, size_t length, Position *position, Error *err) {
    return chess_parse_fen(VARIANT_CHESS960, text, length, board_edit(position), err);
}

static size_t format_position(const Position *position, char out[POSITION_TEXT_SIZE]) {
    return chess_format_fen(board_view(position), out);
}

static bool parse_move(const Position *position, const char *text, size_t length, Move *move,
                       Error *err) {
    return chess_parse_san(board_view(position), text, length, move, err);
}

static size_t format_move(const Position *position, Move move, char out[MOVE_TEXT_SIZE]) {
    return chess_format_san(board_view(position), move, out);
}

static Color mover(const Position *position) { return board_mover(board_view(position)); }
static int move_number(const Position *position) { return board_view(position)->move_number; }
static bool follows_progress(const Position *position) {
    return !board_view(position)->quiet_plies;
}
static uint64_t key(const Position *position) { return board_view(position)->key; }

static int legal_moves(const Position *position, Move out[MOVES_MAX]) {
    return chess_legal_moves(board_view(position), out);
}

static Move random_move(const Position *position, Rng *rng) {
    return chess_random_move(board_view(position), rng);
}

static void play(Position *position, Move move) { chess_play(board_edit(position), move); }

static size_t replay(Position *position, Move move, char out[MOVE_TEXT_SIZE]) {
    Board *board = board_edit(position);
    return chess_is_legal(board, move) ? chess_play_san(board, move, out) : 0;
}

static Outcome outcome(const Position *position, const uint64_t *keys, int ply_count) {
    return chess_outcome(board_view(position), keys, ply_count);
}

static Outcome play_and_judge(Position *position, Move move, uint64_t *keys, int ply_count) {
    return chess_play_and_judge(board_edit(position), move, keys, ply_count);
}

static bool can_win(const Position *position, Color color) {
    return chess_can_win(board_view(position), color);
}

static bool is_level(const Position *position) { return chess_is_level(board_view(position)); }

static const char *plan(const Position *position, Color side) {
    return chess_plan(board_view(position), side);
}

static const char *structure(const Position *position) {
    return chess_structure(board_view(position));
}

static uint64_t perft(const Position *position, int depth) {
    return chess_perft(board_view(position), depth);
}

// clang-format off
#define IN_BOTH_GAMES \
    .first_color = COLOR_WHITE, \
    .bots = CHESS_BOTS, \
    .bots_version = CHESS_BOTS_VERSION, \
    .default_random_plies = 8, \
    .look = &CHESS_LOOK, \
    .book_formats = CHESS_BOOK_FORMATS, \
    .tree_formats = CHESS_TREE_FORMATS, \
    .weighted_format = &POLYGLOT_BOOK, \
    .protocols = PROTOCOLS, \
    .format_position = format_position, \
    .parse_move = parse_move, \
    .format_move = format_move, \
    .mover = mover, \
    .move_number = move_number, \
    .follows_progress = follows_progress, \
    .key = key, \
    .legal_moves = legal_moves, \
    .random_move = random_move, \
    .play = play, \
    .replay = replay, \
    .outcome = outcome, \
    .play_and_judge = play_and_judge, \
    .can_win = can_win, \
    .is_level = is_level, \
    .structure = structure, \
    .plan = plan, \
    .perft = perft
// clang-format on

const Rules CHESS_RULES = {
    .name = "chess",
    .start = start_standard,
    .draw_start = draw_standard,
    .parse_position = parse_standard,
    IN_BOTH_GAMES,
};

const Rules CHESS960_RULES = {
    .name = "chess960",
    .start = start_960,
    .draw_start = draw_960,
    .parse_position = parse_960,
    IN_BOTH_GAMES,
};
