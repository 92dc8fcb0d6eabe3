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

static const char *plan_of(const char *fen, Color side) {
    Error err;
    Position position;
    const Rules *rules = rules_find("chess", &err);
    if (!rules->parse_position(fen, strlen(fen), &position, &err)) fail_msg("%s", err.text);
    return rules->plan(&position, side);
}

TEST(every_named_structure_has_a_plan_of_its_own) {
    const char *general = plan_of("4k3/2p1p3/8/8/3PP3/8/5P2/4K3 w - - 0 1", COLOR_WHITE);
    Tsv *tsv = tsv_open("chess/structures.tsv");
    while (tsv_next(tsv))
        for (Color side = 0; side < COLOR_COUNT; side++)
            assert_int_equal(strcmp(plan_of(tsv_cell(tsv, "fen"), side), general) == 0,
                             strcmp(tsv_cell(tsv, "label"), "unknown") == 0);
    tsv_close(tsv);
}

TEST(a_plan_is_for_the_side_that_asks) {
    static const char *const CASES[][3] = {
        {"4k3/2p1p3/8/8/3P4/8/8/4K3 w - - 0 1", "pawn is yours", "Blockade"},
        {"4k3/8/8/3p4/8/8/2P1P3/4K3 w - - 0 1", "Blockade", "pawn is yours"},
        {"4k3/8/8/3pp3/8/8/8/4K3 w - - 0 1", "Press the hanging", "pawns are yours"},
        {"4k3/4p3/8/3p4/3P1B2/8/2P1P3/4K3 w - - 0 1", "Ne5", "...Qb6"},
        {"4k3/3b1p2/4p3/3pP3/3P4/8/5P2/4K3 w - - 0 1", "hold d4", "Attack d4"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(plan_of(CASES[i][0], COLOR_WHITE), CASES[i][1]);
        assert_contains(plan_of(CASES[i][0], COLOR_BLACK), CASES[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_openings_get_their_labels),
        cmocka_unit_test(one_pawn_or_bishop_decides_a_label),
        cmocka_unit_test(every_named_structure_has_a_plan_of_its_own),
        cmocka_unit_test(a_plan_is_for_the_side_that_asks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
