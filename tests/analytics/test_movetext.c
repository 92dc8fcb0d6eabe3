#include "analytics/ending_words.h"
#include "analytics/export/movetext.h"
#include "base/rng.h"
#include "tests/support/test.h"

static void assert_movetext(Movetext movetext, const char *expected) {
    Buffer text = {0};
    movetext_add(&text, &movetext);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(a_comment_holds_whatever_is_known_of_its_move) {
    assert_movetext(
        (Movetext){.moves = "e5 e4 d5 d4 c5",
                   .first_mover = COLOR_BLACK,
                   .first_move_number = 99,
                   .notes = {"{0,NULL,NULL,NULL,-2147483648}", "{NULL,-12,NULL,NULL,NULL}",
                             "{1,NULL,NULL,NULL,3}", "{NULL,NULL,999500,NULL,NULL}", NULL, NULL}},
        "99... e5 {0.00/1} 100. e4 {-M24/0} d5 {1.000s} 101. d4 c5 {-21474836.48/3}\n"
        "{Game interrupted} *\n");
}

TEST(lines_are_filled_but_stay_under_80_columns) {
    static const char *const MOVES[] = {"e4", "Nf3", "O-O-O", "Qa1xb2#", "exd8=Q+"};
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Rng rng = {seed};
        Buffer moves = {0};
        Buffer expected = {0};
        for (uint32_t ply = 0, plies = rng_below(&rng, 300); ply < plies; ply++) {
            const char *move = MOVES[rng_below(&rng, COUNT_OF(MOVES))];
            buffer_add_format(&moves, "%s%s", ply ? " " : "", move);
            if (ply % 2 == 0) buffer_add_format(&expected, "%u. ", ply / 2 + 1);
            buffer_add_format(&expected, "%s %s", move, ply < 9 ? "{book} " : "");
        }
        buffer_add_text(&expected, "{Draw by stalemate} 1/2-1/2 ");

        Buffer text = {0};
        movetext_add(&text, &(Movetext){.moves = buffer_text(&moves),
                                        .first_move_number = 1,
                                        .book_plies = 9,
                                        .notes = {"", "", "", "", NULL, NULL},
                                        .outcome = {RESULT_DRAW, TERMINATION_STALEMATE}});
        buffer_text(&text);
        for (char *line = text.data, *end; (end = strchr(line, '\n')); line = end + 1) {
            assert_in_range(end - line, end[1] ? 80 - strlen(" {Draw by stalemate}") : 1, 79);
            *end = ' ';
        }
        assert_string_equal(text.data, buffer_text(&expected));
        buffer_free(&text);
        buffer_free(&expected);
        buffer_free(&moves);
    }
}

TEST(endings_name_the_side_that_they_are_about) {
    static const struct {
        Outcome outcome;
        const char *words;
        const char *termination;
    } CASES[] = {
        {{RESULT_BLACK, TERMINATION_CHECKMATE}, "Black mates", "normal"},
        {{RESULT_DRAW, TERMINATION_FIFTY_MOVES}, "Draw by fifty moves rule", "normal"},
        {{RESULT_DRAW, TERMINATION_MAX_PLIES}, "Draw by adjudication", "adjudication"},
        {{RESULT_WHITE, TERMINATION_ADJUDICATION}, "White wins by adjudication", "adjudication"},
        {{RESULT_BLACK, TERMINATION_TIME_FORFEIT}, "White loses on time", "time forfeit"},
        {{RESULT_WHITE, TERMINATION_ILLEGAL_MOVE}, "Black makes an illegal move", "illegal move"},
        {{RESULT_DRAW, TERMINATION_TIME_FORFEIT},
         "Draw by timeout: no win on time without mating material",
         "time forfeit"},
        {{RESULT_WHITE, TERMINATION_CRASH}, "Black disconnects", "abandoned"},
        {{RESULT_BLACK, TERMINATION_STALL}, "White's connection stalls", "abandoned"},
        {{RESULT_UNFINISHED, TERMINATION_UNKNOWN}, "Game interrupted", "unterminated"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer words = {0};
        ending_add_words(&words, CASES[i].outcome);
        assert_string_equal(buffer_text(&words), CASES[i].words);
        assert_string_equal(ending_pgn_termination(CASES[i].outcome), CASES[i].termination);
        buffer_free(&words);
    }
}

TEST(nodes_and_seldepth_follow_the_time_when_they_are_wanted) {
    assert_movetext((Movetext){.moves = "e4 e5",
                               .first_move_number = 1,
                               .notes = {"{5,NULL}", "{NULL,3}", "{2,3}", "{1000,0}",
                                         "{4000000000,NULL}", "{9,7}"}},
                    "1. e4 {+0.05/2 0.001s, n=4000000000, sd=9} e5 {+M5/3 0.000s, n=0, sd=7}\n"
                    "{Game interrupted} *\n");
}

TEST(a_fault_is_told_in_the_last_comment_and_cannot_end_it) {
    assert_movetext((Movetext){.moves = "",
                               .notes = {"", "", "", "", NULL, NULL},
                               .outcome = {RESULT_BLACK, TERMINATION_ILLEGAL_MOVE},
                               .fault = "it played \"}1-0{\n\xC3\xA9\""},
                    "{White makes an illegal move: it played \"?1-0????\"} 0-1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_comment_holds_whatever_is_known_of_its_move),
        cmocka_unit_test(lines_are_filled_but_stay_under_80_columns),
        cmocka_unit_test(endings_name_the_side_that_they_are_about),
        cmocka_unit_test(nodes_and_seldepth_follow_the_time_when_they_are_wanted),
        cmocka_unit_test(a_fault_is_told_in_the_last_comment_and_cannot_end_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
