#include "base/memory.h"
#include "engine/chess/formats/books.h"
#include "engine/chess/formats/polyglot_key.h"
#include "engine/openings/book_file.h"
#include "engine/openings/deck.h"
#include "tests/engine/chess/positions.h"
#include "tests/support/scratch_file.h"

#define FEN_SHUFFLED "rkrbbqnn/pppppppp/8/8/8/8/PPPPPPPP/RKRBBQNN w KQkq - 0 1"

static Game game;
static Buffer file; /* The book being written. */

static uint64_t key_after(const Rules *rules, const char *fen, const char *moves) {
    Position start = position_of(rules, fen);
    game_begin(&game, rules, &start);
    Error err;
    if (!game_play_line(&game, moves, &err)) fail_msg("%s", err.text);
    return polyglot_key(board_view(&game.position),
                        game.ply_count ? game.moves[game.ply_count - 1] : MOVE_NONE);
}

static void add_number(uint64_t number, int size) {
    while (size--) buffer_add_char(&file, (char)(number >> 8 * size));
}

/* `move` is written as `e2e4`. */
static void add_entry(uint64_t key, const char *move, unsigned weight) {
    add_number(key, 8);
    add_number((uint64_t)((move[1] - '1') << 9 | (move[0] - 'a') << 6 | (move[3] - '1') << 3 |
                          (move[2] - 'a')),
               2);
    add_number(weight, 2);
    add_number(0, 4);
}

static void add_move(const char *before, const char *move, unsigned weight) {
    add_entry(key_after(&CHESS_RULES, FEN_START, before), move, weight);
}

/* Every move of a line, each written as `e2e4`. */
static void add_line(const char *line) {
    for (size_t at = 0; at < strlen(line); at += 5) {
        char *before = memory_text_part(line, at);
        add_move(before, line + at, 1);
        free(before);
    }
}

static Book *read_file(const Rules *rules, Error *err) {
    Book *book = book_read(scratch_file(file.data, file.length), rules, 0, err);
    buffer_free(&file);
    return book;
}

/* Through the stored form, as a broker gets it. */
static Deck *deal(const Rules *rules, int plies_max, uint64_t seed) {
    Error err = {0};
    Book *book = read_file(rules, &err);
    assert_string_equal(err.text, "");
    size_t length = 0;
    const char *bytes = weighted_book_bytes(book_weighted(book), &length);
    Buffer stored = {0};
    buffer_add(&stored, bytes, length);
    book_free(book);
    return deck_take_dealer(dealer_take(weighted_book_take(rules, &stored, &err), plies_max, seed),
                            &(OpeningsSpec){0});
}

static const char *moves_of(const Deck *deck, int64_t round) {
    int64_t number = 0;
    const char *moves = deck_opening(deck, round, &number).moves;
    assert_int_equal(number, round + 1);
    return moves;
}

static void expect_only_line(int plies_max, const char *moves) {
    Deck *deck = deal(&CHESS_RULES, plies_max, 1);
    for (int round = 0; round < 50; round++) assert_string_equal(moves_of(deck, round), moves);
    deck_free(deck);
}

static void expect_refusal(const char *part) {
    Error err = {0};
    assert_null(read_file(&CHESS_RULES, &err));
    assert_int_equal(err.kind, ERROR_INPUT);
    assert_contains(err.text, part);
}

static void add_first_moves(void) {
    add_move("", "e2e4", 6);
    add_move("", "d2d4", 3);
    add_move("", "c2c4", 1);
}

TEST(keys_are_those_that_the_format_publishes) {
    static const struct {
        const char *moves;
        uint64_t key;
    } CASES[] = {{"", 0x463b96181691fc9c},
                 {"e4", 0x823c9b50fd114196},
                 {"e4 d5", 0x0756b94461c50fb0},
                 {"e4 d5 e5", 0x662fafb965db29d4},
                 {"e4 d5 e5 f5", 0x22a48b5a8e47ff78},
                 {"e4 d5 e5 f5 Ke2", 0x652a607ca3f242c1},
                 {"e4 d5 e5 f5 Ke2 Kf7", 0x00fdd303c946bdd9},
                 {"a4 b5 h4 b4 c4", 0x3c8123ea7b067637},
                 {"a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f9b829b279560}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(key_after(&CHESS_RULES, FEN_START, CASES[i].moves), CASES[i].key);
}

TEST(every_entry_of_a_book_is_found_at_its_position) {
    Error err;
    Book *book = book_read(TEST_DATA "/books/small.bin", &CHESS_RULES, 0, &err);
    size_t length = 0;
    const char *stored = weighted_book_bytes(book_weighted(book), &length);
    buffer_add(&file, stored, length);
    Tsv *rows = tsv_open("books/small_bin_entries.tsv");
    while (tsv_next(rows)) {
        assert_int_equal(key_after(&CHESS_RULES, tsv_cell(rows, "fen"), ""),
                         strtoull(tsv_cell(rows, "key"), NULL, 16));
        WeightedMove moves[MOVES_MAX];
        int weight = 0;
        for (int i = POLYGLOT_BOOK.find_moves(&file, &game, moves); i--;) {
            char text[MOVE_TEXT_SIZE];
            CHESS_RULES.format_move(&game.position, moves[i].move, text);
            if (strcmp(text, tsv_cell(rows, "san")) == 0) weight = moves[i].weight;
        }
        assert_int_equal(weight, strtol(tsv_cell(rows, "weight"), NULL, 10));
    }
    tsv_close(rows);
    buffer_free(&file);
    book_free(book);
}

/* The published keys give the term for the c-file: 1.a4 b5 2.h4 b4 3.c4, with it and without. */
TEST(en_passant_counts_even_when_the_pawn_is_pinned) {
    uint64_t term =
        0x3c8123ea7b067637 ^
        key_after(&CHESS_RULES, "rnbqkbnr/p1pppppp/8/8/PpP4P/8/1P1PPPP1/RNBQKBNR b KQkq -", "");
    assert_int_equal(key_after(&CHESS_RULES, "1k6/8/8/8/1p6/8/2P5/1R2K3 w - -", "c4"),
                     key_after(&CHESS_RULES, "1k6/8/8/8/1pP5/8/8/1R2K3 b - -", "") ^ term);
}

TEST(moves_are_drawn_in_proportion_to_their_weights) {
    enum { ROUNDS = 10000 };
    add_first_moves();
    add_move("", "c2c4", 2); /* A second entry adds to the first. */
    Deck *deck = deal(&CHESS_RULES, 0, 5);
    double counts[3] = {0}, chi_square = 0;
    const double shares[3] = {0.25, 0.25, 0.5};
    for (int round = 0; round < ROUNDS; round++) counts[moves_of(deck, round)[0] - 'c']++;
    for (int i = 0; i < 3; i++) {
        double expected = shares[i] * ROUNDS;
        chi_square += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    assert_true(chi_square < 13.82); /* Two degrees of freedom, p = 0.001. */
    deck_free(deck);
}

TEST(a_line_depends_on_the_seed_and_round_but_not_on_the_order_of_entries_or_of_asking) {
    add_first_moves();
    Deck *deck = deal(&CHESS_RULES, 0, 5);
    add_first_moves();
    Deck *reseeded = deal(&CHESS_RULES, 0, 6);
    add_move("", "c2c4", 1);
    add_move("", "e2e4", 6);
    add_move("", "d2d4", 3);
    Deck *reordered = deal(&CHESS_RULES, 0, 5);

    static const char *held[DEALER_LINES_HELD];
    for (int round = 0; round < DEALER_LINES_HELD; round++) held[round] = moves_of(deck, round);
    int differences = 0;
    for (int round = DEALER_LINES_HELD; round--;) {
        assert_string_equal(held[round], moves_of(reordered, round));
        differences += strcmp(held[round], moves_of(reseeded, round)) != 0;
    }
    assert_in_range(differences, 1000, 1210); /* 54% of 2,048. */
    deck_free(reordered);
    deck_free(reseeded);
    deck_free(deck);
}

TEST(plies_cuts_the_line) {
    add_line("e2e4 e7e5 g1f3 b8c6");
    expect_only_line(3, "e4 e5 Nf3");
}

TEST(a_move_of_weight_zero_is_never_played) {
    add_line("e2e4");
    add_move("", "d2d4", 0);
    add_move("e4", "e7e5", 0);
    expect_only_line(0, "e4");
}

TEST(an_illegal_move_is_passed_over) {
    add_line("e2e4 e7e5");
    add_move("", "d1h5", 1000);
    add_move("", "e1h1", 1000);
    add_move("e4 e5", "e4e5", 1000);
    expect_only_line(0, "e4 e5");
}

TEST(a_header_and_a_final_line_break_are_passed_over) {
    static const char TEXT[] = "@PG@\n1.0\n2\n1\nnormal\n\0\0\0";
    for (size_t at = 0; at < sizeof TEXT; at += 8) {
        add_number(0, 8);
        buffer_add(&file, TEXT + at, 8);
    }
    add_line("d2d4");
    buffer_add_char(&file, '\n');
    expect_only_line(0, "d4");
}

TEST(castling_may_be_written_either_way) {
    add_line("e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1");
    add_move("e4 e5 Nf3 Nf6 Bc4 Bc5 O-O", "e8h8", 1);
    expect_only_line(0, "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O");
}

TEST(a_line_ends_before_it_comes_round) {
    add_line("g1f3 g8f6 f3g1 f6g8");
    expect_only_line(0, "Nf3 Nf6 Ng1");
}

TEST(a_line_ends_before_the_game_does) {
    add_line("f2f3 e7e5 g2g4 d8h4");
    expect_only_line(0, "f3 e5 g4");
}

TEST(a_book_with_no_first_move_is_refused) {
    add_move("e4", "e7e5", 1);
    expect_refusal("no move with a weight above 0 for the start position of chess");
    add_move("", "e2e4", 0);
    expect_refusal("no move with a weight above 0");
}

TEST(chess960_starts_from_each_position_that_the_book_has) {
    add_line("e2e4");
    add_entry(key_after(&CHESS960_RULES, FEN_SHUFFLED, ""), "h1g3", 1);
    Deck *deck = deal(&CHESS960_RULES, 0, 1);
    int shuffled = 0;
    for (int64_t round = 0, number = 0; round < 200; round++) {
        Opening opening = deck_opening(deck, round, &number);
        bool is_shuffled = strcmp(opening.position, FEN_START) != 0;
        if (is_shuffled) assert_string_equal(opening.position, FEN_SHUFFLED);
        assert_string_equal(opening.moves, is_shuffled ? "Ng3" : "e4");
        shuffled += is_shuffled;
    }
    assert_in_range(shuffled, 70, 130);
    deck_free(deck);
}

static bool note_end(void *context, const Game *line) {
    buffer_add_format(context, "%d ", line->ply_count);
    return true;
}

/* `plies` has the length of each line whose end is visited. */
static void expect_ends(int plies_max, const char *plies) {
    Error err;
    Book *book = read_file(&CHESS_RULES, &err);
    Buffer seen = {0};
    weighted_book_visit_ends(book_weighted(book), plies_max, note_end, &seen);
    assert_string_equal(buffer_text(&seen), plies);
    buffer_free(&seen);
    book_free(book);
}

TEST(lines_that_transpose_have_one_end) {
    add_line("d2d4 g8f6 c2c4 e7e6");
    add_line("c2c4 g8f6 d2d4");
    expect_ends(0, "4 ");
}

TEST(a_position_that_is_reached_at_two_plies_is_cut_at_each) {
    add_line("e2e4 e7e5 g1f3 b8c6 f1b5");
    add_line("e2e3 e7e6 e3e4 e6e5");
    expect_ends(5, "5 5 ");
}

TEST(neither_noise_nor_wide_text_is_taken_for_polyglot) {
    Rng rng = {1};
    for (int i = 0; i < 100; i++) add_number(rng_next(&rng), 8);
    assert_false(POLYGLOT_BOOK.recognises(file.data, file.length));
    buffer_free(&file);
    add_number(0xFEFF, 2); /* In UTF-16, the e is where a move would be, and reads as b1f5. */
    for (const char *c = "1. e4 *"; *c; c++) add_number((uint64_t)*c, 2);
    assert_false(POLYGLOT_BOOK.recognises(file.data, file.length));
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_those_that_the_format_publishes),
        cmocka_unit_test(every_entry_of_a_book_is_found_at_its_position),
        cmocka_unit_test(en_passant_counts_even_when_the_pawn_is_pinned),
        cmocka_unit_test(moves_are_drawn_in_proportion_to_their_weights),
        cmocka_unit_test(
            a_line_depends_on_the_seed_and_round_but_not_on_the_order_of_entries_or_of_asking),
        cmocka_unit_test(plies_cuts_the_line),
        cmocka_unit_test(a_move_of_weight_zero_is_never_played),
        cmocka_unit_test(an_illegal_move_is_passed_over),
        cmocka_unit_test(a_header_and_a_final_line_break_are_passed_over),
        cmocka_unit_test(castling_may_be_written_either_way),
        cmocka_unit_test(a_line_ends_before_it_comes_round),
        cmocka_unit_test(a_line_ends_before_the_game_does),
        cmocka_unit_test(a_book_with_no_first_move_is_refused),
        cmocka_unit_test(chess960_starts_from_each_position_that_the_book_has),
        cmocka_unit_test(lines_that_transpose_have_one_end),
        cmocka_unit_test(a_position_that_is_reached_at_two_plies_is_cut_at_each),
        cmocka_unit_test(neither_noise_nor_wide_text_is_taken_for_polyglot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
