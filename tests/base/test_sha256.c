#include "base/sha256.h"
#include "tests/support/test.h"

/* The first example of FIPS 180. */
#define OF_ABC "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"

TEST(pieces_hash_as_their_whole) {
    Sha256 hash = sha256_begin();
    sha256_add(&hash, "a", 1);
    sha256_add(&hash, "bc", 2);
    assert_string_equal(sha256_finish(&hash, (char[SHA256_TEXT_SIZE]){0}), OF_ABC);
}

TEST(only_64_hex_digits_are_a_hash) {
    assert_true(sha256_is_text(OF_ABC));
    assert_false(sha256_is_text(OF_ABC "/.."));
    assert_false(sha256_is_text(OF_ABC "0"));
    assert_false(sha256_is_text("ba78"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_hash_as_their_whole),
        cmocka_unit_test(only_64_hex_digits_are_a_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
