#include "engine/chess/bots/bots.h"

#include "base/memory.h"
#include "engine/chess/bots/easy.h"
#include "engine/chess/bots/root.h"

typedef struct {
    Player player;
    int default_depth;
    Search search;
} Searcher;

static PlayerStatus begin(Player *player, const Game *game, Pulse *pulse, Error *err) {
    (void)game, (void)pulse, (void)err;
    Search *search = &((Searcher *)player)->search;
    chess_search_table_forget(&search->table);
    search->history = (History){0};
    return PLAYER_OK;
}

/* Each ply of depth about doubles the work. */
static int64_t expected_nodes(const Budget *budget) {
    int64_t nodes = INT64_C(256) << min_of(budget->depth_limit, 32);
    return nodes < budget->node_limit ? nodes : budget->node_limit;
}

static Choice search_turn(Searcher *self, const Turn *turn, const Inquiry *inquiry) {
    Search *search = &self->search;
    search->budget = budget_begin(turn, self->default_depth, SEARCH_DEPTH_MAX);
    chess_search_table_prepare(&search->table, expected_nodes(&search->budget));
    return chess_root_choose(search, turn->game, turn->rng, inquiry);
}

static PlayerStatus choose(Player *player, const Turn *turn, Choice *choice, Error *err) {
    (void)err;
    Searcher *self = (Searcher *)player;
    *choice = search_turn(self, turn, NULL);
    return self->search.budget.state == BUDGET_STOPPED ? PLAYER_STOPPED : PLAYER_OK;
}

bool chess_bot_analyse(Player *player, const Turn *turn, const Inquiry *inquiry, Choice *choice) {
    if (player->choose != choose) return false;
    *choice = search_turn((Searcher *)player, turn, inquiry);
    return true;
}

static void close_player(Player *player) {
    chess_search_table_free(&((Searcher *)player)->search.table);
    free(player);
}

static Player *open_searcher(int default_depth, Knowledge knowledge) {
    Searcher *self = memory_new(1, sizeof *self);
    self->player = (Player){.begin = begin, .choose = choose, .close = close_player};
    self->default_depth = default_depth;
    self->search.knowledge = knowledge;
    self->search.table = chess_search_table_new();
    return &self->player;
}

static Player *open_easy(void) { return reflex_open(chess_easy_move); }
static Player *open_medium(void) { return open_searcher(4, KNOWLEDGE_BASIC); }
static Player *open_hard(void) { return open_searcher(7, KNOWLEDGE_KING_SAFETY); }

const Bot CHESS_BOTS[] = {
    {"random", reflex_open_random},
    {"easy", open_easy},
    {"medium", open_medium},
    {"hard", open_hard},
    {NULL, NULL},
};
