#include "engine/openings/set_up.h"

#include "engine/openings/spec.h"

/* Long random openings are seldom level. After so many tries, any that leaves a game will do. */
enum { LEVEL_TRIES = 10000 };

bool set_up_from_book(Game *game, const Rules *rules, const Opening *opening, Error *err) {
    Position start;
    if (!rules->parse_position(opening->position, strlen(opening->position), &start, err))
        return false;
    game_begin(game, rules, &start);
    if (!game_play_line(game, opening->moves, err)) return false;
    return !outcome_is_over(game->outcome) || error_input(err, "the opening ends the game");
}

void set_up_at_random(Game *game, const Rules *rules, int plies, Rng rng) {
    for (int tries = 1;; tries++) {
        Position start;
        rules->draw_start(&start, &rng);
        game_begin(game, rules, &start);
        while (game->ply_count < plies && !outcome_is_over(game->outcome)) {
            Move moves[MOVES_MAX];
            int count = rules->legal_moves(&game->position, moves);
            game_play(game, moves[rng_below(&rng, (uint32_t)count)]);
        }
        if (outcome_is_over(game->outcome)) continue;
        if (plies == 0 || tries >= LEVEL_TRIES || rules->is_level(&game->position)) return;
    }
}

void set_up_round(Game *game, const Rules *rules, int plies, uint64_t seed, int64_t round) {
    if (!plies || !rules->deal_opening) {
        set_up_at_random(game, rules, plies, rng_stream(seed, RNG_OPENING, (uint64_t)round));
        return;
    }
    Move moves[RANDOM_PLIES_MAX];
    rules->deal_opening(plies, seed, round, moves);
    Position start;
    rules->start(&start);
    game_begin(game, rules, &start);
    for (int ply = 0; ply < plies; ply++) game_play(game, moves[ply]);
}
