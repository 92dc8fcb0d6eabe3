#include "engine/game.h"
#include "tests/support/test.h"
#include "tests/support/tsv.h"

static const char *structure_of(const char *game, const char *fen) {
    Error err;
    Position position;
    const Rules *rules = rules_find(game, &err);
    if (!rules->parse_position(fen, strlen(fen), &position, &err)) fail_msg("%s", err.text);
    return rules->structure(&position);
}

TEST(known_openings_get_their_labels) {
    Tsv *tsv = tsv_open("chess/structures.tsv");
    while (tsv_next(tsv)) {
        assert_string_equal(structure_of("chess", tsv_cell(tsv, "fen")), tsv_cell(tsv, "label"));
        assert_string_equal(structure_of("chess960", tsv_cell(tsv, "fen")), tsv_cell(tsv, "label"));
    }
    tsv_close(tsv);
}

TEST(one_pawn_or_bishop_decides_a_label) {
    static const char *const CASES[][2] = {
        {"4k3/2p1p3/8/8/3P4/8/8/4K3 w - - 0 1", "isolated-queens-pawn"},
        {"4k3/2p1p3/8/8/3PP3/8/8/4K3 w - - 0 1", "hanging-pawns"},
        {"4k3/2p1p3/8/8/3PP3/8/5P2/4K3 w - - 0 1", "unknown"},
        {"4k3/2p1p3/8/8/2PP4/8/8/4K3 w - - 0 1", "hanging-pawns"},
        {"4k3/2p1p3/8/8/2PP4/8/1P6/4K3 w - - 0 1", "unknown"},
        {"4k3/8/8/3pp3/8/8/8/4K3 w - - 0 1", "hanging-pawns"},
        {"4k3/8/8/8/3pp3/8/8/4K3 w - - 0 1", "unknown"},
        {"4k3/3b1p2/4p3/3pP3/3P4/8/5P2/4K3 w - - 0 1", "french-structure"},
        {"4k3/1b3p2/4p3/3pP3/3P4/8/5P2/4K3 w - - 0 1", "closed-center"},
        {"4k3/4p3/3p4/2p5/4P3/3P4/8/4K3 w - - 0 1", "sicilian-structure"},
        {"4k3/4p3/3p4/2pP4/4P3/8/8/4K3 w - - 0 1", "unknown"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(structure_of("chess", CASES[i][0]), CASES[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_openings_get_their_labels),
        cmocka_unit_test(one_pawn_or_bishop_decides_a_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
