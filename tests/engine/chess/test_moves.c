#include "engine/chess/play.h"
#include "tests/engine/chess/positions.h"

#include <stdlib.h>

/* A build with assertions is many times slower, and keeps to the smaller counts. */
#ifdef NDEBUG
#define NODES_MAX UINT64_MAX
#else
#define NODES_MAX UINT64_C(25000000)
#endif

TEST(perft_gives_the_known_counts) {
    Tsv *rows = tsv_open("chess/perft.tsv");
    while (tsv_next(rows)) {
        uint64_t nodes = strtoull(tsv_cell(rows, "nodes"), NULL, 10);
        if (nodes > NODES_MAX) continue;
        const Rules *rules = rules_of_row(rows);
        Position position = position_of(rules, tsv_cell(rows, "fen"));
        if (rules->perft(&position, (int)strtol(tsv_cell(rows, "depth"), NULL, 10)) != nodes)
            fail_msg("%s", tsv_cell(rows, "name"));
    }
    tsv_close(rows);
}

static void replay_every_value(const Rules *rules, const Position *position) {
    static bool is_listed[UINT16_MAX + 1];
    memset(is_listed, 0, sizeof is_listed);
    Move moves[MOVES_MAX];
    int count = rules->legal_moves(position, moves);
    for (int i = 0; i < count; i++) is_listed[moves[i]] = true;
    for (int value = 0; value <= UINT16_MAX; value++) {
        Position next = *position;
        char text[MOVE_TEXT_SIZE];
        bool was_played = rules->replay(&next, (Move)value, text) > 0;
        bool has_changed = memcmp(&next, position, sizeof next) != 0;
        if (was_played == is_listed[value] && has_changed == was_played) continue;
        char fen[POSITION_TEXT_SIZE];
        rules->format_position(position, fen);
        fail_msg("move %#x in %s", (unsigned)value, fen);
    }
}

TEST(of_all_16_bit_values_replay_takes_just_the_legal_moves) {
    Rng rng = {1};
    Tsv *rows = tsv_open("chess/perft.tsv");
    while (tsv_next(rows)) {
        const Rules *rules = rules_of_row(rows);
        Position position = position_of(rules, tsv_cell(rows, "fen"));
        for (int ply = 0; ply < 6; ply++) {
            replay_every_value(rules, &position);
            Move moves[MOVES_MAX];
            int count = rules->legal_moves(&position, moves);
            if (count) rules->play(&position, moves[rng_below(&rng, (uint32_t)count)]);
        }
    }
    tsv_close(rows);
}

TEST(the_fullest_known_position_has_218_moves) {
    Position position =
        position_of(&CHESS_RULES, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1");
    Move moves[MOVES_MAX];
    assert_int_equal(CHESS_RULES.legal_moves(&position, moves), 218);
}

TEST(a_null_move_passes_the_turn_and_forfeits_en_passant) {
    Position position = position_of(&CHESS_RULES, "4k3/4n3/8/3pP3/8/8/8/4K2R w K d6 0 9");
    Position passed = position_of(&CHESS_RULES, "4k3/4n3/8/3pP3/8/8/8/4K2R b K - 0 9");
    chess_play_null(board_edit(&position));
    assert_memory_equal(&position, &passed, sizeof position);
}

TEST(a_null_move_finds_the_pins_of_the_new_mover) {
    Position position = position_of(&CHESS_RULES, "4k3/4n3/8/8/8/8/8/K3R3 w - - 7 9");
    chess_play_null(board_edit(&position));
    assert_int_equal(board_view(&position)->pinned, bitboard_of(square_at(FILE_E, 6)));
    assert_int_equal(board_view(&position)->quiet_plies, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BOTH_CPUS(perft_gives_the_known_counts),
        cmocka_unit_test(of_all_16_bit_values_replay_takes_just_the_legal_moves),
        ON_BOTH_CPUS(the_fullest_known_position_has_218_moves),
        cmocka_unit_test(a_null_move_passes_the_turn_and_forfeits_en_passant),
        cmocka_unit_test(a_null_move_finds_the_pins_of_the_new_mover),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
