#include "engine/othello/flip.h"
#include "engine/othello/symmetry.h"
#include "tests/support/test.h"

enum { SEED = 1, BOARDS = 500 };

static Discs turned(int symmetry, Discs discs) {
    return (Discs){symmetry_turn(symmetry, discs.own), symmetry_turn(symmetry, discs.other)};
}

TEST(each_symmetry_moves_each_square_as_its_coordinates_say) {
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        for (int square = 0; square < SQUARE_COUNT; square++) {
            int file = symmetry & 1 ? 7 - square % 8 : square % 8;
            int rank = symmetry & 2 ? 7 - square / 8 : square / 8;
            Bitboard image = bitboard_of(symmetry & 4 ? 8 * file + rank : 8 * rank + file);
            assert_int_equal(symmetry_turn(symmetry, bitboard_of(square)), image);
            assert_int_equal(symmetry_turn(symmetry_inverse(symmetry), image), bitboard_of(square));
        }
    }
}

TEST(the_images_of_a_position_share_their_moves_and_one_canonical_form) {
    Rng rng = {SEED};
    print_message("seed %d\n", SEED);
    for (int i = 0; i < BOARDS; i++) {
        /* Where the mover's discs are symmetric, the opponent's must decide. */
        Bitboard own = i % 2 ? rng_next(&rng) : 0x0000001818000000U;
        const Discs discs = {own, rng_next(&rng) & ~own};
        int way = 0;
        const Discs canonical = symmetry_canonical(discs, &way);
        for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            const Discs image = turned(symmetry, discs), found = symmetry_canonical(image, &way);
            const Discs led_to = turned(way, image);
            assert_memory_equal(&found, &canonical, sizeof found);
            assert_memory_equal(&led_to, &canonical, sizeof led_to);
            assert_int_equal(discs_moves(image), symmetry_turn(symmetry, discs_moves(discs)));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_symmetry_moves_each_square_as_its_coordinates_say),
        cmocka_unit_test(the_images_of_a_position_share_their_moves_and_one_canonical_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
