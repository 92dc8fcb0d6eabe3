#include "analytics/ending_words.h"

typedef struct {
    const char *pgn;
    const char *winner; /* What follows the winner's colour, or else... */
    const char *loser;  /* ...the loser's. */
    const char *draw;
} Words;

static const Words WORDS[TERMINATION_COUNT] = {
    [TERMINATION_CHECKMATE] = {"normal", .winner = " mates"},
    [TERMINATION_STALEMATE] = {"normal", .draw = "Draw by stalemate"},
    [TERMINATION_INSUFFICIENT_MATERIAL] = {"normal",
                                           .draw = "Draw by insufficient mating material"},
    [TERMINATION_REPETITION] = {"normal", .draw = "Draw by 3-fold repetition"},
    [TERMINATION_FIFTY_MOVES] = {"normal", .draw = "Draw by fifty moves rule"},
    [TERMINATION_NO_MOVES] = {.pgn = "normal"},
    [TERMINATION_MAX_PLIES] = {"adjudication", .winner = " wins by adjudication",
                               .draw = "Draw by adjudication"},
    [TERMINATION_ADJUDICATION] = {"adjudication", .winner = " wins by adjudication",
                                  .draw = "Draw by adjudication"},
    [TERMINATION_TIME_FORFEIT] = {"time forfeit", .loser = " loses on time",
                                  .draw =
                                      "Draw by timeout: no win on time without mating material"},
    [TERMINATION_ILLEGAL_MOVE] = {"illegal move", .loser = " makes an illegal move"},
    [TERMINATION_CRASH] = {"abandoned", .loser = " disconnects"},
    [TERMINATION_STALL] = {"abandoned", .loser = "'s connection stalls"},
    [TERMINATION_RESIGNATION] = {"normal", .loser = " resigns"},
    [TERMINATION_AGREEMENT] = {"normal", .draw = "Draw by agreement"},
    [TERMINATION_STOPPED] = {.pgn = "unterminated"},
};

void ending_add_words(Buffer *out, Outcome outcome) {
    const Words *words = &WORDS[outcome.termination];
    bool white_won = outcome.result == RESULT_WHITE;
    if (!outcome_is_over(outcome)) {
        buffer_add_text(out, "Game interrupted");
    } else if (outcome.result == RESULT_DRAW) {
        buffer_add_text(out, words->draw ? words->draw : "Draw");
    } else if (words->loser) {
        buffer_add_text(out, white_won ? "Black" : "White");
        buffer_add_text(out, words->loser);
    } else {
        buffer_add_text(out, white_won ? "White" : "Black");
        buffer_add_text(out, words->winner ? words->winner : " wins");
    }
}

const char *ending_score(Result result) {
    static const char *const SCORES[RESULT_COUNT] = {"*", "1-0", "0-1", "1/2-1/2"};
    return SCORES[result];
}

const char *ending_pgn_termination(Outcome outcome) {
    return outcome_is_over(outcome) ? WORDS[outcome.termination].pgn : "unterminated";
}

void ending_add_verdict(Buffer *out, Outcome outcome, const int *discs) {
    static const char *const VERDICTS[RESULT_COUNT] = {"Unfinished", "White won", "Black won",
                                                       "Drawn"};
    buffer_add_text(out, VERDICTS[outcome.result]);
    if (outcome.termination == TERMINATION_NO_MOVES && discs) {
        Color winner = outcome.result == RESULT_WHITE ? COLOR_WHITE : COLOR_BLACK;
        buffer_add_format(out, " %d-%d", discs[winner], discs[color_other(winner)]);
    } else if (outcome.termination != TERMINATION_UNKNOWN) {
        buffer_add_text(out, ": ");
        for (const char *c = TERMINATION_NAMES[outcome.termination]; *c; c++)
            buffer_add(out, *c == '_' ? " " : c, 1);
    }
}
