#include "dashboards/terminal/canvas.h"
#include "dashboards/terminal/table/table.h"
#include "tests/support/othello_bout.h"

#include <locale.h>
#include <stdlib.h>

static const Abilities PLAIN = {false, PALETTE_NONE}, RICH = {true, PALETTE_256};

static Preferences *preferences;
static GameTable *table;
static Scoresheet *sheet;
static TableView view;
static Canvas *canvas;
static Area panel;
static Buffer screen;

static void clear_table(void) {
    game_table_free(table);
    preferences_free(preferences);
    free(sheet);
    canvas_free(canvas);
    table = NULL, preferences = NULL, sheet = NULL, canvas = NULL;
}

static int set_up(void **state) { return bout_set_up(state) || setenv("ARBITER_HOME", "home", 1); }

static int tear_down(void **state) {
    clear_table();
    buffer_free(&screen);
    return bout_tear_down(state);
}

static void resize(int width, int height, Abilities abilities) {
    canvas_free(canvas);
    canvas = canvas_new(width, height, abilities);
}

/* On a plain canvas, with squares of 3 by 1. */
static void lay(const char *game, const char *position, Color near, TableArrows arrows) {
    clear_table();
    const Rules *rules = rules_find(game, &bout.err);
    Position start;
    if (!rules->parse_position(position, strlen(position), &start, &bout.err))
        fail_msg("%s", bout.err.text);
    preferences = preferences_load();
    table = game_table_with_preferences(preferences, rules, near, arrows);
    sheet = scoresheet_new(rules, &start);
    view = (TableView){.sheet = sheet, .players = {"Light", "Dark"}, .takes_moves = true};
    resize(80, 18, PLAIN);
}

static void lay_chess(const char *position) { lay("chess", position, COLOR_WHITE, ARROWS_STEP); }
static void lay_othello(void) { lay("othello", OTHELLO_START, COLOR_BLACK, ARROWS_STEP); }

static void play(const char *line, ScoresheetNote note) {
    for (size_t length = 0; *line; line += length + (line[length] == ' ')) {
        length = strcspn(line, " ");
        Move move = 0;
        assert_true(
            sheet->game.rules->parse_move(&sheet->game.position, line, length, &move, &bout.err));
        scoresheet_play(sheet, move, note);
    }
    view.ply_count = sheet->game.ply_count;
}

static const char *look(void) {
    canvas_clear(canvas);
    panel = game_table_draw(table, canvas_area(canvas), &view, 3);
    screen.length = 0;
    for (int y = 0; y < canvas->height; y++) {
        char *row = canvas_row_text(canvas, y);
        buffer_add_format(&screen, "%s\n", row);
        free(row);
    }
    return buffer_text(&screen);
}

#define assert_shows(part) assert_contains(look(), part)
#define assert_hides(part) assert_null(strstr(look(), part))

static TableEvent press(int key) { return game_table_key(table, &view, key); }

static TableEvent type(const char *text) {
    for (; *text; text++) assert_int_equal(press(*text).kind, TABLE_HANDLED);
    return press(PRESS_ENTER);
}

/* These two need a plain canvas, on which a byte is a column. */
static const CanvasCell *cell_of(const char *text) {
    assert_shows(text);
    int x = 0, y = 0;
    for (const char *c = screen.data, *found = strstr(c, text); c < found; c++) {
        y += *c == '\n';
        x = *c == '\n' ? 0 : x + 1;
    }
    return canvas_cell(canvas, x, y);
}

static const CanvasCell *cell_of_square(const char *name) {
    const CanvasCell *label = cell_of(strstr(look(), "a  b  c") ? "a  b  c" : "h  g  f"),
                     *rank = label - 3;
    while (label->text[0] != name[0]) label++;
    for (; rank->text[0] != name[1]; rank -= canvas->width) label -= canvas->width;
    return label;
}

static TableEvent click(const CanvasCell *cell) {
    return game_table_mouse(table, &view, (Mouse){MOUSE_CLICK, cell->target});
}

/* Such as "e2 e4". Only the last click may make a move. */
static TableEvent click_squares(const char *names) {
    for (; names[2]; names += 3) assert_int_equal(click(cell_of_square(names)).kind, TABLE_HANDLED);
    return click(cell_of_square(names));
}

static void expect_move(TableEvent event, const char *expected) {
    if (event.kind != TABLE_MOVE) fail_msg("%s was not played:\n%s", expected, look());
    char text[MOVE_TEXT_SIZE];
    sheet->game.rules->format_move(&sheet->game.position, event.move, text);
    assert_string_equal(text, expected);
}

static void expect_refusal(TableEvent event, const char *reason) {
    assert_int_equal(event.kind, TABLE_HANDLED);
    assert_shows(reason);
    assert_false(game_table_claims(table, 'q'));
}

TEST(a_piece_is_picked_up_changed_put_back_and_moved_by_mouse) {
    lay_chess(START_FEN);
    click_squares("g1");
    assert_shows("3  .  .  .  .  .  *  .  *");
    assert_shows("1  R  N  B  Q  K  B (N) R");
    click_squares("e2");
    assert_shows("3  .  .  .  .  *  .  .  .");
    assert_hides("(N)");
    click_squares("e2");
    assert_hides("*");
    click_squares("e2");
    assert_true(game_table_claims(table, PRESS_ESCAPE));
    press(PRESS_ESCAPE);
    assert_false(game_table_claims(table, PRESS_ESCAPE));
    expect_move(click_squares("e2 e4"), "e4");
}

TEST(the_last_move_a_capture_the_hint_and_check_have_signs) {
    lay_chess(START_FEN);
    play("e4 d5", (ScoresheetNote){0});
    click_squares("e4");
    assert_shows("5  .  .  . *p* *  .");
    assert_shows("7  p  p  p [.] p");
    assert_shows("White to move   Last move 1... d5");
    view.has_hint = true;
    view.hint = type("Bb5").move;
    assert_shows("5  . {.} .");
    assert_shows("K {B} N");
    assert_shows("Hint: Bb5+");
    view.has_hint = false;
    play("Bb5", (ScoresheetNote){0});
    assert_shows("q  k+ b");
    assert_shows("Black to move (in check)");
}

TEST(the_cursor_goes_the_way_of_the_arrows_on_a_turned_board) {
    lay("chess", START_FEN, COLOR_BLACK, ARROWS_MOVE_CURSOR);
    play("e4", (ScoresheetNote){0});
    assert_shows("7  p  p  p >p< p");
    assert_shows("h  g  f  e  d  c  b  a");
    press(PRESS_RIGHT);
    press(PRESS_ENTER);
    assert_shows(">p)");
    press(PRESS_UP);
    press(PRESS_UP);
    expect_move(press(PRESS_ENTER), "d5");
    press('v');
    assert_shows("a  b  c  d  e  f  g  h");
}

TEST(arrows_are_the_screens_until_tab_which_then_visits_legal_squares) {
    lay_othello();
    assert_int_equal(press(PRESS_LEFT).kind, TABLE_IGNORED);
    press(PRESS_TAB);
    assert_shows("3  .  .  . >*< .");
    press(PRESS_TAB);
    expect_move(press(PRESS_ENTER), "c4");
    press(PRESS_ESCAPE);
    assert_int_equal(press(PRESS_LEFT).kind, TABLE_IGNORED);
}

#define OPEN_GAME "r3k2r/1P6/8/8/8/2n5/1P1B4/R3K1NR w KQkq - 0 1"

TEST(moves_are_typed_in_many_ways) {
    static const char *const CASES[][2] = {
        {"Nf3", "Nf3"},      {"nf3", "Nf3"}, {"g1f3", "Nf3"},     {"G1F3", "Nf3"},
        {"NF3", "Nf3"},      {"b4", "b4"},   {"B4", "b4"},        {"bxc3", "bxc3"},
        {"Bxc3", "Bxc3"},    {"be3", "Be3"}, {"b7a8n", "bxa8=N"}, {"b8=q", "b8=Q+"},
        {"bxa8b", "bxa8=B"}, {"kf1", "Kf1"}};
    lay_chess(OPEN_GAME);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) expect_move(type(CASES[i][0]), CASES[i][1]);
    press('e');
    assert_true(game_table_claims(table, 'q'));
    press(PRESS_BACKSPACE);
    assert_false(game_table_claims(table, 'q'));
    lay_othello();
    expect_move(type("F5"), "f5");
}

TEST(an_illegal_move_is_refused_with_its_cause) {
    static const char *const CASES[][4] = {
        {START_FEN, "e4e5", "e4", "there is no piece on e4"},
        {START_FEN, "e7e5", "e7", "the pawn on e7 is Black's, and White is to move"},
        {START_FEN, "e5", "e2 e5", "the pawn on e2 cannot go to e5: it does not move that way"},
        {START_FEN, "exd3", "e2 d3", "there is nothing to capture"},
        {START_FEN, "Nd2", NULL, "the knight on b1 cannot go to d2: your own piece is there"},
        {START_FEN, "Nd4", NULL, "no knight of White's can go to d4"},
        {START_FEN, NULL, "a1", "the rook on a1 cannot move: it is blocked"},
        {START_FEN, "hello", NULL, "\"hello\" is not a move"},
        {START_FEN, "e4q", NULL, "only a pawn that reaches the last rank"},
        {OPEN_GAME, "bb4", "d2 b4", "the bishop on d2 cannot go to b4: a piece is in the way"},
        {OPEN_GAME, "Ke2", "e1 e2", "the king on e1 cannot go to e2: it would be in check"},
        {OPEN_GAME, "O-O", NULL, "cannot castle: a piece is in the way"},
        {OPEN_GAME, "o-o-o", "e1 c1", "cannot castle through or into check"},
        {OPEN_GAME, "b8", NULL, "b8=Q+, b8=R+, b8=B or b8=N"},
        {"4k3/8/8/8/8/8/8/4K2R w - - 0 1", "0-0", "e1 g1", "White has lost the right to castle"},
        {"4k3/4r3/8/8/8/8/8/4K2R w K - 0 1", "O-O", "e1 g1", "cannot castle out of check"},
        {"4k3/4r3/8/8/8/8/4R3/4K3 w - - 0 1", "Ra2", "e2 a2", "would leave the king in check"},
        {"4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "e2", "would leave the king in check"},
        {"4k3/8/8/KPp4r/8/8/8/8 w - c6 0 2", "b5c6", "b5 c6", "would leave the king in check"},
        {"4k3/8/8/1Pp5/8/8/8/4K3 w - - 0 2", "b5c6", "b5 c6", "must follow a double step"},
        {OTHELLO_START, "d4", "d4", "the square is taken"},
        {OTHELLO_START, "a1", "a1", "it turns no disc over"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        lay(*CASES[i][0] == '-' ? "othello" : "chess", CASES[i][0], COLOR_WHITE, ARROWS_STEP);
        resize(100, 18, PLAIN);
        char *before = strdup(look());
        if (CASES[i][1]) expect_refusal(type(CASES[i][1]), CASES[i][3]);
        if (CASES[i][2]) expect_refusal(click_squares(CASES[i][2]), CASES[i][3]);
        press(' ');
        assert_string_equal(look(), before);
        free(before);
    }
}

TEST(no_move_is_taken_out_of_turn_or_after_the_end) {
    lay_chess(START_FEN);
    view.takes_moves = false;
    expect_refusal(type("e4"), "it is not your turn");
    expect_refusal(click_squares("e2"), "it is not your turn");
    play("f3 e5 g4 Qh4", (ScoresheetNote){0});
    assert_shows("Black won: checkmate");
    expect_refusal(type("a3"), "the game is over");
}

TEST(a_promotion_waits_for_its_piece) {
    lay_chess(OPEN_GAME);
    assert_int_equal(click_squares("b7 a8").kind, TABLE_HANDLED);
    assert_true(game_table_claims(table, 'q'));
    expect_move(press('q'), "bxa8=Q+");
    click_squares("b7 b8");
    press(PRESS_RIGHT);
    expect_move(press(PRESS_ENTER), "b8=R+");
    resize(40, 18, PLAIN);
    click_squares("b7 b8");
    expect_move(click(cell_of("knight")), "b8=N");
    click_squares("b7 b8");
    press(PRESS_ESCAPE);
    assert_hides("Promote");
}

TEST(the_king_castles_on_to_its_rook_or_its_square_unless_that_is_a_step) {
    lay_chess("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1");
    expect_move(click_squares("e1 g1"), "O-O");
    expect_move(click_squares("e1 a1"), "O-O-O");
    lay("chess960", "4k3/8/8/8/8/8/8/R4K1R w HA - 0 1", COLOR_WHITE, ARROWS_STEP);
    expect_move(click_squares("f1 g1"), "Kg1");
    expect_move(click_squares("f1 h1"), "O-O");
    expect_move(click_squares("f1 c1"), "O-O-O");
    lay("chess960", "4k3/8/8/8/8/8/8/6KR w H - 0 1", COLOR_WHITE, ARROWS_STEP);
    assert_int_equal(click_squares("g1 g1").kind, TABLE_HANDLED);
    expect_move(click_squares("g1 h1"), "O-O");
}

TEST(a_pass_is_offered_and_then_announced) {
    lay_othello();
    play(BEFORE_A_PASS, (ScoresheetNote){0});
    assert_shows("Black has no move; Enter passes");
    expect_move(press(PRESS_ENTER), "pass");
    play("pass", (ScoresheetNote){0});
    assert_shows("Black had no move and passed");
    resize(40, 18, PLAIN);
    assert_shows("Black had no move and passed");
}

TEST(danger_squares_and_coordinates_are_remembered) {
    static const char TAKEN_CORNER[] =
        "X--------------------------OX------XO--------------------------- X";
    lay_othello();
    assert_hides("!");
    press('z');
    lay("othello", TAKEN_CORNER, COLOR_BLACK, ARROWS_STEP);
    assert_shows("1  X  .  .  .  .  .  .? .");
    assert_shows("2  .  .  .  .  .  .  .! .?");
    assert_shows("7  .? .! .  .  .  .  .! .?");
    press('l');
    lay_chess(START_FEN);
    assert_hides("a  b  c");
}

TEST(the_list_shows_book_moves_scores_and_the_branch_and_takes_clicks) {
    lay_chess(START_FEN);
    play("e4 e5", (ScoresheetNote){.source = SOURCE_BOOK});
    play("Nf3 Nc6", (ScoresheetNote){.thought = {.score_kind = SCORE_POINTS, .score = -35}});
    assert_shows("1.   e4 book      e5 book");
    assert_shows("2.   Nf3         >Nc6");
    view.shows_sources = true;
    view.branch_ply = 4;
    assert_shows("2.     Nf3       -0.35 player");
    assert_shows("2...  >Nc6       +0.35 player");
    assert_ptr_equal(cell_of("Branch") + canvas->width, cell_of("2...  >"));
    TableEvent event = click(cell_of("e5    "));
    assert_int_equal(event.kind, TABLE_JUMP);
    assert_int_equal(event.ply_count, 2);
}

TEST(the_list_follows_the_move_shown_and_the_wheel) {
    lay_chess(START_FEN);
    play("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6", (ScoresheetNote){0});
    view.shows_sources = true;
    assert_shows(">h6");
    assert_hides("a3 ");
    Mouse wheel = {MOUSE_WHEEL_UP, cell_of(">h6")->target};
    for (int turn = 0; turn < 30; turn++) game_table_mouse(table, &view, wheel);
    assert_shows("a3 ");
    view.ply_count = 15;
    assert_shows(">h3");
}

TEST(every_size_has_all_the_squares_and_a_blank_panel) {
    static const int SIZES[][3] = {{40, 18, 3},  {61, 18, 3},   {62, 40, 3},
                                   {80, 22, 10}, {120, 38, 21}, {300, 90, 21}};
    lay_chess(START_FEN);
    play("e4 d5 exd5", (ScoresheetNote){0});
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        resize(SIZES[i][0], SIZES[i][1], RICH);
        assert_shows("Black to move");
        assert_shows("exd5");
        int square_cells = 0;
        for (int cell = 0; cell < canvas->width * canvas->height; cell++)
            square_cells += canvas->cells[cell].target >= TABLE_TARGETS &&
                            canvas->cells[cell].target < TABLE_TARGETS + 64;
        assert_int_equal(square_cells, 64 * SIZES[i][2]);
        assert_int_equal(panel.height, 3);
        assert_int_equal(panel.width, game_table_panel_width(canvas_area(canvas)));
        for (int cell = 0; cell < panel.width * panel.height; cell++)
            assert_int_equal(
                canvas_cell(canvas, panel.x + cell % panel.width, panel.y + cell / panel.width)
                    ->text[0],
                ' ');
    }
}

#define TABLE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8")) return 1;
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_piece_is_picked_up_changed_put_back_and_moved_by_mouse),
        TABLE_TEST(the_last_move_a_capture_the_hint_and_check_have_signs),
        TABLE_TEST(the_cursor_goes_the_way_of_the_arrows_on_a_turned_board),
        TABLE_TEST(arrows_are_the_screens_until_tab_which_then_visits_legal_squares),
        TABLE_TEST(moves_are_typed_in_many_ways),
        TABLE_TEST(an_illegal_move_is_refused_with_its_cause),
        TABLE_TEST(no_move_is_taken_out_of_turn_or_after_the_end),
        TABLE_TEST(a_promotion_waits_for_its_piece),
        TABLE_TEST(the_king_castles_on_to_its_rook_or_its_square_unless_that_is_a_step),
        TABLE_TEST(a_pass_is_offered_and_then_announced),
        TABLE_TEST(danger_squares_and_coordinates_are_remembered),
        TABLE_TEST(the_list_shows_book_moves_scores_and_the_branch_and_takes_clicks),
        TABLE_TEST(the_list_follows_the_move_shown_and_the_wheel),
        TABLE_TEST(every_size_has_all_the_squares_and_a_blank_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
