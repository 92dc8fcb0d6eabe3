#include "engine/players/reflex.h"

#include "base/memory.h"

typedef struct {
    Player player;
    Reflex *reflex;
} ReflexPlayer;

static PlayerStatus begin(Player *player, const Game *game, Pulse *pulse, Error *err) {
    (void)player, (void)game, (void)pulse, (void)err;
    return PLAYER_OK;
}

static PlayerStatus choose(Player *player, const Turn *turn, Choice *choice, Error *err) {
    (void)err;
    if (!pulse_beat(turn->pulse)) return PLAYER_STOPPED;
    choice->move = ((ReflexPlayer *)player)->reflex(turn->game, turn->rng);
    return PLAYER_OK;
}

static void close_player(Player *player) { free(player); }

Player *reflex_open(Reflex *reflex) {
    ReflexPlayer *self = memory_new(1, sizeof *self);
    self->player = (Player){.begin = begin, .choose = choose, .close = close_player};
    self->reflex = reflex;
    return &self->player;
}

static Move random_move(const Game *game, Rng *rng) {
    if (game->rules->random_move) return game->rules->random_move(&game->position, rng);
    Move moves[MOVES_MAX];
    int count = game->rules->legal_moves(&game->position, moves);
    return moves[rng_below(rng, (uint32_t)count)];
}

Player *reflex_open_random(void) { return reflex_open(random_move); }
