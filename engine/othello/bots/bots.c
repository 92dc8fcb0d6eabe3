#include "engine/othello/bots/bots.h"

#include "base/memory.h"
#include "engine/othello/bots/repertoire.h"
#include "engine/othello/bots/root.h"
#include "engine/players/reflex.h"

typedef struct {
    Judge judge;
    int depth;
    int perfect_from; /* Empty squares; 0 for a bot without the solver. */
    int64_t nodes;    /* For each move, in place of a depth; or 0. */
    bool has_book;
} Level;

typedef struct {
    Player player;
    Level level;
    Lookahead search;
    Solver *solver;
    Repertoire repertoire;
} Searcher;

/* Each move is chosen afresh, so there is nothing to forget. */
static PlayerStatus begin(Player *player, const Game *game, Pulse *pulse, Error *err) {
    (void)player, (void)game, (void)pulse, (void)err;
    return PLAYER_OK;
}

static Move draw_square(Bitboard squares, Rng *rng) {
    for (uint32_t skip = rng_below(rng, (uint32_t)bitboard_count(squares)); skip; skip--)
        bitboard_pop(&squares);
    return (Move)bitboard_first(squares);
}

static PlayerStatus choose(Player *player, const Turn *turn, Choice *choice, Error *err) {
    (void)err;
    Searcher *self = (Searcher *)player;
    Discs discs = othello_view(&turn->game->position)->discs;
    Bitboard known = self->level.has_book ? othello_repertoire_moves(&self->repertoire, discs) : 0;
    if (known) {
        choice->move = draw_square(known, turn->rng);
        return PLAYER_OK;
    }
    Finisher finisher = {self->solver, self->level.perfect_from,
                         !turn->limits->nodes && !limits_are_timed(turn->limits)};
    Budget budget = budget_begin(turn, self->level.depth, LOOKAHEAD_DEPTH_MAX);
    if (self->level.nodes && finisher.is_unbounded && !turn->limits->depth)
        budget.node_limit = self->level.nodes;
    othello_lookahead_begin(&self->search, budget);
    *choice = othello_root_choose(&self->search, &finisher, discs, turn->rng);
    return self->search.budget.state == BUDGET_STOPPED ? PLAYER_STOPPED : PLAYER_OK;
}

static void close_player(Player *player) {
    Searcher *self = (Searcher *)player;
    solver_free(self->solver);
    othello_lookahead_free(&self->search);
    free(self);
}

static Player *open_searcher(Level level) {
    Searcher *self = memory_new(1, sizeof *self);
    self->player = (Player){.begin = begin, .choose = choose, .close = close_player};
    self->level = level;
    self->search = othello_lookahead_new(level.judge);
    if (level.has_book) othello_repertoire_load(&self->repertoire);
    if (level.perfect_from) self->solver = solver_new(level.perfect_from);
    return &self->player;
}

static Player *open_easy(void) { return open_searcher((Level){JUDGE_DISCS, .depth = 2}); }
static Player *open_medium(void) { return open_searcher((Level){JUDGE_BASIC, .depth = 4}); }
static Player *open_hard(void) {
    return open_searcher((Level){JUDGE_FULL, .depth = 6, .perfect_from = 14});
}
static Player *open_expert(void) {
    return open_searcher((Level){JUDGE_PATTERNS, LOOKAHEAD_DEPTH_MAX, .perfect_from = 16,
                                 .nodes = 100000, .has_book = true});
}

const Bot OTHELLO_BOTS[] = {
    {"random", reflex_open_random}, {"easy", open_easy},
    {"medium", open_medium},        {"hard", open_hard},
    {"expert", open_expert},        {NULL, NULL},
};
