#include "engine/game.h"
#include "engine/openings/book_file.h"
#include "tests/support/scratch_file.h"
#include "tests/support/test.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
#define SHUFFLED "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"

static Book *read_book(const char *path, const char *game, int plies_max, Error *err) {
    return book_read(path, rules_find(game, err), plies_max, err);
}

/* The book's one opening is that given, in the fields that are not NULL. */
static void expect_opening(const char *text, const char *game, int plies_max, Opening expected) {
    Error err = {0};
    Book *book = read_book(scratch_text(text), game, plies_max, &err);
    assert_string_equal(err.text, "");
    assert_int_equal(book_count(book), 1);
    Opening opening = book_opening(book, 0);
    if (expected.position) assert_string_equal(opening.position, expected.position);
    if (expected.moves) assert_string_equal(opening.moves, expected.moves);
    if (expected.name) assert_string_equal(opening.name, expected.name);
    if (expected.eco) assert_string_equal(opening.eco, expected.eco);
    book_free(book);
}

static void expect_position(const char *text, const char *position) {
    expect_opening(text, "chess", 0, (Opening){.position = position, .moves = ""});
}

static void expect_moves(const char *text, int plies_max, const char *moves) {
    expect_opening(text, "chess", plies_max, (Opening){.position = START " 0 1", .moves = moves});
}

static void expect_name(const char *text, const char *name, const char *eco) {
    expect_opening(text, "chess", 0, (Opening){.name = name, .eco = eco});
}

static void expect_refusal(const char *text, const char *game, int plies_max, const char *part) {
    Error err = {0};
    assert_null(read_book(scratch_text(text), game, plies_max, &err));
    assert_int_equal(err.kind, ERROR_INPUT);
    assert_contains(err.text, part);
}

TEST(counters_come_from_fields_or_opcodes) {
    expect_position(START, START " 0 1");
    expect_position(START " 3 9", START " 3 9");
    expect_position(START " 3 9; bm e4;", START " 3 9");
    expect_position(START " id \"a; fmvn 5\"; fmvn 9; hmvc 3", START " 3 9");
    expect_position(START " 0 1 hmvc 3;", START " 3 1");
    expect_position(START ";D1 20 ;D2 400", START " 0 1");
    expect_refusal(START " hmvc;", "chess", 0, ":1: hmvc has no number");
    expect_refusal("\n" START " fmvn x;", "chess", 0, ":2: ");
}

TEST(comments_quotes_and_further_columns_round_a_position_are_ignored) {
    expect_position("# mine\n// too\n\n  " START " 3 9 # best\n", START " 3 9");
    expect_position("\"" START " 3 9\",0.25\n,\n", START " 3 9");
}

TEST(a_position_survives_a_word_processor) {
    expect_position("4k3/8/8/8/8/8/4P3/4K3\u00A0w \u2013 \u2013 id \u201Ca; hmvc 7\u201D;",
                    "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
}

TEST(two_positions_on_a_line_are_refused) {
    expect_refusal(START " " START, "chess", 0, ":1: the line holds a second position");
    expect_refusal(START " 0 1" START " 0 1", "chess", 0, ":1: ");
}

TEST(moves_after_a_position_are_played) { expect_moves(START " 0 1 moves e2e4 c7c5", 0, "e4 c5"); }

TEST(loose_moves_are_stored_as_strict_san) {
    expect_moves("1. e2e4 e5 2. Ngf3 Nb8c6 3. Bb5!? d6 4. 0-0 a6 5. Bxc6", 0,
                 "e4 e5 Nf3 Nc6 Bb5 d6 O-O a6 Bxc6+");
}

TEST(lines_are_cut_but_checked_to_their_end) {
    expect_moves("1. e4 e5 2. Nf3 *", 2, "e4 e5");
    expect_moves("1. e4 e5 2. Nf3 *", 4, "e4 e5 Nf3");
    expect_refusal("1. e4 e5\n2. Nf4 *", "chess", 2, ":2: game 1: ");
}

TEST(a_finished_game_is_an_opening_only_when_cut_before_its_end) {
    const char *mate = "1. f3 e5 2. g4 Qh4# 0-1";
    expect_moves(mate, 3, "f3 e5 g4");
    expect_refusal(mate, "chess", 4, "no openings are left");
    expect_moves("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *\n1. d4 *", 0, "d4");
}

TEST(names_come_from_tags_in_any_case) {
    expect_name("[Eco \"B90\"][OPENING \"Sicilian\"][variation \"Najdorf\"][SubVariation \"6.h3\"] "
                "1. e4",
                "Sicilian: Najdorf, 6.h3", "B90");
    expect_name("[ECO \"?\"][Opening \"?\"][Variation \"S\xE4misch\"] 1. d4", "S\u00E4misch", "");
    expect_name("[Opening \"a\033[2J\tb\"] 1. d4", "a [2J b", "");
}

TEST(a_long_name_is_cut_between_characters) {
    Buffer name = {0}, text = {0};
    while (name.length + 2 <= OPENING_NAME_MAX) buffer_add_text(&name, "\u00E4");
    buffer_add_format(&text, "[Opening \"%s\u00E4\"] 1. d4", buffer_text(&name));
    expect_name(buffer_text(&text), buffer_text(&name), "");
    buffer_free(&name);
    buffer_free(&text);
}

TEST(the_variant_tag_must_agree_with_the_game) {
    const char *shuffled = "[FEN \"" SHUFFLED "\"]\n[Variant \"Fischerandom\"]\n1. Ne3 *";
    expect_opening(shuffled, "chess960", 0, (Opening){.moves = "Ne3"});
    expect_refusal(shuffled, "chess", 0,
                   ":2: the Variant tag says \"Fischerandom\" but the game is chess; "
                   "use `game: chess960`");
    expect_moves("[Variant \"From Position\"] 1. e4", 0, "e4");
    expect_refusal("[Variant \"Standard\"] 1. e4", "chess960", 0, "use `game: chess`");
    expect_refusal("[Variant \"Atomic\"] 1. e4", "chess", 0, "use games of chess or Chess960");
}

TEST(a_fen_tag_may_carry_opcodes) {
    expect_position("[FEN \"" START " hmvc 3; fmvn 9;\"] *", START " 3 9");
}

TEST(a_set_up_game_needs_its_fen) {
    expect_refusal("[SetUp \"1\"] 1. e4", "chess", 0, ":1: the SetUp tag promises a position");
}

/* Adds random moves that leave the game unfinished, trying again from the start at a dead end. */
static void add_long_line(const Rules *rules, int ply_count, Buffer *text) {
    static Game game;
    Position start;
    rules->start(&start);
    Rng rng = {1};
    game_begin(&game, rules, &start);
    while (game.ply_count < ply_count) {
        Move moves[MOVES_MAX], move = 0;
        int count = rules->legal_moves(&game.position, moves);
        char san[MOVE_TEXT_SIZE];
        /* Pawn moves and captures are saved for when the fifty moves are running out. */
        bool wants_progress = game.ply_count % 40 == 39;
        for (int tries = 0; tries < 100; tries++) {
            move = moves[rng_below(&rng, (uint32_t)count)];
            rules->format_move(&game.position, move, san);
            if ((san[0] >= 'a' || strchr(san, 'x')) == wants_progress) break;
        }
        buffer_add_format(text, "%s ", san);
        game_play(&game, move);
        if (!outcome_is_over(game.outcome)) continue;
        text->length = 0;
        game_begin(&game, rules, &start);
    }
}

TEST(an_opening_longer_than_the_limit_must_be_cut) {
    Error err = {0};
    Buffer text = {0};
    add_long_line(rules_find("chess", &err), OPENING_PLIES_MAX + 1, &text);
    expect_refusal(buffer_text(&text), "chess", 0, "longer than 1000 plies; set `plies`");
    expect_opening(buffer_text(&text), "chess", OPENING_PLIES_MAX, (Opening){0});
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counters_come_from_fields_or_opcodes),
        cmocka_unit_test(comments_quotes_and_further_columns_round_a_position_are_ignored),
        cmocka_unit_test(a_position_survives_a_word_processor),
        cmocka_unit_test(two_positions_on_a_line_are_refused),
        cmocka_unit_test(moves_after_a_position_are_played),
        cmocka_unit_test(loose_moves_are_stored_as_strict_san),
        cmocka_unit_test(lines_are_cut_but_checked_to_their_end),
        cmocka_unit_test(a_finished_game_is_an_opening_only_when_cut_before_its_end),
        cmocka_unit_test(names_come_from_tags_in_any_case),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
        cmocka_unit_test(the_variant_tag_must_agree_with_the_game),
        cmocka_unit_test(a_fen_tag_may_carry_opcodes),
        cmocka_unit_test(a_set_up_game_needs_its_fen),
        cmocka_unit_test(an_opening_longer_than_the_limit_must_be_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
