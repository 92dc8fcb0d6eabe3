#include "engine/othello/nboard/report.h"

#include "engine/othello/discs.h"

#include <math.h>
#include <stdlib.h>

/* Far beyond a score, but within what a Thought holds. */
enum { EVAL_MAX = 10000 };

/* Of a line's first move; -1 if it is none. */
static int square_of(Word line) {
    if (line.length < 2) return -1;
    char first = letters_lower(line.text[0]), second = letters_lower(line.text[1]);
    return first == 'p' && second == 'a' ? OTHELLO_PASS : letters_read_square(first, second);
}

/* Of a pair such as `-2.0,1.5`, whose halves differ in who is given draws, the first. */
static void read_eval(Word word, Thought *thought) {
    char *end = NULL;
    double discs = word.length ? strtod(word.text, &end) : NAN;
    if (end == word.text || !(fabs(discs) <= EVAL_MAX)) return;
    thought->score_kind = SCORE_POINTS;
    thought->score = (int32_t)lround(discs * 100);
}

/* `12`, `12@73%`; or `100%` and the like for a search to the end. */
static int read_depth(Word word, int empties) {
    char *end = NULL;
    long depth = strtol(word.text, &end, 10);
    if (end != word.text && *end == '%') return empties;
    return depth > 0 && depth <= LIMITS_DEPTH_MAX ? (int)depth : 0;
}

static void read_search(NboardReport *report, const char *rest) {
    int square = square_of(word_take(&rest));
    if (square < 0) return;
    Thought thought = {0};
    read_eval(word_take(&rest), &thought);
    word_take(&rest);
    thought.depth = read_depth(word_take(&rest), report->empties);
    report->of_square[square] = thought;
}

/* Some write thousands with commas. */
static int64_t read_nodes(Word word) {
    int64_t nodes = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (word.text[i] == ',') continue;
        if (word.text[i] < '0' || word.text[i] > '9' || nodes > INT64_MAX / 10000) return 0;
        nodes = nodes * 10 + (word.text[i] - '0');
    }
    return nodes;
}

static Word take_field(const char **rest) {
    Word field = {*rest, strcspn(*rest, "/ \t\r")};
    *rest += field.length;
    return field;
}

static void read_answer(const NboardReport *report, const char *rest, Word *move,
                        Thought *thought) {
    rest += strspn(rest, " \t");
    *move = take_field(&rest);
    int square = square_of(*move);
    *thought = square < 0 ? (Thought){0} : report->of_square[square];
    thought->nodes = report->nodes;
    rest += *rest == '/' ? 1 : strspn(rest, " \t");
    read_eval(take_field(&rest), thought);
}

bool nboard_report_read(NboardReport *report, const char *line, Word *move, Thought *thought) {
    Word first = word_take(&line);
    if (word_is(first, "search") || word_is(first, "book")) read_search(report, line);
    if (word_is(first, "nodestats")) report->nodes = read_nodes(word_take(&line));
    if (!word_is(first, "===")) return false;
    read_answer(report, line, move, thought);
    return true;
}
