#include "engine/othello/formats/ggf_game.h"

#include "base/text.h"
#include "engine/letters.h"
#include "engine/othello/notation.h"
#include "engine/othello/othello.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

#define DIGITS "0123456789"

/* Past these, a figure is taken for no figure. */
enum { SCORE_DISCS_MAX = 10000, MOVE_SECONDS_MAX = 1000000 };

static Quote quote(const char *text) { return letters_quote(text, strlen(text)); }

static const char *skip_spaces(const char *text) { return text + strspn(text, " \t"); }

static bool is_word(const char *text, const char *word) {
    text = skip_spaces(text);
    return strncasecmp(text, word, strlen(word)) == 0 && !*skip_spaces(text + strlen(word));
}

static bool check_size(const char *digits, Error *err) {
    long size = strtol(digits, NULL, 10);
    if (size == 88) return error_input(err, "its board is an octagon; only 8x8 is played here");
    return size == 8 ||
           error_input(err, "its board is %ldx%ld; only 8x8 is played here", size, size);
}

/* A type is a size and letters: s for synchro, r for a random start, k for komi, a for anti. */
bool ggf_check_kind(const GgfGame *ggf, Error *err) {
    const char *name = ggf_value(ggf, "GM", "Othello"), *type = ggf_value(ggf, "TY", "8");
    if (!is_word(name, "Othello") && !is_word(name, "Reversi"))
        return error_input(err, "it is a game of \"%s\"; only Othello is read from GGF",
                           quote(name).text);
    const char *size = strpbrk(type, DIGITS);
    if (size && !check_size(size, err)) return false;
    const char *variant = size ? strpbrk(size, "aAkK") : NULL;
    return !variant ||
           error_input(err, "its type \"%s\" is %s, which is won by other rules; leave it out",
                       quote(type).text,
                       letters_lower(*variant) == 'a' ? "anti-Othello" : "Othello with komi");
}

static bool read_board(const GgfGame *ggf, Position *start, Error *err) {
    const char *board = skip_spaces(ggf_value(ggf, "BO", ""));
    OTHELLO_RULES.start(start);
    if (!*board) return true;
    size_t digits = strspn(board, DIGITS);
    if (digits && !check_size(board, err)) return false;
    return othello_parse_position(board + digits, strlen(board + digits), start, err) ||
           error_context(err, "BO is not a board");
}

/* Returns what follows the number, or NULL. */
static const char *read_number(const char *text, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && isfinite(*number) ? end : NULL;
}

/* Seconds, m:s or h:m:s; or -1. */
static int64_t read_time_us(const char *text) {
    double seconds = 0, part = 0;
    do {
        if (!(text = read_number(text, &part)) || part < 0) return -1;
        seconds = seconds * 60 + part;
    } while (*text++ == ':');
    return seconds <= MOVE_SECONDS_MAX ? llround(seconds * 1e6) : -1;
}

/* What follows the square: `/score/time`, of which either may be empty or missing. */
static PlyNote read_note(const char *details) {
    PlyNote note = {.time_us = -1, .clock_ms = -1};
    if (!*details++) return note;
    double discs = 0;
    if (read_number(details, &discs) && fabs(discs) <= SCORE_DISCS_MAX)
        note.thought = (Thought){.score_kind = SCORE_POINTS, .score = (int32_t)lround(discs * 100)};
    const char *slash = strchr(details, '/');
    if (slash) note.time_us = read_time_us(slash + 1);
    return note;
}

static bool play_move(const char *value, Color color, Game *game, PlyNote *notes, Error *err) {
    value = skip_spaces(value);
    size_t length = strcspn(value, "/");
    const PlyNote note = read_note(value + length);
    while (length && letters_is_space(value[length - 1])) length--;
    /* Some programs write the passes that show a game to be over. */
    bool is_pass = length >= 2 && (strncasecmp(value, "pa", 2) == 0 || value[0] == '-');
    if (outcome_is_over(game->outcome) && is_pass) return true;

    Move pass = 0;
    bool must_pass = OTHELLO_RULES.must_pass(&game->position, &pass);
    if (must_pass && color != OTHELLO_RULES.mover(&game->position)) {
        notes[game->ply_count] = read_note("");
        game_play(game, pass);
    }
    int ply = game->ply_count;
    if (!outcome_is_over(game->outcome)) {
        if (color != OTHELLO_RULES.mover(&game->position))
            return error_input(err, "ply %d: %s moves out of turn", ply + 1,
                               letters_of_side(color));
        /* game_play_word would pass for this side, and give its move to the other. */
        if (!othello_parse_move(&game->position, value, length, &(Move){0}, err))
            return error_context(err, "ply %d", ply + 1);
    }
    notes[ply] = note;
    return game_play_word(game, value, length, err);
}

bool ggf_play(const GgfGame *ggf, Game *game, PlyNote notes[GAME_PLIES_MAX], int64_t *line_number,
              Error *err) {
    Position start;
    *line_number = ggf->line_number;
    if (!read_board(ggf, &start, err)) return false;
    game_begin(game, &OTHELLO_RULES, &start);
    for (size_t i = 0; i < ggf->property_count; i++) {
        const GgfProperty *property = &ggf->properties[i];
        if (property->name[1] || !strchr("BW", property->name[0])) continue;
        Color color = property->name[0] == 'B' ? COLOR_BLACK : COLOR_WHITE;
        if (play_move(property->value, color, game, notes, err)) continue;
        *line_number = property->line_number;
        return false;
    }
    return true;
}

/* Black's margin, then perhaps :r for a resignation, :t for time or :s for an agreed score. */
static bool read_result(const char *text, Outcome *stated, Error *err) {
    *stated = (Outcome){0};
    if (!text[strspn(text, " ?*")]) return true;
    double margin = 0;
    const char *rest = read_number(text, &margin);
    stated->result = margin > 0 ? RESULT_BLACK : margin < 0 ? RESULT_WHITE : RESULT_DRAW;
    if (rest && is_word(rest, ":r")) stated->termination = TERMINATION_RESIGNATION;
    if (rest && is_word(rest, ":t")) stated->termination = TERMINATION_TIME_FORFEIT;
    if (rest && is_word(rest, ":s")) stated->termination = TERMINATION_AGREEMENT;
    return stated->termination || (rest && is_word(rest, "")) ||
           error_input(err, "RE says \"%s\"; write Black's margin, as in +12 or -64:r, or ?",
                       quote(text).text);
}

bool ggf_read_ending(const GgfGame *ggf, const Game *game, Outcome *outcome, Error *err) {
    const char *text = ggf_value(ggf, "RE", "");
    if (!read_result(text, outcome, err)) return false;
    /* Only the board can show that no moves are left. */
    int named = text_index(ggf_remark(ggf, "termination", ""), TERMINATION_NAMES);
    if (named == TERMINATION_UNKNOWN || named > TERMINATION_NO_MOVES)
        outcome->termination = (Termination)named;
    /* A server lets a side that has lost on time play on to the end. */
    if (!outcome_is_over(game->outcome) || (outcome->termination && outcome->result)) return true;
    Result stated = outcome->result;
    *outcome = game->outcome;
    if (stated == RESULT_UNFINISHED || stated == outcome->result) return true;
    int discs[COLOR_COUNT];
    OTHELLO_RULES.count_discs(&game->position, discs);
    return error_input(err, "RE says %s for Black but the moves end %d-%d; correct one of them",
                       quote(text).text, discs[COLOR_BLACK], discs[COLOR_WHITE]);
}
