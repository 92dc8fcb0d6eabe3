#include "dashboards/terminal/table/mind.h"

#include "base/memory.h"
#include "base/thread.h"
#include "base/time.h"
#include "engine/players/clock.h"
#include "engine/players/lineup.h"

#include <string.h>

typedef struct {
    Game game;
    const PlayerSpec *spec; /* NULL for the solver. */
    Rng rng;
} Problem;

/* What a move cost, and in which position: the clock is right again after moves are taken back. */
typedef struct {
    uint64_t key;
    int64_t time_us;
} Expense;

/* What only the mind's own thread touches. */
typedef struct {
    Lineup *lineup;
    Problem question;
    const Player *last_player; /* Who gave the last move; NULL if none was given. */
    const PlayerSpec *last_spec;
    Game last_game; /* With that move. */
    Expense expenses[GAME_PLIES_MAX];
} Workspace;

typedef enum { MIND_IDLE, MIND_ASKED, MIND_THINKING, MIND_ANSWERED, MIND_CLOSING } MindState;

struct Mind {
    pthread_t thread;
    bool has_thread;
    bool is_busy; /* These three are the asker's. */
    Pulse pulse;
    pthread_mutex_t lock; /* Over the next four. Never held while thinking. */
    pthread_cond_t changed;
    MindState state;
    Problem question;
    MindAnswer answer;
    Workspace workspace;
};

static void copy_question(Problem *copy, const Game *game, const PlayerSpec *spec, Rng rng) {
    game_copy_plies(&copy->game, game, game->ply_count);
    copy->spec = spec;
    copy->rng = rng;
}

static Clock movers_clock(const Workspace *workspace) {
    const Game *game = &workspace->question.game;
    const Limits *limits = &workspace->question.spec->limits;
    Clock clock = clock_start(limits);
    for (int ply = game->ply_count % COLOR_COUNT; ply < game->ply_count; ply += COLOR_COUNT)
        if (workspace->expenses[ply].key == game->keys[ply])
            clock_charge(&clock, limits, workspace->expenses[ply].time_us);
    return clock;
}

/* Whether an engine's last move was played and answered. If so it is not told of a new game, and
 * keeps what it has learned. */
static bool game_goes_on(const Workspace *workspace, const Player *player) {
    const Game *game = &workspace->question.game, *last = &workspace->last_game;
    return workspace->question.spec->engine && player == workspace->last_player &&
           workspace->question.spec == workspace->last_spec &&
           game->ply_count == last->ply_count + 1 &&
           memcmp(&game->start, &last->start, sizeof game->start) == 0 &&
           memcmp(game->moves, last->moves, (size_t)last->ply_count * sizeof(Move)) == 0;
}

static void choose(Workspace *workspace, Pulse *pulse, MindAnswer *answer) {
    const Game *game = &workspace->question.game;
    const PlayerSpec *spec = workspace->question.spec;
    const Rules *rules = game->rules;
    Choice *choice = &answer->choice;
    if (rules->must_pass && rules->must_pass(&game->position, &choice->move)) return;
    *choice = (Choice){0};

    Clock clocks[COLOR_COUNT] = {clock_start(&spec->limits), clock_start(&spec->limits)};
    clocks[rules->mover(&game->position)] = movers_clock(workspace);
    Player *player = lineup_seat_third(workspace->lineup, rules, spec);
    PlayerStatus status = game_goes_on(workspace, player)
                              ? PLAYER_OK
                              : player->begin(player, game, pulse, &answer->error);
    int64_t started_us = time_now_us();
    const Turn turn = {game, &spec->limits, clocks, &workspace->question.rng, pulse};
    if (status == PLAYER_OK) status = player->choose(player, &turn, choice, &answer->error);
    if (!spec->engine) choice->time_us = time_now_us() - started_us;
    if (status == PLAYER_STOPPED) error_set(&answer->error, ERROR_INTERRUPTED, "interrupted");
    answer->has_failed = status != PLAYER_OK || choice->fault;

    workspace->last_player = NULL;
    if (!mind_has_move(answer)) return;
    workspace->expenses[game->ply_count] = (Expense){game->keys[game->ply_count], choice->time_us};
    workspace->last_player = player;
    workspace->last_spec = spec;
    game_copy_plies(&workspace->last_game, game, game->ply_count);
    game_play(&workspace->last_game, choice->move);
}

static void solve(const Game *game, Pulse *pulse, MindAnswer *answer) {
    Budget budget = {.node_limit = INT64_MAX, .pulse = pulse};
    int64_t started_us = time_now_us();
    answer->has_failed = !game->rules->solver->solve(&game->position, &budget, &answer->ending);
    if (answer->has_failed) error_set(&answer->error, ERROR_INTERRUPTED, "interrupted");
    answer->choice = (Choice){.move = answer->ending.move, .time_us = time_now_us() - started_us};
}

/* With the lock held, which it gives up meanwhile. */
static void think(Mind *mind) {
    Workspace *workspace = &mind->workspace;
    copy_question(&workspace->question, &mind->question.game, mind->question.spec,
                  mind->question.rng);
    mind->state = MIND_THINKING;
    mind->pulse.stop = false;
    pthread_mutex_unlock(&mind->lock);
    MindAnswer answer = {0};
    if (workspace->question.spec)
        choose(workspace, &mind->pulse, &answer);
    else
        solve(&workspace->question.game, &mind->pulse, &answer);
    pthread_mutex_lock(&mind->lock);
    if (mind->state != MIND_THINKING) return;
    mind->answer = answer;
    mind->state = MIND_ANSWERED;
}

static void *run(void *argument) {
    Mind *mind = argument;
    mind->workspace.lineup = lineup_new(&mind->pulse);
    pthread_mutex_lock(&mind->lock);
    while (mind->state != MIND_CLOSING) {
        if (mind->state == MIND_ASKED)
            think(mind);
        else
            pthread_cond_wait(&mind->changed, &mind->lock);
    }
    pthread_mutex_unlock(&mind->lock);
    lineup_free(mind->workspace.lineup);
    return NULL;
}

Mind *mind_new(void) {
    Mind *mind = memory_new(1, sizeof *mind);
    pthread_mutex_init(&mind->lock, NULL);
    pthread_cond_init(&mind->changed, NULL);
    return mind;
}

/* Whatever it was thinking about is dropped. */
static void change_state(Mind *mind, MindState state) {
    pthread_mutex_lock(&mind->lock);
    mind->state = state;
    mind->pulse.stop = true;
    pthread_cond_signal(&mind->changed);
    pthread_mutex_unlock(&mind->lock);
    mind->is_busy = state != MIND_IDLE;
}

void mind_free(Mind *mind) {
    if (!mind) return;
    change_state(mind, MIND_CLOSING);
    if (mind->has_thread) pthread_join(mind->thread, NULL);
    pthread_cond_destroy(&mind->changed);
    pthread_mutex_destroy(&mind->lock);
    free(mind);
}

static void ask(Mind *mind, const Game *game, const PlayerSpec *spec, Rng rng) {
    /* An idle thread leaves the question and the answer alone. */
    mind_forget(mind);
    copy_question(&mind->question, game, spec, rng);
    mind->answer = (MindAnswer){.has_failed = true};
    if (!mind->has_thread)
        mind->has_thread = thread_start(&mind->thread, "mind", run, mind, &mind->answer.error);
    change_state(mind, mind->has_thread ? MIND_ASKED : MIND_ANSWERED);
}

void mind_choose(Mind *mind, const Game *game, const PlayerSpec *spec, Rng rng) {
    ask(mind, game, spec, rng);
}

void mind_solve(Mind *mind, const Game *game) { ask(mind, game, NULL, (Rng){0}); }

void mind_forget(Mind *mind) { change_state(mind, MIND_IDLE); }

bool mind_is_busy(const Mind *mind) { return mind->is_busy; }

bool mind_take_answer(Mind *mind, MindAnswer *answer) {
    pthread_mutex_lock(&mind->lock);
    bool is_there = mind->state == MIND_ANSWERED;
    if (is_there) *answer = mind->answer;
    pthread_mutex_unlock(&mind->lock);
    if (is_there) mind_forget(mind);
    return is_there;
}

PlayerSpec mind_default_adviser(const Rules *rules) {
    const Bot *bot = rules->bots;
    while (bot[1].name) bot++;
    return (PlayerSpec){.name = (char *)bot->name, .bot = bot};
}
