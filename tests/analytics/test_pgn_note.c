#include "analytics/import/pgn_note.h"
#include "tests/support/test.h"

typedef struct {
    const char *comment;
    Color mover;
    CommentKind kind;
    PlyNote note;
} Case;

static void check(const Case *cases, size_t count) {
    for (const Case *each = cases; each < cases + count; each++) {
        PlyNote note = NOTE_EMPTY;
        print_message("{%s}\n", each->comment);
        assert_int_equal(pgn_note_read(each->comment, each->mover, &note), each->kind);
        assert_int_equal(note.thought.score_kind, each->note.thought.score_kind);
        assert_int_equal(note.thought.score, each->note.thought.score);
        assert_int_equal(note.thought.depth, each->note.thought.depth);
        assert_int_equal(note.thought.nodes, each->note.thought.nodes);
        assert_int_equal(note.thought.seldepth, each->note.thought.seldepth);
        assert_int_equal(note.time_us, each->note.time_us);
        assert_int_equal(note.clock_ms, each->note.clock_ms);
    }
}

#define NOTE(kind, points, plies, time, clock)                                                     \
    { {.score_kind = (kind), .score = (points), .depth = (plies)}, (time), (clock) }

TEST(a_runners_comment_gives_the_movers_own_figures) {
    const Case cases[] = {
        {"+0.31/12 0.125s", COLOR_BLACK, COMMENT_ENGINE, NOTE(SCORE_POINTS, 31, 12, 125000, -1)},
        {"-12.5/3\n2s, White mates", 0, COMMENT_ENGINE, NOTE(SCORE_POINTS, -1250, 3, 2000000, -1)},
        {"-0,31/12 0,125s, tl=9,5s", 0, COMMENT_ENGINE, NOTE(SCORE_POINTS, -31, 12, 125000, 9500)},
        {"0.00/1", 0, COMMENT_ENGINE, NOTE(SCORE_POINTS, 0, 1, -1, -1)},
        {"+M5/9 0s", 0, COMMENT_ENGINE, NOTE(SCORE_MATE, 3, 9, 0, -1)},
        {"-M4/9 0s", 0, COMMENT_ENGINE, NOTE(SCORE_MATE, -2, 9, 0, -1)},
        {"/0 0.001s, tl=0.000s", 0, COMMENT_ENGINE, NOTE(SCORE_NONE, 0, 0, 1000, -1)},
        {"0.50s", 0, COMMENT_ENGINE, NOTE(SCORE_NONE, 0, 0, 500000, -1)},
        {"+1.00/7 0.010s, tl=9.870s, latency=0.000s, n=5000000000, sd=11, nps=77",
         0,
         COMMENT_ENGINE,
         {{SCORE_POINTS, 100, 7, 5000000000, 11}, 10000, 9870}},
        {"book", 0, COMMENT_BOOK, NOTE_EMPTY},
        {" book, Black resigns", 0, COMMENT_BOOK, NOTE_EMPTY},
    };
    check(cases, COUNT_OF(cases));
}

TEST(a_sites_scores_are_whites_and_are_turned_to_the_mover) {
    const Case cases[] = {
        {" [%eval 0.17] [%clk 1:02:03.4] ", COLOR_WHITE, COMMENT_COMMANDS,
         NOTE(SCORE_POINTS, 17, 0, -1, 3723400)},
        {"[%eval -1.5,20]", COLOR_BLACK, COMMENT_COMMANDS, NOTE(SCORE_POINTS, 150, 20, -1, -1)},
        {"[%eval \u20131.5]", COLOR_BLACK, COMMENT_COMMANDS, NOTE(SCORE_POINTS, 150, 0, -1, -1)},
        {"[%eval 17,20] [%emt 0:00:05]", 0, COMMENT_COMMANDS,
         NOTE(SCORE_POINTS, 17, 20, 5000000, -1)},
        {"[%eval 1,25,20] [%clk 0:00:03,4]", 0, COMMENT_COMMANDS,
         NOTE(SCORE_POINTS, 125, 20, -1, 3400)},
        {"[%eval #-2,30]", 0, COMMENT_COMMANDS, NOTE(SCORE_MATE, -2, 30, -1, -1)},
        {"[%eval #-1]", COLOR_BLACK, COMMENT_COMMANDS, NOTE(SCORE_MATE, 2, 0, -1, -1)},
        {"Blunder. [%eval #-1]", COLOR_WHITE, COMMENT_COMMANDS, NOTE(SCORE_MATE, -1, 0, -1, -1)},
    };
    check(cases, COUNT_OF(cases));
}

TEST(figures_in_another_unit_or_in_prose_are_not_guessed_at) {
    const char *const comments[] = {"31/12 125",
                                    "0.31/12 5",
                                    "1/2 was offered",
                                    "1960s theory",
                                    "book ends here",
                                    "+99999999999.00/1 1s",
                                    "[%cal Ge2e4]",
                                    "",
                                    "+",
                                    "[%eval",
                                    "[%clk 1:"};
    for (size_t i = 0; i < COUNT_OF(comments); i++)
        check(&(Case){comments[i], COLOR_WHITE, COMMENT_PROSE, NOTE_EMPTY}, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runners_comment_gives_the_movers_own_figures),
        cmocka_unit_test(a_sites_scores_are_whites_and_are_turned_to_the_mover),
        cmocka_unit_test(figures_in_another_unit_or_in_prose_are_not_guessed_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
