/* What the tests of the bots share: one game, and ways to have bots move in it. */
#pragma once

#include "engine/players/player.h"
#include "tests/engine/chess/positions.h"

#define FEN_BUSY "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2NBPN2/PP3PPP/R1BQ1RK1 w - - 0 8"

static Game game;

static inline Player *open_bot(const char *name) {
    Error err;
    const Bot *bot = bot_find(&CHESS_RULES, name, &err);
    REQUIRE(bot);
    return bot->open();
}

static inline void set_up(const char *fen, const char *moves) {
    Position start = position_of(&CHESS_RULES, fen);
    game_begin(&game, &CHESS_RULES, &start);
    Error err;
    if (!game_play_line(&game, moves, &err)) fail_msg("%s", err.text);
}

static inline void begin(Player *player) {
    Error err;
    assert_int_equal(player->begin(player, &game, &(Pulse){0}, &err), PLAYER_OK);
}

/* Fails the test unless the move is legal. Any clock has run out. */
static inline Choice choose(Player *player, Limits limits, Rng *rng) {
    Turn turn = {&game, &limits, (Clock[COLOR_COUNT]){{0}}, rng, &(Pulse){0}};
    Choice choice = {0};
    Error err;
    assert_int_equal(player->choose(player, &turn, &choice, &err), PLAYER_OK);
    Position position = game.position;
    assert_true(game.rules->replay(&position, choice.move, (char[MOVE_TEXT_SIZE]){0}) > 0);
    return choice;
}

/* What a bot that has just been opened makes of the game. */
static inline Choice ask(const char *bot, Limits limits, uint64_t seed) {
    Player *player = open_bot(bot);
    begin(player);
    Choice choice = choose(player, limits, &(Rng){seed});
    player->close(player);
    return choice;
}

/* Valid until the next call. */
static inline const char *text_of(Move move) {
    static char text[MOVE_TEXT_SIZE];
    game.rules->format_move(&game.position, move, text);
    return text;
}

/* Plays the game on, to its end or to ply `ply_count`. Returns a hash of the choices. */
static inline uint64_t play_on(Player *white, Player *black, uint64_t seed, int ply_count) {
    Rng rng = rng_stream(seed, RNG_PLAY, 0);
    uint64_t hash = 0;
    begin(white);
    begin(black);
    while (!outcome_is_over(game.outcome) && game.ply_count < ply_count) {
        Player *mover = game.rules->mover(&game.position) == COLOR_WHITE ? white : black;
        Choice choice = choose(mover, (Limits){0}, &rng);
        hash = rng_mix(hash + choice.move) + (uint64_t)choice.thought.nodes;
        game_play(&game, choice.move);
    }
    return hash;
}

/* Calls `visit` at each position of seeded games of `easy` against `random`, in both variants. */
static inline void visit_positions(int game_count, void (*visit)(void)) {
    Player *players[] = {open_bot("easy"), open_bot("random")};
    for (int number = 0; number < game_count; number++) {
        const Rules *rules = number % 3 ? &CHESS960_RULES : &CHESS_RULES;
        Rng rng = rng_stream(1, RNG_PLAY, (uint64_t)number);
        Position start;
        rules->draw_start(&start, &rng);
        for (game_begin(&game, rules, &start); !outcome_is_over(game.outcome);) {
            visit();
            game_play(&game,
                      choose(players[(number + game.ply_count) % 2], (Limits){0}, &rng).move);
        }
    }
    for (size_t i = 0; i < COUNT_OF(players); i++) players[i]->close(players[i]);
}
