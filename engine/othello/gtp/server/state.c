#include "engine/othello/gtp/server/state.h"

#include "base/time.h"
#include "engine/letters.h"
#include "engine/othello/notation.h"
#include "engine/othello/othello.h"

#include <stdlib.h>
#include <strings.h>

static const OthelloBoard *board_of(const GtpState *state) {
    return othello_view(&state->game.position);
}

bool gtp_state_clear(GtpState *state, Error *err) {
    Position start;
    OTHELLO_RULES.start(&start);
    game_begin(&state->game, &OTHELLO_RULES, &start);
    state->move_count = 0;
    for (GtpTimer *timer = state->timers; timer < state->timers + COLOR_COUNT; timer++)
        *timer = gtp_timer_start(timer->main_us, timer->period_us, timer->period_moves);
    return state->player->begin(state->player, &state->game, &state->pulse, err) == PLAYER_OK;
}

/* Opens a move for gtp_state_undo to take back. */
static bool take_turn(GtpState *state, Color color, Error *err) {
    Game *game = &state->game;
    Move pass = 0;
    bool is_next = board_of(state)->mover == color;
    if (!is_next && !game->rules->must_pass(&game->position, &pass))
        return error_input(err, "it is %s's turn", letters_of_side(color_other(color)));
    REQUIRE(state->move_count < GTP_MOVES_MAX);
    state->plies_before[state->move_count++] = game->ply_count;
    if (!is_next) game_play(game, pass);
    return true;
}

bool gtp_state_undo(GtpState *state, Error *err) {
    if (!state->move_count) return error_input(err, "cannot undo");
    game_copy_plies(&state->game, &state->game, state->plies_before[--state->move_count]);
    return true;
}

bool gtp_state_play(GtpState *state, Color color, const char *word, Error *err) {
    Game *game = &state->game;
    /* A controller that comes from Go ends a game with two passes. */
    if (outcome_is_over(game->outcome))
        return strcasecmp(word, "pass") == 0 || error_input(err, "illegal move: the game is over");
    if (!take_turn(state, color, err)) return error_context(err, "illegal move");
    Move move = 0;
    if (!othello_parse_move(&game->position, word, strlen(word), &move, err)) {
        gtp_state_undo(state, err);
        return error_context(err, "illegal move");
    }
    game_play(game, move);
    return true;
}

static Move think(GtpState *state, Color color) {
    const Game *game = &state->game;
    GtpTimer *timer = &state->timers[color];
    Clock clocks[COLOR_COUNT] = {0};
    clocks[color] = gtp_timer_clock(timer);
    Limits limits = state->limits;
    if (timer->is_set) limits.tc.base_ms = 1 + clocks[color].remaining_us / 1000;
    /* Tied to the position, so that a game goes the same way whatever was played before it. */
    Rng rng = rng_stream(state->seed, RNG_PLAY, game->keys[game->ply_count]);
    const Turn turn = {game, &limits, clocks, &rng, &state->pulse};
    Choice choice = {0};
    Error err;
    int64_t started_us = time_now_us();
    PlayerStatus status = state->player->choose(state->player, &turn, &choice, &err);
    REQUIRE(status == PLAYER_OK);
    gtp_timer_charge(timer, time_now_us() - started_us);
    return choice.move;
}

bool gtp_state_generate(GtpState *state, Color color, char out[MOVE_TEXT_SIZE], Error *err) {
    Game *game = &state->game;
    Move move = OTHELLO_PASS;
    if (!outcome_is_over(game->outcome)) {
        if (!take_turn(state, color, err)) return false;
        if (!game->rules->must_pass(&game->position, &move)) move = think(state, color);
        game_play(game, move);
    }
    othello_format_move(&game->position, move, out);
    return true;
}

bool gtp_state_score(const GtpState *state, Buffer *out, Error *err) {
    Result result = state->game.outcome.result;
    if (result == RESULT_UNFINISHED) return error_input(err, "cannot score");
    if (result != RESULT_DRAW) buffer_add_text(out, result == RESULT_BLACK ? "B+" : "W+");
    buffer_add_format(out, "%d", abs(discs_final_score(board_of(state)->discs)));
    return true;
}

void gtp_state_show(const GtpState *state, Buffer *out) {
    const Game *game = &state->game;
    int discs[COLOR_COUNT];
    char squares[POSITION_TEXT_SIZE];
    game->rules->count_discs(&game->position, discs);
    othello_format_position(&game->position, squares);
    buffer_add_format(out, "Black (X) %d, White (O) %d, ", discs[COLOR_BLACK], discs[COLOR_WHITE]);
    if (outcome_is_over(game->outcome))
        buffer_add_text(out, "game over");
    else
        buffer_add_format(out, "%s to move", letters_of_side(board_of(state)->mover));
    buffer_add_text(out, "\n  a b c d e f g h");
    for (int square = 0; square < SQUARE_COUNT; square++) {
        if (square_file(square) == 0) buffer_add_format(out, "\n%c", letters_of_rank(square));
        buffer_add_format(out, " %c", squares[square]);
    }
}
