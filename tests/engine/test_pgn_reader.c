#include "base/rng.h"
#include "engine/chess/formats/pgn_reader.h"
#include "tests/support/scratch_file.h"
#include "tests/support/test.h"

#include <inttypes.h>
#include <stdlib.h>

typedef void Describe(const PgnGame *game, Buffer *out);

static void describe_text(const PgnGame *game, Buffer *out) {
    for (size_t i = 0; i < game->tag_count; i++)
        buffer_add_format(out, "%s=%s ", game->tags[i].name, game->tags[i].value);
    for (size_t i = 0; i < game->token_count; i++) {
        const PgnToken *token = &game->tokens[i];
        assert_int_equal(strlen(token->text), token->length);
        const char *marks[] = {[PGN_NAG] = "nag:", [PGN_COMMENT] = "note:", [PGN_RESULT] = "end:"};
        buffer_add_format(out, "%s%s ", marks[token->kind] ? marks[token->kind] : "", token->text);
    }
}

static void describe_places(const PgnGame *game, Buffer *out) {
    buffer_add_format(out, "#%" PRId64 "@%" PRId64 " ", game->number, game->line_number);
    for (size_t i = 0; i < game->token_count; i++)
        if (game->tokens[i].kind == PGN_MOVE)
            buffer_add_format(out, "%s@%" PRId64 "/%d ", game->tokens[i].text,
                              game->tokens[i].line_number, game->tokens[i].depth);
}

static void describe_nothing(const PgnGame *game, Buffer *out) {
    (void)game;
    buffer_add_text(out, "good");
}

static void check_structure(const PgnGame *game, Buffer *out) {
    int depth = 0;
    for (size_t i = 0; i < game->token_count; i++) {
        depth += game->tokens[i].kind == PGN_VARIATION_START;
        assert_int_equal(game->tokens[i].depth, depth);
        depth -= game->tokens[i].kind == PGN_VARIATION_END;
    }
    assert_int_equal(depth, 0);
    describe_text(game, out);
}

/* Each game and a `|`. A bad game is its error, without the path or the remedy. */
static char *read_games(const char *text, Describe *describe) {
    Error err = {0};
    Unpacker *unpacker = unpacker_open(scratch_text(text), INT64_MAX, &err);
    assert_int_equal(unpacker_next_member(unpacker, &err), READ_OK);
    TextSource *source = text_source_new(unpacker);
    PgnReader *reader = pgn_reader_new(source);
    Buffer out = {0};
    PgnGame game;
    for (ReadStatus status; (status = pgn_reader_next(reader, &game, &err)) != READ_END;) {
        assert_int_not_equal(status, READ_FAILED);
        if (status == READ_OK) {
            describe(&game, &out);
        } else {
            const char *place = err.text + strlen(unpacker_member_name(unpacker)) + 1;
            buffer_add(&out, place, strcspn(place, ";"));
        }
        buffer_add_char(&out, '|');
    }
    pgn_reader_free(reader);
    text_source_free(source);
    unpacker_close(unpacker);
    return buffer_take(&out);
}

static void expect_described(const char *text, Describe *describe, const char *expected) {
    char *games = read_games(text, describe);
    assert_string_equal(games, expected);
    free(games);
}

static void expect_games(const char *text, const char *expected) {
    expect_described(text, describe_text, expected);
}

TEST(every_kind_of_token_is_kept_in_order) {
    expect_games("[A \"b\"]\n{one} 1.e4!? $14 (1. d4 {two\nlines} (1. c4 +-)) 1... e5 ;rest\n1-0",
                 "A=b note:one e4 nag:!? nag:$14 ( d4 note:two\nlines ( c4 nag:+- ) ) e5 "
                 "note:rest end:1-0 |");
}

TEST(moves_know_their_line_and_depth) {
    expect_described("\n[A \"b\"]\n\n1. e4 (1. d4\n(1. c4))\ne5 *\n\n1. f4 *", describe_places,
                     "#1@2 e4@4/0 d4@4/1 c4@5/2 e5@6/0 |#2@8 f4@8/0 |");
}

TEST(escapes_in_tags_are_undone_and_forgotten_ones_forgiven) {
    expect_games("[A \"x \\\"y\\\"] \\\\\"][B \"\"] *", "A=x \"y\"] \\ B= end:* |");
    expect_games("[A \"the \"open\" one\"]\n[ B  \"C:\\pgn\\\" ]\n[C \u201Cd\u201D]",
                 "A=the \"open\" one B=C:\\pgn\\ C=d |");
}

TEST(move_numbers_and_results_are_read_however_they_are_typed) {
    expect_games("1 e4 1. ... e5 2.0-0 2\u20260-0-0 3.exd6 e.p., \u00BD\u2013\u00BD",
                 "e4 e5 0-0 0-0-0 exd6 end:1/2-1/2 |");
    expect_games("1. e4 (1. d4 1-0) e5*", "e4 ( d4 ) e5 end:* |");
}

TEST(text_between_games_is_passed_over) {
    expect_games(
        "{about}\n%escape\n# note\n[A \"b\"]\n1. e4\n% e6\ne5 * {after}\n*\n[A \"c\"] *\n;x",
        "A=b e4 e5 end:* |A=c end:* |");
}

TEST(a_game_without_a_result_ends_where_the_next_begins) {
    expect_games("[A \"b\"]\n\n\n1. e4\n\n\ne5\n[A \"c\"]\n1. d4", "A=b e4 e5 |A=c d4 |");
    expect_games("[A \"b\"]\n\n[B \"c\"]\n\n[A \"d\"]", "A=b B=c |A=d |");
    expect_games("[FEN \"a\"]\n[FEN \"b\"]", "FEN=a |FEN=b |");
    expect_games("1. e4\n1. ... e5\n2. f4\n1.d4 d5\n", "e4 e5 f4 |d4 d5 |");
    expect_games("e2e4 e7e5\nd2d4 d7d5\n", "e2e4 e7e5 |d2d4 d7d5 |");
}

TEST(the_game_after_a_bad_one_is_still_read) {
    static const char *const CASES[][2] = {
        {"1. e4 {open\n*", "2: the comment opened here is never closed"},
        {"1. e4 (1. d4\n(1. c4) *", "2: the variation opened here is never closed"},
        {"1. e4\n) e5 *", "3: this ) closes no variation"},
        {"(1. e4) *", "2: the variation follows no move"},
        {"1. e4 } e5 *", "2: this } is out of place"},
        {"[Site \"x]\n[Date \"y\"]\n\n1. e4 *", "2: [Site \"x] is not a tag"},
        {"1. e4 [%clk 1] e5 *", "2: [%clk 1] e5 * is not a tag"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0}, expected = {0};
        buffer_add_format(&text, "[Event \"a\"]\n%s\n[Event \"b\"]\n1. d4 {c} *\n", CASES[i][0]);
        buffer_add_format(&expected, "%s|Event=b d4 note:c end:* |", CASES[i][1]);
        expect_games(buffer_text(&text), buffer_text(&expected));
        buffer_free(&text);
        buffer_free(&expected);
    }
}

TEST(moves_after_a_result_do_not_pass_for_a_game) {
    expect_games("1. e4 e5 * 2. Nf3 *", "e4 e5 end:* |1: these moves belong to no game|");
}

/* Reads `before`, `count` of `piece`, `count` of `closer`, and `after`. */
static void expect_repeated(const char *before, const char *piece, const char *closer, size_t count,
                            const char *after, const char *expected) {
    Buffer text = {0};
    buffer_add_text(&text, before);
    for (size_t i = 0; i < count; i++) buffer_add_text(&text, piece);
    for (size_t i = 0; i < count; i++) buffer_add_text(&text, closer);
    buffer_add_text(&text, after);
    expect_described(buffer_text(&text), describe_nothing, expected);
    buffer_free(&text);
}

TEST(a_game_may_reach_each_limit_but_not_pass_it) {
    expect_repeated("", "[A \"b\"]", "", PGN_TAGS_MAX, "*", "good|");
    expect_repeated("", "[A \"b\"]", "", PGN_TAGS_MAX + 1, "* 1. e4",
                    "1: the game has more than 256 tags|good|");
    expect_repeated("[A \"", "x", "", PGN_TAG_SIZE_MAX - 1, "\"]", "good|");
    expect_repeated("[A \"", "x", "", PGN_TAG_SIZE_MAX, "\"]",
                    "1: the tag is longer than 4096 bytes|");
    expect_repeated("1. e4", "(d4", ")", PGN_DEPTH_MAX, "*", "good|");
    expect_repeated("1. e4", "(d4", ")", PGN_DEPTH_MAX + 1, "* 1. e4",
                    "1: variations are nested more than 256 deep|good|");
    expect_repeated("1. ", "e4 ", "", PGN_TOKENS_MAX, "", "good|");
    expect_repeated("1. ", "e4 ", "", PGN_TOKENS_MAX, "*",
                    "1: the game has more than 2000000 moves and comments|");

    char line[1025] = {0};
    memset(line, '\n', 1024);
    memset(line, 'x', 1023);
    expect_repeated("1. e4 {", line, "", PGN_GAME_SIZE_MAX / 1024, "} * 1. e4",
                    "1: the game is larger than 64 MiB|good|");
}

TEST(any_jumble_of_pieces_gives_well_formed_games_or_errors) {
    static const char *const PIECES[] = {"[A \"b\"]", "[",  "]",  "\"", "\\", "{", "}",   "(",
                                         ")",         "1.", "2",  "e4", " ",  ";", "\n",  "\n\n",
                                         "%",         "$",  "$1", "!",  "*",  ".", "1-0", "\xE4"};
    Rng rng = {1};
    for (int round = 0; round < 3000; round++) {
        Buffer text = {0};
        for (int i = 0; i < 40; i++)
            buffer_add_text(&text, PIECES[rng_below(&rng, COUNT_OF(PIECES))]);
        free(read_games(buffer_text(&text), check_structure));
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_token_is_kept_in_order),
        cmocka_unit_test(moves_know_their_line_and_depth),
        cmocka_unit_test(escapes_in_tags_are_undone_and_forgotten_ones_forgiven),
        cmocka_unit_test(move_numbers_and_results_are_read_however_they_are_typed),
        cmocka_unit_test(text_between_games_is_passed_over),
        cmocka_unit_test(a_game_without_a_result_ends_where_the_next_begins),
        cmocka_unit_test(the_game_after_a_bad_one_is_still_read),
        cmocka_unit_test(moves_after_a_result_do_not_pass_for_a_game),
        cmocka_unit_test(a_game_may_reach_each_limit_but_not_pass_it),
        cmocka_unit_test(any_jumble_of_pieces_gives_well_formed_games_or_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
