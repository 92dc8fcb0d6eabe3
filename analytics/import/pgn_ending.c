#include "analytics/import/pgn_ending.h"

#include "analytics/ending_words.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/chess/formats/pgn_syntax.h"

#include <ctype.h>
#include <strings.h>

enum {
    FOR_UNFINISHED = 1 << RESULT_UNFINISHED,
    FOR_WIN = 1 << RESULT_WHITE | 1 << RESULT_BLACK,
    FOR_DRAW = 1 << RESULT_DRAW,
};

typedef struct {
    const char *words;
    Termination termination;
    int results; /* Those that it can explain. */
} Phrase;

/* What fastchess, cutechess, Lichess and Chess.com write. The first that fits counts. Mate and
 * stalemate are not here, for the position shows them. */
static const Phrase PHRASES[] = {
    {"maximal game length", TERMINATION_MAX_PLIES, FOR_DRAW},
    {"by adjudication", TERMINATION_ADJUDICATION, FOR_WIN | FOR_DRAW},
    {"loses on time", TERMINATION_TIME_FORFEIT, FOR_WIN | FOR_DRAW},
    {"forfeits on time", TERMINATION_TIME_FORFEIT, FOR_WIN | FOR_DRAW},
    {"wins on time", TERMINATION_TIME_FORFEIT, FOR_WIN},
    {"won on time", TERMINATION_TIME_FORFEIT, FOR_WIN},
    {"by timeout", TERMINATION_TIME_FORFEIT, FOR_WIN | FOR_DRAW},
    {"makes an illegal move", TERMINATION_ILLEGAL_MOVE, FOR_WIN | FOR_DRAW},
    {"disconnects", TERMINATION_CRASH, FOR_WIN | FOR_DRAW},
    {"by disconnection", TERMINATION_CRASH, FOR_WIN | FOR_DRAW},
    {"connection stalls", TERMINATION_STALL, FOR_WIN | FOR_DRAW},
    {"stalled connection", TERMINATION_STALL, FOR_WIN | FOR_DRAW},
    {"white resign", TERMINATION_RESIGNATION, 1 << RESULT_BLACK},
    {"black resign", TERMINATION_RESIGNATION, 1 << RESULT_WHITE},
    {"by resignation", TERMINATION_RESIGNATION, FOR_WIN},
    {"by agreement", TERMINATION_AGREEMENT, FOR_DRAW},
    {"by mutual agreement", TERMINATION_AGREEMENT, FOR_DRAW},
    {"by repetition", TERMINATION_REPETITION, FOR_DRAW},
    {"fold repetition", TERMINATION_REPETITION, FOR_DRAW},
    {"by fifty move", TERMINATION_FIFTY_MOVES, FOR_DRAW},
    {"by 50-move", TERMINATION_FIFTY_MOVES, FOR_DRAW},
    {"by insufficient", TERMINATION_INSUFFICIENT_MATERIAL, FOR_DRAW},
    {"game interrupted", TERMINATION_STOPPED, FOR_UNFINISHED},
    {0}};

/* Whole values of the Termination tag. `abandoned` and `rules infraction` each have several
 * meanings, so they say nothing by themselves. */
static const Phrase TAG_VALUES[] = {{"adjudication", TERMINATION_ADJUDICATION, FOR_WIN | FOR_DRAW},
                                    {"time forfeit", TERMINATION_TIME_FORFEIT, FOR_WIN | FOR_DRAW},
                                    {"illegal move", TERMINATION_ILLEGAL_MOVE, FOR_WIN | FOR_DRAW},
                                    {"unterminated", TERMINATION_STOPPED, FOR_UNFINISHED},
                                    {0}};

static bool explains(const Phrase *phrase, Result result) { return phrase->results >> result & 1; }

/* In any case, and wherever a line break falls among the words. */
static Termination find_phrase(const char *text, Result result) {
    char *words = memory_resize(NULL, strlen(text) + 1, 1);
    size_t length = 0;
    for (; *text; text++) {
        bool is_space = isspace((unsigned char)*text);
        if (is_space && (!length || words[length - 1] == ' ')) continue;
        words[length++] = (char)(is_space ? ' ' : tolower((unsigned char)*text));
    }
    words[length] = '\0';
    const Phrase *phrase = PHRASES;
    while (phrase->words && !(explains(phrase, result) && strstr(words, phrase->words))) phrase++;
    free(words);
    return phrase->termination;
}

static Termination said_after_last_move(const PgnGame *game, Result result) {
    Termination said = TERMINATION_UNKNOWN;
    for (size_t i = game->token_count; !said && i-- > 0;) {
        const PgnToken *token = &game->tokens[i];
        if (token->depth) continue;
        if (token->kind == PGN_MOVE) break;
        if (token->kind == PGN_COMMENT) said = find_phrase(token->text, result);
    }
    return said;
}

static Termination find_termination(const PgnGame *game, Result result, Outcome by_rules) {
    const PgnTag *details = pgn_game_tag(game, "TerminationDetails");
    const PgnTag *tag = pgn_game_tag(game, "Termination");
    Termination said = details ? find_phrase(details->value, result) : TERMINATION_UNKNOWN;
    if (!said) said = said_after_last_move(game, result);
    for (const Phrase *value = TAG_VALUES; tag && !said && value->words; value++)
        if (explains(value, result) && strcasecmp(tag->value, value->words) == 0)
            said = value->termination;
    if (tag && !said) said = find_phrase(tag->value, result);
    if (said || result == RESULT_UNFINISHED) return said;
    if (result == by_rules.result) return by_rules.termination;
    /* These are the only normal ways to end a game that the rules do not end. */
    if (tag && strcasecmp(tag->value, "normal") == 0)
        return result == RESULT_DRAW ? TERMINATION_AGREEMENT : TERMINATION_RESIGNATION;
    return TERMINATION_UNKNOWN;
}

static bool parse_result(const char *text, Result *result) {
    const char *spelling = NULL;
    if (!pgn_scan_result(pgn_skip_spaces(text), &spelling)) return false;
    for (*result = 0; strcmp(ending_score(*result), spelling) != 0;) ++*result;
    return true;
}

static bool check_length(const PgnGame *game, int ply_count, Error *err) {
    const PgnTag *tag = pgn_game_tag(game, "PlyCount");
    int64_t promised = 0;
    return !tag || !text_to_integer(tag->value, &promised) || promised <= ply_count ||
           error_input(err, "it is cut short after %d of its %lld plies; add the rest", ply_count,
                       (long long)promised);
}

static bool read_result(const PgnGame *game, int ply_count, Result *result, Error *err) {
    const PgnTag *tag = pgn_game_tag(game, "Result");
    Result tagged = RESULT_UNFINISHED;
    bool tag_is_sound = !tag || parse_result(tag->value, &tagged);
    const PgnToken *last = game->token_count ? &game->tokens[game->token_count - 1] : NULL;
    *result = RESULT_UNFINISHED;
    if (!last || last->kind != PGN_RESULT || !parse_result(last->text, result)) {
        if (!tag_is_sound)
            return error_input(err, "the Result tag says \"%.20s\"; write 1-0, 0-1, 1/2-1/2 or *",
                               tag->value);
        if (!check_length(game, ply_count, err)) return false;
    }
    if (*result == RESULT_UNFINISHED) *result = tagged;
    return tagged == RESULT_UNFINISHED || tagged == *result ||
           error_input(err, "the Result tag says %s but the moves end with %s; correct one of them",
                       ending_score(tagged), ending_score(*result));
}

bool pgn_ending_read(const PgnGame *game, int ply_count, Outcome by_rules, Outcome *outcome,
                     Error *err) {
    Result result = RESULT_UNFINISHED;
    if (!read_result(game, ply_count, &result, err)) return false;
    if (by_rules.termination != TERMINATION_CHECKMATE &&
        by_rules.termination != TERMINATION_STALEMATE) {
        *outcome = (Outcome){result, find_termination(game, result, by_rules)};
        return true;
    }
    *outcome = by_rules;
    return result == RESULT_UNFINISHED || result == by_rules.result ||
           error_input(err, "the result is %s but the moves end in %s; write %s",
                       ending_score(result), TERMINATION_NAMES[by_rules.termination],
                       ending_score(by_rules.result));
}
