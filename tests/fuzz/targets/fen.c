/* A position, of any game. */
#include "tests/fuzz/promises.h"
#include "tests/fuzz/targets.h"

static void check_playable(const Rules *rules, const Position *position) {
    promise_position(rules, position);
    const uint64_t key = rules->key(position);
    Move moves[MOVES_MAX];
    int count = rules->legal_moves(position, moves);
    REQUIRE(count <= MOVES_MAX && rules->perft(position, 1) >= (uint64_t)count);
    if (rules->structure) REQUIRE(*rules->structure(position));
    if (outcome_is_over(rules->outcome(position, &key, 0))) return;
    REQUIRE(count > 0);
    for (int i = 0; i < count; i++) {
        promise_move(rules, position, moves[i]);
        Position after = *position;
        rules->play(&after, moves[i]);
        promise_position(rules, &after);
    }
}

bool fuzz_fen(const char *bytes, size_t length) {
    bool accepted = false;
    for (size_t i = 0; RULES[i]; i++) {
        Error err = {0};
        const Rules *rules = rules_find(RULES[i]->name, &err);
        Position position;
        if (rules->parse_position(bytes, length, &position, &err)) {
            check_playable(rules, &position);
            accepted = true;
        } else {
            promise_error(&err);
        }
    }
    return accepted;
}
