/* What every game must do, checked over the positions of seeded random games. */
#include "base/memory.h"
#include "engine/game.h"
#include "tests/support/test.h"

enum { SEED = 1, GAMES = 20 };

typedef void Check(const Game *game, Rng *rng);

static void check_random_games(Check *check) {
    static Game game;
    print_message("seed %d\n", SEED);
    for (const Rules *const *rules = RULES; *rules; rules++) {
        Rng rng = {SEED};
        for (int i = 0; i < GAMES; i++) {
            Position start;
            (*rules)->draw_start(&start, &rng);
            for (game_begin(&game, *rules, &start); !outcome_is_over(game.outcome);) {
                Move moves[MOVES_MAX];
                int count = (*rules)->legal_moves(&game.position, moves);
                assert_in_range(count, 1, MOVES_MAX);
                game_play(&game, moves[rng_below(&rng, (uint32_t)count)]);
                check(&game, &rng);
            }
        }
    }
}

static void assert_same_position(const Rules *rules, const Position *a, const Position *b) {
    char a_text[POSITION_TEXT_SIZE], b_text[POSITION_TEXT_SIZE];
    rules->format_position(a, a_text);
    rules->format_position(b, b_text);
    assert_string_equal(a_text, b_text);
    assert_int_equal(rules->key(a), rules->key(b));
    assert_int_equal(rules->mover(a), rules->mover(b));
    Move a_moves[MOVES_MAX], b_moves[MOVES_MAX];
    int count = rules->legal_moves(a, a_moves);
    assert_int_equal(rules->legal_moves(b, b_moves), count);
    assert_memory_equal(a_moves, b_moves, (size_t)count * sizeof(Move));
}

static void assert_text_gives_back(const Rules *rules, const Position *position) {
    char text[POSITION_TEXT_SIZE];
    size_t length = rules->format_position(position, text);
    assert_int_equal(length, strlen(text));
    Position read;
    Error err = {0};
    if (!rules->parse_position(text, length, &read, &err)) fail_msg("%s: %s", text, err.text);
    assert_same_position(rules, &read, position);
}

static void check_position_text(const Game *game, Rng *rng) {
    (void)rng;
    assert_text_gives_back(game->rules, &game->position);
}

TEST(a_position_is_read_back_from_its_text) { check_random_games(check_position_text); }

static void check_move_text(const Game *game, Rng *rng) {
    (void)rng;
    Move moves[MOVES_MAX];
    int count = game->rules->legal_moves(&game->position, moves);
    for (int i = 0; i < count; i++) {
        char text[MOVE_TEXT_SIZE];
        size_t length = game->rules->format_move(&game->position, moves[i], text);
        assert_int_equal(length, strlen(text));
        Move read = 0;
        Error err;
        if (!game->rules->parse_move(&game->position, text, length, &read, &err))
            fail_msg("%s", err.text);
        assert_int_equal(read, moves[i]);
    }
}

TEST(every_legal_move_is_read_back_from_its_text) { check_random_games(check_move_text); }

static void check_replay(const Game *game, Rng *rng) {
    const Rules *rules = game->rules;
    Move moves[MOVES_MAX];
    int count = rules->legal_moves(&game->position, moves);
    if (!count) return;
    Move move = moves[rng_below(rng, (uint32_t)count)];
    Position played = game->position, replayed = game->position;
    char formatted[MOVE_TEXT_SIZE], text[MOVE_TEXT_SIZE];
    size_t length = rules->format_move(&played, move, formatted);
    rules->play(&played, move);
    assert_int_equal(rules->replay(&replayed, move, text), length);
    assert_string_equal(text, formatted);
    assert_same_position(rules, &replayed, &played);
}

TEST(replay_is_play_and_format_together) { check_random_games(check_replay); }

static void check_near_misses(const Game *game, Rng *rng) {
    Move moves[MOVES_MAX];
    int count = game->rules->legal_moves(&game->position, moves);
    for (int i = 0; i < count; i++) {
        Move damaged = (Move)(moves[i] ^ 1U << rng_below(rng, 16));
        bool is_legal = false;
        for (int j = 0; j < count; j++) is_legal |= moves[j] == damaged;
        Position position = game->position;
        char text[MOVE_TEXT_SIZE];
        assert_int_equal(game->rules->replay(&position, damaged, text) > 0, is_legal);
        if (!is_legal) assert_memory_equal(&position, &game->position, sizeof position);
    }
}

TEST(replay_refuses_a_damaged_move_and_changes_nothing) { check_random_games(check_near_misses); }

static void check_perft(const Game *game, Rng *rng) {
    (void)rng;
    Move moves[MOVES_MAX], replies[MOVES_MAX];
    int count = game->rules->legal_moves(&game->position, moves);
    int reply_count = 0;
    /* Whether a finished game is a leaf is each game's own custom, which its own tests check. */
    if (!count) return;
    for (int i = 0; i < count; i++) {
        Position next = game->position;
        game->rules->play(&next, moves[i]);
        int listed = game->rules->legal_moves(&next, replies);
        reply_count += listed ? listed : (int)game->rules->perft(&next, 1);
    }
    assert_int_equal(game->rules->perft(&game->position, 1), count);
    assert_int_equal(game->rules->perft(&game->position, 2), reply_count);
}

TEST(perft_counts_the_moves_that_are_listed) { check_random_games(check_perft); }

static void check_pass(const Game *game, Rng *rng) {
    (void)rng;
    Move moves[MOVES_MAX], pass = 0;
    if (!game->rules->must_pass || !game->rules->must_pass(&game->position, &pass)) return;
    assert_false(outcome_is_over(game->outcome));
    assert_int_equal(game->rules->legal_moves(&game->position, moves), 1);
    assert_int_equal(moves[0], pass);
}

TEST(a_forced_pass_is_the_only_move) { check_random_games(check_pass); }

static void check_turn(const Game *game, Rng *rng) {
    (void)rng;
    const Rules *rules = game->rules;
    Color first = rules->first_color;
    assert_int_equal(rules->mover(&game->position),
                     game->ply_count % 2 ? color_other(first) : first);
    assert_int_not_equal(game->keys[game->ply_count], game->keys[game->ply_count - 1]);
}

TEST(the_sides_take_turns_and_every_ply_changes_the_key) { check_random_games(check_turn); }

/* A copy with one byte changed and perhaps cut short, in a block of just that size, so that a
 * sanitizer sees any read past the end. */
static char *damage(const char *text, size_t *length, Rng *rng) {
    uint32_t size = (uint32_t)*length;
    if (rng_below(rng, 4) == 0) *length = 1 + rng_below(rng, size);
    char *copy = memcpy(memory_new(*length, 1), text, *length);
    copy[rng_below(rng, (uint32_t)*length)] =
        (char)(rng_below(rng, 2) ? text[rng_below(rng, size)] : (char)rng_next(rng));
    return copy;
}

static void check_damaged_text(const Game *game, Rng *rng) {
    const Rules *rules = game->rules;
    char text[POSITION_TEXT_SIZE];
    Position position;
    Error err = {0};
    size_t length = rules->format_position(&game->position, text);
    char *damaged = damage(text, &length, rng);
    if (rules->parse_position(damaged, length, &position, &err))
        assert_text_gives_back(rules, &position);
    else
        assert_int_equal(err.kind, ERROR_INPUT);
    free(damaged);

    Move moves[MOVES_MAX];
    if (!rules->legal_moves(&game->position, moves)) return;
    length = rules->format_move(&game->position, moves[0], text);
    damaged = damage(text, &length, rng);
    position = game->position;
    err.kind = ERROR_NONE;
    if (rules->parse_move(&position, damaged, length, &moves[0], &err))
        assert_true(rules->replay(&position, moves[0], text) > 0);
    else
        assert_int_equal(err.kind, ERROR_INPUT);
    free(damaged);
}

TEST(damaged_text_gives_something_legal_or_an_error) { check_random_games(check_damaged_text); }

TEST(each_game_is_found_by_name_and_a_near_miss_is_corrected) {
    Error err = {0};
    for (const Rules *const *rules = RULES; *rules; rules++)
        assert_ptr_equal(rules_find((*rules)->name, &err), *rules);
    assert_null(rules_find("ches", &err));
    assert_string_equal(err.text, "unknown game \"ches\"; did you mean \"chess\"?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_is_read_back_from_its_text),
        cmocka_unit_test(every_legal_move_is_read_back_from_its_text),
        cmocka_unit_test(replay_is_play_and_format_together),
        cmocka_unit_test(replay_refuses_a_damaged_move_and_changes_nothing),
        cmocka_unit_test(perft_counts_the_moves_that_are_listed),
        cmocka_unit_test(a_forced_pass_is_the_only_move),
        cmocka_unit_test(the_sides_take_turns_and_every_ply_changes_the_key),
        cmocka_unit_test(damaged_text_gives_something_legal_or_an_error),
        cmocka_unit_test(each_game_is_found_by_name_and_a_near_miss_is_corrected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
