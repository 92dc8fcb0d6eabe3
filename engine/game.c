#include "engine/game.h"

static void review_position(Game *game) {
    game->keys[game->ply_count] = game->rules->key(&game->position);
    game->outcome = game->rules->outcome(&game->position, game->keys, game->ply_count);
}

static void add_ply(Game *game, Move move) {
    REQUIRE(game->ply_count < GAME_PLIES_MAX);
    game->moves[game->ply_count++] = move;
}

void game_begin(Game *game, const Rules *rules, const Position *start) {
    game->rules = rules;
    game->start = *start;
    game->position = game->start;
    game->ply_count = 0;
    review_position(game);
}

void game_play(Game *game, Move move) {
    assert(!outcome_is_over(game->outcome));
    const Rules *rules = game->rules;
    add_ply(game, move);
    if (rules->play_and_judge) {
        game->outcome = rules->play_and_judge(&game->position, move, game->keys, game->ply_count);
    } else {
        rules->play(&game->position, move);
        review_position(game);
    }
}

bool game_replay(Game *game, Move move, Buffer *out) {
    if (outcome_is_over(game->outcome)) return false;
    size_t length = game->rules->replay(&game->position, move, buffer_reserve(out, MOVE_TEXT_SIZE));
    if (!length) return false;
    out->length += length;
    add_ply(game, move);
    review_position(game);
    return true;
}

bool game_play_word(Game *game, const char *word, size_t length, Error *err) {
    const Rules *rules = game->rules;
    if (outcome_is_over(game->outcome))
        return error_input(err, "the game is over before ply %d", game->ply_count + 1);
    Move move = 0;
    bool is_read = rules->parse_move(&game->position, word, length, &move, err);
    if (!is_read && rules->must_pass && rules->must_pass(&game->position, &move)) {
        game_play(game, move);
        is_read = rules->parse_move(&game->position, word, length, &move, err);
    }
    if (!is_read) return error_context(err, "ply %d", game->ply_count + 1);
    game_play(game, move);
    return true;
}

bool game_play_line(Game *game, const char *line, Error *err) {
    for (line += strspn(line, " "); *line; line += strspn(line, " ")) {
        size_t length = strcspn(line, " ");
        if (!game_play_word(game, line, length, err)) return false;
        line += length;
    }
    return true;
}

void game_copy_plies(Game *game, const Game *source, int ply_count) {
    const Position start = source->start;
    game_begin(game, source->rules, &start);
    for (int ply = 0; ply < ply_count; ply++) game_play(game, source->moves[ply]);
}
