/* Games as word processors and spreadsheets save them. */
#include "analytics/import/files.h"

#include "analytics/ending_words.h"
#include "base/buffer.h"
#include "tests/support/scratch_file.h"
#include "tests/support/test.h"

#define SHEET "[Othello Game Record]\n"

/* The first game as `moves|result|tags`, or its error, must hold `wanted`. */
static void expect(const char *text, const char *wanted) {
    Error err = {0};
    const char *const paths[] = {scratch_text(text), NULL};
    ImportFiles *files = import_files_open(paths, &err);
    assert_non_null(files);
    ImportedGame game;
    Buffer got = {0};
    if (import_files_next(files, NULL, &game, &err) == READ_OK)
        buffer_add_format(&got, "<%s|%s|%s", game.row.moves, ending_score(game.row.outcome.result),
                          game.row.tags);
    else
        buffer_add_text(&got, err.text);
    if (!strstr(buffer_text(&got), wanted)) fail_msg("wanted [%s], got [%s]", wanted, got.data);
    buffer_free(&got);
    import_files_close(files);
}

TEST(a_result_may_have_any_dash_a_colon_or_spaces) {
    expect("1. e4 1\u20140", "<e4|1-0|");
    expect("1. e4 0\u20111", "<e4|0-1|");
    expect("1 e4 0 - 1", "<e4|0-1|");
    expect("1. e4 1:0", "<e4|1-0|");
    expect("1. e4 ½:½", "<e4|1/2-1/2|");
    expect("1. e4 1/2 \u2013 1/2", "<e4|1/2-1/2|");
    expect("1. e4 ½", "<e4|1/2-1/2|");
    expect("1. e4 1-1", "unreadable move \"1-1\"");
    expect("1. e4 1/2 - 0", "unreadable move");
}

TEST(typesetting_does_not_change_the_moves) {
    expect("[Event \u201EOpen\u201C]\n1.\u2009e4 \u200Ee5 2.\u202FNf\u00AD3 *",
           "<e4 e5 Nf3|*|{\"Event\":\"Open\"}");
    expect("1. ♞\uFE0Ef3± ♟\uFE0Fd5+= 2. g3+/- *", "<Nf3 d5 g3|*|");
    expect("[FEN \"4k3/8/8/8/8/8/8/4K2R w K \u2014 0 1\"]\n1. 0\u20130 *", "<O-O|*|");
    expect("[FEN \"4k3/8/8/8/8/8/8/4K2R;w;K;-\"]\n*", "a ; cuts the FEN short");
}

TEST(another_languages_piece_is_never_taken_for_a_pawn) {
    expect("1. Pe4 e5 2. Pf3 *", "ambiguous move Pf3; write ");
    expect("1. Pe4 e5 2. Pe2 *", "illegal move Pe2");
    expect("1. Pe4 e5 2. ♙f3 *", "<e4 e5 f3|*|");
    expect("1. e4 e5 2. Sf3 *", "write SAN with English piece letters");
}

TEST(rich_text_is_named) {
    expect("{\\rtf1\\ansi\n[Event \"a\"]\\\n1. e4 *}", ":1: this is rich text (RTF)");
}

TEST(a_transcript_may_give_each_move_a_cell) {
    expect("f5;d6;c3;Tiger\n", "<f5 d6 c3|*|{\"Remark\":\"Tiger\"}");
    expect("\"f5\",\"d6\",\"c3\",\"\"\n", "<f5 d6 c3|*|{}");
    expect("f5d6c3;c4 line\n", "<f5 d6 c3|*|{\"Remark\":\"c4 line\"}");
    expect("f5d6c3 \u2013 Tiger\n", "<f5 d6 c3|*|{\"Remark\":\"Tiger\"}");
}

TEST(a_sheet_may_be_retyped_but_its_result_is_not_guessed) {
    expect(SHEET "BLACK : Ann\nresult: Black resigns\nMOVES :\n1. F5\n1\u2026 D6\n",
           "<f5 d6|1-0|{}");
    expect(SHEET "Result: Unfinished\nMoves: F5\n", "<f5|*|");
    expect(SHEET "Result: Black won\nMoves: F5\n", "Result says \"Black won\"");
    expect(SHEET "Start: \u2014X\nMoves: F5\n", "square 1 is not ASCII");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_may_have_any_dash_a_colon_or_spaces),
        cmocka_unit_test(typesetting_does_not_change_the_moves),
        cmocka_unit_test(another_languages_piece_is_never_taken_for_a_pawn),
        cmocka_unit_test(rich_text_is_named),
        cmocka_unit_test(a_transcript_may_give_each_move_a_cell),
        cmocka_unit_test(a_sheet_may_be_retyped_but_its_result_is_not_guessed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
