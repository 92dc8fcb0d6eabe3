#include "engine/othello/bots/repertoire.h"
#include "engine/othello/flip.h"
#include "engine/othello/othello.h"
#include "engine/othello/symmetry.h"
#include "engine/othello/transcript.h"
#include "tests/support/test.h"

static Repertoire book;

static int load_book(void **state) {
    (void)state;
    othello_repertoire_load(&book);
    return 0;
}

static Bitboard squares(const char *names) {
    Bitboard set = 0;
    for (; *names; names += 2) set |= bitboard_of(square_at(names[0] - 'a', names[1] - '1'));
    return set;
}

static Bitboard moves_after(const char *transcript) {
    static Game game;
    Position start;
    Error err;
    OTHELLO_RULES.start(&start);
    game_begin(&game, &OTHELLO_RULES, &start);
    assert_true(othello_play_transcript(&game, transcript, &err));
    return othello_repertoire_moves(&book, othello_view(&game.position)->discs);
}

TEST(fifty_distinct_positions_have_legal_moves_in_every_image) {
    assert_true(book.count >= 50);
    for (int i = 0; i < book.count; i++) {
        Discs discs = book.positions[i].discs;
        Bitboard moves = othello_repertoire_moves(&book, discs);
        assert_true(moves && !(moves & ~discs_moves(discs)));
        for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            Discs image = {symmetry_turn(symmetry, discs.own),
                           symmetry_turn(symmetry, discs.other)};
            assert_int_equal(othello_repertoire_moves(&book, image),
                             symmetry_turn(symmetry, moves));
            for (int j = 0; j < i; j++)
                assert_memory_not_equal(&book.positions[j].discs, &image, sizeof image);
        }
    }
}

TEST(the_three_openings_are_known_after_any_first_move) {
    assert_int_equal(moves_after(""), squares("d3c4f5e6"));
    assert_int_equal(moves_after("f5"), squares("d6f6"));
    assert_int_equal(moves_after("d3"), squares("c5c3"));
    assert_int_equal(moves_after("f5f6"), squares("e6"));
    assert_int_equal(moves_after("f5d6"), squares("c3c4c5"));
    assert_int_equal(moves_after("f5f4"), squares("e3"));
    assert_int_equal(moves_after("f5d6c3d3"), squares("c4"));
    assert_int_equal(moves_after("f5d6c7"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fifty_distinct_positions_have_legal_moves_in_every_image),
        cmocka_unit_test(the_three_openings_are_known_after_any_first_move),
    };
    return cmocka_run_group_tests(tests, load_book, NULL);
}
