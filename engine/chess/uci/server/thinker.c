#include "engine/chess/uci/server/thinker.h"

#include "base/memory.h"
#include "base/thread.h"
#include "base/time.h"
#include "engine/chess/bots/bots.h"
#include "engine/chess/bots/evaluate.h"
#include "engine/chess/coordinates.h"
#include "engine/chess/generate.h"
#include "engine/chess/play.h"

#include <inttypes.h>

struct Thinker {
    FILE *out;
    pthread_t thread;
    bool has_thread;
    bool forgets;

    /* The thread's, while there is one. */
    const Bot *bot;
    Player *player;
    Go go;
    Rng rng;
    int64_t started_us;
    Game game;
    Game line; /* Scratch space. */

    Pulse pulse;
    pthread_mutex_t lock; /* Of the rest. */
    pthread_cond_t released;
    Hold hold;
    bool stop_wanted;
    bool has_move; /* Until it has, a stop is kept from the search. */
};

Thinker *thinker_new(FILE *out) {
    Thinker *thinker = memory_new(1, sizeof *thinker);
    thinker->out = out;
    pthread_mutex_init(&thinker->lock, NULL);
    pthread_cond_init(&thinker->released, NULL);
    return thinker;
}

/* Runners object to a line that goes on after the game is over. */
static void write_line(Thinker *thinker, const Move *moves, int count) {
    Game *line = &thinker->line;
    const Game *game = &thinker->game;
    game_begin(line, game->rules, &game->position);
    line->outcome = (Outcome){0};
    line->ply_count = game->ply_count;
    memcpy(line->keys, game->keys, (size_t)(game->ply_count + 1) * sizeof *game->keys);
    for (int i = 0; i < count && !outcome_is_over(line->outcome); i++) {
        char text[MOVE_TEXT_SIZE];
        chess_format_coordinates(board_view(&line->position), moves[i], text);
        fprintf(thinker->out, "%s %s", i ? "" : " pv", text);
        game_play(line, moves[i]);
    }
}

static void report(void *context, Thought thought, const Move *line, int length) {
    Thinker *thinker = context;
    int64_t used_us = time_now_us() - thinker->started_us + 1;
    flockfile(thinker->out);
    fprintf(thinker->out,
            "info depth %d score %s %" PRId32 " nodes %" PRId64 " nps %.0f time %" PRId64,
            thought.depth, thought.score_kind == SCORE_MATE ? "mate" : "cp", thought.score,
            thought.nodes, (double)thought.nodes * 1e6 / (double)used_us, used_us / 1000);
    write_line(thinker, line, length);
    fputc('\n', thinker->out);
    fflush(thinker->out);
    funlockfile(thinker->out);

    pthread_mutex_lock(&thinker->lock);
    thinker->has_move = true;
    if (thinker->stop_wanted) atomic_store(&thinker->pulse.stop, true);
    pthread_mutex_unlock(&thinker->lock);
}

/* For a bot without a search: runners want a score with every move. */
static Thought glance_at(const Board *board, Move move) {
    Board next = *board;
    chess_play(&next, move);
    Thought thought = {.score_kind = SCORE_POINTS, .depth = 1, .nodes = 1};
    if (chess_has_legal_move(&next)) {
        thought.score = -chess_evaluate(&next, KNOWLEDGE_BASIC);
    } else if (next.checkers) {
        thought.score_kind = SCORE_MATE;
        thought.score = 1;
    }
    return thought;
}

static Move choose_move(Thinker *thinker) {
    const Go *go = &thinker->go;
    const Board *board = board_view(&thinker->game.position);
    if (!chess_has_legal_move(board)) {
        report(thinker, (Thought){.score_kind = board->checkers ? SCORE_MATE : SCORE_POINTS}, NULL,
               0);
        return MOVE_NONE;
    }
    const Inquiry inquiry = {go->moves, go->move_count, report, thinker};
    const Turn turn = {.game = &thinker->game,
                       .limits = &go->limits,
                       .clocks = go->clocks,
                       .rng = &thinker->rng,
                       .pulse = &thinker->pulse};
    Choice choice = {0};
    if (chess_bot_analyse(thinker->player, &turn, &inquiry, &choice)) return choice.move;

    Error err;
    PlayerStatus status = thinker->player->choose(thinker->player, &turn, &choice, &err);
    REQUIRE(status == PLAYER_OK);
    if (!inquiry_allows(&inquiry, choice.move))
        choice.move = go->moves[rng_below(&thinker->rng, (uint32_t)go->move_count)];
    report(thinker, glance_at(board, choice.move), &choice.move, 1);
    return choice.move;
}

static void *think(void *argument) {
    Thinker *thinker = argument;
    Move move = choose_move(thinker);
    pthread_mutex_lock(&thinker->lock);
    while (thinker->hold != HOLD_NONE) pthread_cond_wait(&thinker->released, &thinker->lock);
    pthread_mutex_unlock(&thinker->lock);

    char text[MOVE_TEXT_SIZE] = "0000";
    if (move != MOVE_NONE)
        chess_format_coordinates(board_view(&thinker->game.position), move, text);
    fprintf(thinker->out, "bestmove %s\n", text);
    fflush(thinker->out);
    return NULL;
}

void thinker_stop(Thinker *thinker) {
    pthread_mutex_lock(&thinker->lock);
    thinker->stop_wanted = true;
    if (thinker->has_move) atomic_store(&thinker->pulse.stop, true);
    thinker->hold = HOLD_NONE;
    pthread_cond_signal(&thinker->released);
    pthread_mutex_unlock(&thinker->lock);
}

void thinker_ponderhit(Thinker *thinker) {
    pthread_mutex_lock(&thinker->lock);
    if (thinker->hold == HOLD_FOR_PONDERHIT) thinker->hold = HOLD_NONE;
    pthread_cond_signal(&thinker->released);
    pthread_mutex_unlock(&thinker->lock);
}

/* A search that would end by itself is left to. Only the caller's thread changes `hold`. */
static void finish(Thinker *thinker) {
    if (!thinker->has_thread) return;
    if (thinker->hold != HOLD_NONE) thinker_stop(thinker);
    pthread_join(thinker->thread, NULL);
    thinker->has_thread = false;
}

static void seat(Thinker *thinker, const Bot *bot) {
    if (thinker->player) thinker->player->close(thinker->player);
    thinker->bot = bot;
    thinker->player = bot->open();
    thinker->forgets = true;
}

void thinker_free(Thinker *thinker) {
    if (!thinker) return;
    finish(thinker);
    if (thinker->player) thinker->player->close(thinker->player);
    pthread_cond_destroy(&thinker->released);
    pthread_mutex_destroy(&thinker->lock);
    free(thinker);
}

void thinker_forget(Thinker *thinker) { thinker->forgets = true; }

bool thinker_start(Thinker *thinker, const Bot *bot, const Game *game, const Go *go, Rng rng,
                   Error *err) {
    finish(thinker);
    thinker->started_us = time_now_us();
    thinker->game = *game;
    thinker->go = *go;
    thinker->rng = rng;
    thinker->hold = go->hold;
    thinker->stop_wanted = thinker->has_move = false;
    atomic_store(&thinker->pulse.stop, false);
    if (bot != thinker->bot) seat(thinker, bot);
    if (thinker->forgets &&
        thinker->player->begin(thinker->player, game, &thinker->pulse, err) != PLAYER_OK)
        return false;
    thinker->forgets = false;
    thinker->has_thread = thread_start(&thinker->thread, "search", think, thinker, err);
    return thinker->has_thread;
}
