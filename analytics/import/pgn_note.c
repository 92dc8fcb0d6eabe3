#include "analytics/import/pgn_note.h"

#include "engine/files/typography.h"

#include <string.h>

#define DIGITS "0123456789"

/* Seven digits keep a score within its column, and a whole game's times within theirs. */
enum { DIGITS_MAX = 7, NODE_DIGITS_MAX = 18 };

/* Each `take_` moves `*at` past what it finds, or else returns false and leaves it. */

static bool take_text(const char **at, const char *text) {
    size_t length = 0;
    while (text[length] && (*at)[length] == text[length]) length++;
    if (text[length]) return false;
    *at += length;
    return true;
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool take_whole(const char **at, int digits_max, int64_t *value) {
    int length = 0;
    for (*value = 0; is_digit((*at)[length]); length++) {
        if (length == digits_max) return false;
        *value = *value * 10 + ((*at)[length] - '0');
    }
    *at += length;
    return length > 0;
}

/* `*value` is the number times `scale`, a power of ten. A comma before a digit is a decimal point.
 */
static bool take_decimal(const char **at, int64_t scale, int64_t *value) {
    if (!take_whole(at, DIGITS_MAX, value)) return false;
    *value *= scale;
    if (take_text(at, ".") || (**at == ',' && is_digit((*at)[1]) && take_text(at, ",")))
        for (; is_digit(**at); ++*at) *value += (**at - '0') * (scale /= 10);
    return true;
}

static int take_sign(const char **at) {
    size_t minus = **at == '-' ? 1 : typography_dash(*at);
    *at += minus ? minus : **at == '+';
    return minus ? -1 : 1;
}

static bool take_seconds(const char **at, int64_t *time_us) {
    const char *end = *at;
    int64_t value = 0;
    if (!take_decimal(&end, 1000000, &value) || !take_text(&end, "s") || (*end && *end != ','))
        return false;
    *time_us = value;
    *at = end;
    return true;
}

static void skip_blanks(const char **at) {
    while (**at == ' ' || **at == '\n' || **at == '\t') ++*at;
}

/* `+0.31/12`, `-M4/20` or `/0`. A score without a point is some other program's, in another unit.
 */
static bool take_thought(const char **at, Thought *thought) {
    const char *end = *at;
    int sign = take_sign(&end);
    const char *digits = end;
    int64_t score = 0, depth = 0;
    ScoreKind kind = SCORE_NONE;
    if (end > *at && take_text(&end, "M") && take_whole(&end, DIGITS_MAX, &score)) {
        kind = SCORE_MATE;
        score = (score + 1) / 2; /* It is written in plies. */
    } else if (take_decimal(&end, 100, &score)) {
        if (digits + strspn(digits, DIGITS) == end) return false;
        kind = SCORE_POINTS;
    }
    if (!take_text(&end, "/") || !take_whole(&end, DIGITS_MAX, &depth)) return false;
    *thought = (Thought){.score_kind = kind, .score = (int32_t)(sign * score), .depth = (int)depth};
    *at = end;
    return true;
}

static void read_extras(const char *at, PlyNote *note) {
    while ((at = strchr(at, ','))) {
        at++;
        skip_blanks(&at);
        int64_t value = 0;
        if (take_text(&at, "n=") && take_whole(&at, NODE_DIGITS_MAX, &value))
            note->thought.nodes = value;
        else if (take_text(&at, "sd=") && take_whole(&at, DIGITS_MAX, &value))
            note->thought.seldepth = (int)value;
        else if (take_text(&at, "tl=") && take_seconds(&at, &value) && value)
            note->clock_ms = value / 1000; /* A player without a clock is given 0. */
    }
}

static bool read_engine_note(const char *at, PlyNote *note) {
    PlyNote read = *note;
    bool has_thought = take_thought(&at, &read.thought);
    skip_blanks(&at);
    if (!take_seconds(&at, &read.time_us) && (!has_thought || (*at && *at != ','))) return false;
    read_extras(at, &read);
    *note = read;
    return true;
}

/* `1:02:03.4`. */
static bool read_clock(const char *at, int64_t *time_ms) {
    int64_t hours = 0, minutes = 0, rest_ms = 0;
    if (!take_whole(&at, 3, &hours) || !take_text(&at, ":") || !take_whole(&at, 2, &minutes) ||
        !take_text(&at, ":") || !take_decimal(&at, 1000, &rest_ms))
        return false;
    *time_ms = (hours * 60 + minutes) * 60000 + rest_ms;
    return true;
}

/* ChessBase's `17,20`: a whole number, a comma, and the last number. */
static bool is_whole_and_depth(const char *at) {
    int64_t number = 0;
    return take_whole(&at, DIGITS_MAX, &number) && take_text(&at, ",") &&
           take_whole(&at, DIGITS_MAX, &number) && *at != ',';
}

/* `0.17`, `#-3`, `0.17,20`, `0,17,20` or `17,20`: White's score in the position after the move. */
static bool read_eval(const char *at, Color mover, Thought *thought) {
    bool is_mate = take_text(&at, "#");
    int sign = take_sign(&at) * (mover == COLOR_WHITE ? 1 : -1);
    int64_t score = 0, depth = 0;
    if (is_mate || is_whole_and_depth(at) ? !take_whole(&at, DIGITS_MAX, &score)
                                          : !take_decimal(&at, 100, &score))
        return false;
    bool has_depth = take_text(&at, ",") && take_whole(&at, DIGITS_MAX, &depth);
    /* The mover counts the move that it has just made. */
    if (is_mate && sign > 0) score++;
    *thought = (Thought){.score_kind = is_mate ? SCORE_MATE : SCORE_POINTS,
                         .score = (int32_t)(sign * score),
                         .depth = has_depth ? (int)depth : 0};
    return true;
}

static bool read_commands(const char *at, Color mover, PlyNote *note) {
    bool any = false;
    while ((at = strstr(at, "[%"))) {
        at += 2;
        bool is_eval = take_text(&at, "eval"), is_clock = take_text(&at, "clk");
        bool is_time = take_text(&at, "emt");
        skip_blanks(&at);
        int64_t time_ms = 0;
        if (is_eval) any |= read_eval(at, mover, &note->thought);
        if (is_clock) any |= read_clock(at, &note->clock_ms);
        if (is_time && read_clock(at, &time_ms)) {
            note->time_us = time_ms * 1000;
            any = true;
        }
    }
    return any;
}

CommentKind pgn_note_read(const char *comment, Color mover, PlyNote *note) {
    skip_blanks(&comment);
    const char *at = comment;
    if (take_text(&at, "book") || take_text(&at, "Book")) {
        skip_blanks(&at);
        if (!*at || *at == ',') return COMMENT_BOOK;
    }
    if (read_engine_note(comment, note)) return COMMENT_ENGINE;
    return read_commands(comment, mover, note) ? COMMENT_COMMANDS : COMMENT_PROSE;
}

bool pgn_note_is_doubtful(const char *comment) {
    const char *at = strstr(comment, "[%eval");
    if (!at) return false;
    at += strlen("[%eval");
    skip_blanks(&at);
    take_sign(&at);
    return is_whole_and_depth(at);
}
