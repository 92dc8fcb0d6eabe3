#include "base/memory.h"
#include "engine/trees/tree_walk.h"
#include "jobs/shipped_trees.h"
#include "tests/support/test.h"

/* `lichess` is part of the name that Lichess gives a position on its lines. Where it is NULL, that
 * is `word`, which our own name must hold in any case. */
typedef struct {
    const char *id, *word, *lichess;
} Naming;

// clang-format off
static const struct {
    Naming tree;
    Color color;
    Naming defenses[5];
} EXPECTED[] = {
    {{"italian-game", "Italian Game", NULL}, COLOR_WHITE,
     {{"giuoco-piano", "Giuoco Piano", NULL}, {"two-knights", "Two Knights", NULL},
      {"hungarian", "Hungarian", NULL}}},
    {{"ruy-lopez", "Ruy Lopez", NULL}, COLOR_WHITE,
     {{"berlin", "Berlin", NULL}, {"marshall", "Marshall", NULL}, {"chigorin", "Chigorin", NULL},
      {"breyer", "Breyer", NULL}}},
    {{"london-system", "London System", NULL}, COLOR_WHITE,
     {{"kings-indian-setup", "King's Indian", "Indian Defense"}, {"dutch-setup", "Dutch", NULL},
      {"slav-setup", "Slav", "London System"}}},
    {{"queens-gambit", "Queen's Gambit", NULL}, COLOR_WHITE,
     {{"declined", "Declined", NULL}, {"slav", "Slav", NULL}, {"albin", "Albin", NULL}}},
    {{"kings-indian", "King's Indian", NULL}, COLOR_BLACK,
     {{"classical", "Classical", "Orthodox"}, {"samisch", "Sämisch", NULL},
      {"four-pawns", "Four Pawns", NULL}}},
    {{"sicilian-najdorf", "Najdorf", NULL}, COLOR_BLACK,
     {{"english-attack", "English Attack", NULL}, {"classical", "Classical", "Opocensky"},
      {"poisoned-pawn", "Poisoned Pawn", NULL}}},
    {{"caro-kann", "Caro-Kann", NULL}, COLOR_BLACK,
     {{"classical", "Classical", NULL}, {"advance", "Advance", NULL},
      {"exchange", "Exchange", NULL}}},
    {{"french-defense", "French", NULL}, COLOR_BLACK,
     {{"advance", "Advance", NULL}, {"tarrasch", "Tarrasch", NULL}, {"winawer", "Winawer", NULL}}},
    {{"pirc-defense", "Pirc", NULL}, COLOR_BLACK,
     {{"classical", "Classical", NULL}, {"austrian-attack", "Austrian Attack", NULL},
      {"150-attack", "150 Attack", NULL}}},
    {{"scandinavian", "Scandinavian", NULL}, COLOR_BLACK,
     {{"qd6", "Qd6", "Gubinsky-Melts"}, {"qd8", "Qd8", "Valencian"},
      {"icelandic-gambit", "Icelandic", NULL}}},
};
// clang-format on

static const Rules *chess;
static Tree *trees[COUNT_OF(EXPECTED)];

static int open_all(void **state) {
    (void)state;
    Error err = {0};
    chess = rules_find("chess", &err);
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) {
        Findings findings = {0};
        trees[i] = tree_open(EXPECTED[i].tree.id, chess, &findings, &err);
        if (!trees[i]) fail_msg("%s", err.text);
        if (findings.count)
            fail_msg("%s: %s: %s", EXPECTED[i].tree.id, findings.list[0].variation,
                     findings.list[0].message);
    }
    return 0;
}

static int free_all(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) tree_free(trees[i]);
    return 0;
}

TEST(ten_repertoires_ship_with_31_defenses) {
    int defense_count = 0;
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) {
        const TreeFacts *facts = tree_facts(trees[i]);
        assert_string_equal(shipped_tree_id(chess, (int)i), EXPECTED[i].tree.id);
        assert_string_equal(facts->id, EXPECTED[i].tree.id);
        assert_contains(facts->name, EXPECTED[i].tree.word);
        assert_true(facts->has_color && facts->color == EXPECTED[i].color);
        assert_true(facts->place_count >= 100);
        for (int d = 0; d < facts->defense_count; d++, defense_count++) {
            assert_non_null(EXPECTED[i].defenses[d].id);
            assert_string_equal(facts->defenses[d].id, EXPECTED[i].defenses[d].id);
            assert_contains(facts->defenses[d].name, EXPECTED[i].defenses[d].word);
        }
    }
    assert_null(shipped_tree_id(chess, COUNT_OF(EXPECTED)));
    assert_int_equal(defense_count, 31);
}

static bool check_defense_place(void *context, Place place, const Position *position) {
    const Defense *defense = context;
    TreeMoves known = tree_moves(defense->lines, place);
    for (int i = 0; place >= defense->lead_plies && i < known.count; i++)
        if (!*known.moves[i].commentary) fail_msg("%s: a move has no commentary", defense->name);
    int last_move = chess->move_number(position) - (chess->mover(position) == COLOR_WHITE);
    if (!known.count && (last_move < 8 || last_move > 12))
        fail_msg("%s: a line ends at move %d", defense->name, last_move);
    return true;
}

TEST(every_line_of_a_defense_is_commented_and_ends_at_move_8_to_12) {
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) {
        for (int d = 0; d < tree_facts(trees[i])->defense_count; d++) {
            Defense defense = tree_facts(trees[i])->defenses[d];
            tree_walk_places(defense.lines, check_defense_place, &defense);
        }
    }
}

/* Adds the codes and names that Lichess gives the positions of `lines`, one on each line. */
static void add_lichess_names(const Tree *lines, Tree *const *volumes, Buffer *out) {
    for (Place place = 0; place < tree_facts(lines)->place_count; place++) {
        for (Tree *const *volume = volumes; *volume; volume++) {
            TreeLabel label = tree_label(*volume, tree_find(*volume, tree_key(lines, place)));
            if (*label.name) buffer_add_format(out, "%s %s\n", label.eco, label.name);
        }
    }
}

static void expect_named(const Tree *lines, const Naming *naming, const char *eco,
                         Tree *const *volumes) {
    Buffer names = {0};
    add_lichess_names(lines, volumes, &names);
    assert_contains(buffer_text(&names), naming->lichess ? naming->lichess : naming->word);
    assert_contains(buffer_text(&names), eco);
    buffer_free(&names);
}

TEST(their_names_agree_with_those_of_lichess) {
    const char *data = getenv("ARBITER_PUBLIC_DATA");
    if (!data) skip();
    Tree *volumes[6] = {NULL};
    for (int i = 0; i < 5; i++) {
        Error err = {0};
        Findings findings = {0};
        char *path = memory_format("%s/chess/lichess-openings/%c.tsv", data, 'a' + i);
        volumes[i] = tree_open(path, chess, &findings, &err);
        assert_string_equal(err.text, "");
        findings_clear(&findings);
        free(path);
    }
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) {
        const TreeFacts *facts = tree_facts(trees[i]);
        expect_named(trees[i], &EXPECTED[i].tree, facts->eco, volumes);
        for (int d = 0; d < facts->defense_count; d++)
            expect_named(facts->defenses[d].lines, &EXPECTED[i].defenses[d], "", volumes);
    }
    for (int i = 0; i < 5; i++) tree_free(volumes[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_repertoires_ship_with_31_defenses),
        cmocka_unit_test(every_line_of_a_defense_is_commented_and_ends_at_move_8_to_12),
        cmocka_unit_test(their_names_agree_with_those_of_lichess),
    };
    return cmocka_run_group_tests(tests, open_all, free_all);
}
