#include "dashboards/terminal/drill/coach.h"

#include "dashboards/terminal/canvas.h"
#include "engine/trees/drill.h"
#include "jobs/shipped_trees.h"
#include "tests/support/scratch_file.h"
#include "tests/support/test.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const Color WHITE = COLOR_WHITE, BLACK = COLOR_BLACK;
static char home[] = "/tmp/arbiter-coach-XXXXXX", preferences_path[64];

/* The drill in hand, and what its panel last showed. */
static Coach *coach;
static Scoresheet *sheet;
static Canvas *canvas;
static Buffer shown;

static const Rules *game(const char *name) { return rules_find(name, &(Error){0}); }

static void begin(CoachRequest request) {
    Error err = {0};
    coach_free(coach);
    free(sheet);
    sheet = NULL;
    if (!request.rules) request.rules = game("chess");
    coach = coach_open(&request, &err);
    if (!coach) fail_msg("%s", err.text);
    sheet = coach_set_up(coach);
    coach_follow(coach, sheet);
}

static void assert_refused(CoachRequest request, const char *message) {
    Error err = {0};
    request.rules = game("chess");
    assert_null(coach_open(&request, &err));
    assert_int_equal(err.kind, ERROR_INPUT);
    assert_contains(err.text, message);
}

static Move move_of(const char *text) {
    Error err = {0};
    Move move = 0;
    if (!sheet->game.rules->parse_move(&sheet->game.position, text, strcspn(text, " "), &move,
                                       &err))
        fail_msg("%s", err.text);
    return move;
}

static void play_move(Move move) {
    scoresheet_play(sheet, move, (ScoresheetNote){0});
    coach_follow(coach, sheet);
}

static void play(const char *line) {
    for (; *line; line += strspn(line, " ")) {
        play_move(move_of(line));
        line += strcspn(line, " ");
    }
}

static void take_back_to(int ply_count) {
    scoresheet_copy_plies(sheet, sheet, ply_count);
    coach_follow(coach, sheet);
}

static void save_and_resume(void) {
    Error err = {0};
    json_t *saved = coach_save(coach);
    coach_free(coach);
    coach = coach_restore(sheet->game.rules, saved, &err);
    json_decref(saved);
    if (!coach) fail_msg("%s", err.text);
    coach_follow(coach, sheet);
}

/* The rows run together, without the cards' edges. */
static const char *panel_of(int width, int height) {
    canvas_free(canvas);
    canvas = canvas_new(width, height, (Abilities){true, PALETTE_256});
    coach_draw(coach, canvas_area(canvas));
    shown.length = 0;
    for (int y = 0; y < height; y++) {
        char *row = canvas_row_text(canvas, y);
        bool has_edge = canvas_cell(canvas, 0, y)->text[0] > 127;
        const char *text = row + (has_edge ? strcspn(row, " ") : 0);
        buffer_add_format(&shown, "%s ", text + strspn(text, " "));
        free(row);
    }
    return buffer_text(&shown);
}

static const char *panel(void) { return panel_of(44, 24); }

static bool has_button(int key) {
    for (int i = 0; i < canvas->width * canvas->height; i++)
        if (canvas->cells[i].key == key) return true;
    return false;
}

TEST(a_defense_shows_its_profile_commentary_and_hints) {
    begin((CoachRequest){.tree = "ruy-lopez", .defense = "berlin"});
    assert_string_equal(coach_title(coach), "Ruy Lopez, Berlin Defense");
    assert_contains(panel(), "specific-defense  In book Berlin Defense");
    assert_contains(panel(), "Black attacks e4 without first playing ...a6.");
    assert_int_equal(coach_source_of(coach, move_of("e4")), SOURCE_BOOK);
    play("e4 e5 Nf3 Nc6 Bb5");
    assert_int_equal(coach_advice(coach).source, SOURCE_DEFENSE);
    assert_int_equal(coach_advice(coach).move, move_of("Nf6"));
    play("Nf6");
    save_and_resume();
    assert_contains(panel(), "3... Nf6 The Berlin attacks e4 at once. Hint: Castle: you can win");
    assert_int_equal(coach_source_of(coach, move_of("O-O")), SOURCE_DEFENSE);
    assert_int_equal(coach_source_of(coach, move_of("h3")), SOURCE_PLAYER);
    Move hint = 0;
    assert_true(coach_hint(coach, &hint));
    assert_int_equal(hint, move_of("O-O"));
    assert_contains(panel(), "The book plays O-O. Offers e4 in return");
    assert_contains(panel(), "Black attacks e4");
    play("O-O");
    assert_contains(panel(), "Berlin Defense");
    assert_null(strstr(panel(), "Black attacks e4"));
}

TEST(a_learner_who_leaves_the_book_is_told_its_move) {
    begin((CoachRequest){.tree = "ruy-lopez", .mode = "never-deviate"});
    play("e4 e5 Nc3");
    assert_int_equal(coach_advice(coach).action, ADVICE_ASK);
    assert_int_equal(coach_advice(coach).source, SOURCE_FALLBACK);
    play("Nc6");
    assert_contains(panel(), "Out of book 2. Nc3 leaves the book. The book plays Nf3.");
    assert_false(coach_hint(coach, &(Move){0}));
    play("Nb1 Nb8");
    assert_contains(panel(), "In book");
    assert_null(strstr(panel(), "leaves the book"));
}

TEST(the_opponent_draws_as_a_simulation_does) {
    Findings findings = {0};
    Tree *tree = tree_open("caro-kann", game("chess"), &findings, &(Error){0});
    int deviations = 0, responses = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        begin((CoachRequest){.tree = "caro-kann", .mode = "hybrid", .seed = seed});
        Drill drill = drill_make(&(DrillTerms){.tree = tree,
                                               .mode = MODE_HYBRID,
                                               .probability = 0.25,
                                               .learner = COLOR_BLACK,
                                               .asks_learner = true,
                                               .plies_after_book = -1,
                                               .rng = rng_stream(seed, RNG_GUIDE, 1)});
        for (Move move = 0; coach_hint(coach, &move); play_move(move)) {
            Advice due = drill.guide.advise(&drill.guide, &sheet->game);
            if (sheet->game.ply_count == 3) save_and_resume();
            Advice given = coach_advice(coach);
            assert_int_equal(given.action, due.action);
            assert_int_equal(given.source, due.source);
            assert_int_equal(given.move, due.move);
            if (due.action == ADVICE_PLAY) move = due.move;
            responses += due.action == ADVICE_PLAY;
            deviations += due.source == SOURCE_DEVIATION;
        }
        assert_contains(panel(), "End of book The line ends with");
    }
    assert_true(deviations > 0 && responses > deviations);
    findings_clear(&findings);
    tree_free(tree);
}

static void begin_hybrid(const char *lines, const Color *learner) {
    begin((CoachRequest){.tree = scratch_text(lines), .probability = "1", .learner = learner});
}

TEST(a_deviation_gets_its_structure_and_a_plan_for_the_learner) {
    begin_hybrid("1. e4 c5 2. Nf3 *\n", &BLACK);
    play("e4");
    assert_contains(panel(), "Deviation: 1. e4 (still in book)");
    play("c5 h3");
    assert_false(coach_is_asking(coach));
    assert_contains(panel(), "hybrid 100%  Out of book Deviation: 2. h3 (book: Nf3) "
                             "Structure: sicilian-structure Plan: Meet d4 with ...cxd4");
    assert_int_equal(canvas_cell(canvas, 0, 1)->style, STYLE_WARNING);
    play("a6 a3");
    assert_contains(panel(), "Deviation: 2. h3");
    take_back_to(0);
    assert_null(strstr(panel(), "Deviation"));
}

static void meet_offer(void) {
    begin_hybrid("1. d4 c5 2. d5 *\n", &WHITE);
    play("d4 f5");
    assert_true(coach_is_asking(coach));
    assert_contains(panel(), "Transposition: This position is in London System. Switch");
    assert_true(has_button('y') && has_button('n'));
}

TEST(switching_trees_outlasts_a_save_and_the_undoing_of_later_moves) {
    meet_offer();
    coach_key(coach, 'x');
    save_and_resume();
    assert_true(coach_is_asking(coach));
    coach_key(coach, 'y');
    play("Bf4");
    save_and_resume();
    assert_contains(panel(), "2. Bf4 Takes hold of e5.");
    take_back_to(2);
    assert_false(coach_is_asking(coach));
    assert_string_equal(coach_title(coach), "London System, hybrid");
    assert_int_equal(coach_source_of(coach, move_of("Bf4")), SOURCE_BOOK);
}

TEST(staying_holds_until_the_deviation_is_taken_back) {
    meet_offer();
    coach_key(coach, 'n');
    save_and_resume();
    assert_false(coach_is_asking(coach));
    assert_contains(panel(), "Out of book Deviation: 1... f5 (book: c5) Plan: Ask");
    assert_false(has_button('y'));
    assert_int_equal(coach_source_of(coach, move_of("Bf4")), SOURCE_PLAYER);
    take_back_to(0);
    play("d4 f5");
    assert_true(coach_is_asking(coach));
}

TEST(an_offer_comes_first_in_a_small_panel) {
    meet_offer();
    assert_contains(panel_of(36, 6), "y  Switch   n  Stay m  More 1/");
    coach_key(coach, 'm');
    assert_contains(panel_of(36, 6), "Deviation: 1... f5");
    assert_false(has_button('y'));
    for (int height = 1; height < 5; height++) assert_contains(panel_of(14, height), "hybrid");
}

TEST(a_trees_text_stays_text_and_every_page_of_it_can_be_read) {
    Buffer json = {0};
    buffer_add_text(&json, "{\"id\": \"t\", \"name\": \"%s%n\", \"color\": \"white\", \"moves\": "
                           "[{\"san\": \"e4\", \"commentary\": \"\\u001b[2J 将棋");
    for (int word = 0; word < 200; word++) buffer_add_format(&json, " w%03d", word);
    buffer_add_text(&json, "\"}]}");
    begin((CoachRequest){.tree = scratch_text(buffer_text(&json)), .mode = "never-deviate"});
    buffer_free(&json);
    assert_contains(panel(), "%s%n");
    play("e4");
    scratch_text("");
    save_and_resume();
    assert_contains(panel_of(40, 8), "1. e4 [2J 将棋 w000");
    assert_true(has_button('m'));
    for (int word = 0; word < 200; word++) {
        char text[16];
        snprintf(text, sizeof text, "w%03d", word);
        if (!strstr(panel_of(40, 8), text)) coach_key(coach, 'm');
        assert_contains(panel_of(40, 8), text);
    }
    coach_key(coach, 'm');
    assert_contains(panel_of(40, 8), "w000");
}

TEST(a_table_of_lines_and_othello_transcripts_can_be_drilled) {
    begin((CoachRequest){.tree = scratch_text("name\tpgn\nEnglish\t1. c4 e5\n"),
                         .mode = "never-deviate",
                         .learner = &BLACK});
    assert_int_equal(coach_advice(coach).move, move_of("c4"));
    begin((CoachRequest){.rules = game("othello"),
                         .tree = scratch_text("f5d6c3d3c4 Tiger\n"),
                         .probability = "1",
                         .learner = &WHITE});
    assert_int_equal(coach_advice(coach).action, ADVICE_PLAY);
    play("f5 d6 c5");
    save_and_resume();
    assert_contains(panel(), "Deviation: 2. c5 (book: c3) Plan: Flip few discs");
}

TEST(the_last_mode_and_defense_are_remembered) {
    unlink(preferences_path);
    begin((CoachRequest){.tree = "ruy-lopez"});
    assert_contains(panel(), "never-deviate");
    begin((CoachRequest){.tree = "ruy-lopez", .mode = "hybrid"});
    assert_refused((CoachRequest){.tree = "ruy-lopez", .mode = "specific-defense"}, "--defense");
    begin((CoachRequest){.tree = "caro-kann"});
    assert_contains(panel(), "hybrid 25%");
    begin((CoachRequest){.tree = "ruy-lopez", .defense = "breyer"});
    begin((CoachRequest){.tree = "ruy-lopez"});
    assert_contains(panel(), "Breyer");
    assert_refused((CoachRequest){.tree = "caro-kann"},
                   "your last mode, needs --defense; use classical, advance or exchange, or give");
}

TEST(a_faulty_request_is_told_its_choices) {
    assert_refused((CoachRequest){.tree = "najdorf"}, "did you mean \"sicilian-najdorf\"?");
    assert_refused((CoachRequest){.tree = "zzz"}, "italian-game, ruy-lopez");
    assert_refused((CoachRequest){.tree = "ruy-lopez", .mode = "wild"},
                   "\"wild\"; use never-deviate, hybrid or specific-defense");
    assert_refused((CoachRequest){.tree = "ruy-lopez", .defense = "slav"},
                   "no defense \"slav\"; use berlin, marshall, chigorin or breyer");
    assert_refused((CoachRequest){.tree = "ruy-lopez", .mode = "specific-defense"},
                   "needs --defense; use berlin, marshall");
    assert_refused((CoachRequest){.tree = "ruy-lopez", .mode = "hybrid", .defense = "berlin"},
                   "--defense is for specific-defense");
    assert_refused((CoachRequest){.tree = "ruy-lopez", .probability = "25"}, "use 0 to 1");
    const char *path = scratch_text("1. e4 e5 *\n");
    assert_refused((CoachRequest){.tree = path}, "add --color white or --color black");
    assert_refused((CoachRequest){.tree = path, .defense = "x", .learner = &WHITE}, "has none");
    assert_refused((CoachRequest){.tree = scratch_text("1. e4 e4 *\n")}, "illegal move e4");
}

static void assert_not_restored(const char *key, json_t *value) {
    json_t *saved = coach_save(coach);
    json_object_set_new(saved, key, value);
    Error err = {0};
    assert_null(coach_restore(game("chess"), saved, &err));
    assert_int_not_equal(err.kind, ERROR_NONE);
    json_decref(saved);
}

TEST(a_damaged_save_is_refused) {
    begin((CoachRequest){
        .tree = scratch_text("1. e4 {Best.} e5 *\n"), .mode = "never-deviate", .learner = &WHITE});
    json_t *saved = coach_save(coach), *value = NULL;
    const char *key = NULL, *tree = json_string_value(json_object_get(saved, "tree"));
    json_object_foreach(saved, key, value) assert_not_restored(key, json_string("x"));
    assert_not_restored("defense", json_string("berlin"));
    for (size_t length = 0; length < strlen(tree); length++)
        assert_not_restored("tree", json_stringn(tree, length));
    json_decref(saved);
}

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8")) return 77;
    if (!mkdtemp(home) || setenv("ARBITER_HOME", home, 1) != 0) return 1;
    snprintf(preferences_path, sizeof preferences_path, "%s/terminal.json", home);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_defense_shows_its_profile_commentary_and_hints),
        cmocka_unit_test(a_learner_who_leaves_the_book_is_told_its_move),
        cmocka_unit_test(the_opponent_draws_as_a_simulation_does),
        cmocka_unit_test(a_deviation_gets_its_structure_and_a_plan_for_the_learner),
        cmocka_unit_test(switching_trees_outlasts_a_save_and_the_undoing_of_later_moves),
        cmocka_unit_test(staying_holds_until_the_deviation_is_taken_back),
        cmocka_unit_test(an_offer_comes_first_in_a_small_panel),
        cmocka_unit_test(a_trees_text_stays_text_and_every_page_of_it_can_be_read),
        cmocka_unit_test(a_table_of_lines_and_othello_transcripts_can_be_drilled),
        cmocka_unit_test(the_last_mode_and_defense_are_remembered),
        cmocka_unit_test(a_faulty_request_is_told_its_choices),
        cmocka_unit_test(a_damaged_save_is_refused),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    buffer_free(&shown);
    canvas_free(canvas);
    free(sheet);
    coach_free(coach);
    unlink(preferences_path);
    rmdir(home);
    return failures;
}
