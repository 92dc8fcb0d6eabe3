#include "engine/chess/uci/info.h"

#include "engine/word.h"

/* Leaves `*value` alone unless the word is a whole number; one beyond ±`most` is cut to that. */
static bool take_number(const char **rest, int64_t most, int64_t *value) {
    Word word = word_take(rest);
    size_t at = *word.text == '-' || *word.text == '+';
    if (at == word.length) return false;
    int64_t size = 0;
    for (; at < word.length; at++) {
        int digit = word.text[at] - '0';
        if (digit < 0 || digit > 9) return false;
        size = size < most / 10 ? size * 10 + digit : most;
    }
    *value = *word.text == '-' ? -size : size;
    return true;
}

static int64_t take_count(const char **rest, int64_t most) {
    int64_t count = 0;
    return take_number(rest, most, &count) && count > 0 ? count : 0;
}

static void take_score(const char **rest, Thought *thought) {
    Word unit = word_take(rest);
    int64_t score = 0;
    bool is_mate = word_is(unit, "mate");
    if (!(is_mate || word_is(unit, "cp")) || !take_number(rest, INT32_MAX, &score)) return;
    thought->score_kind = is_mate ? SCORE_MATE : SCORE_POINTS;
    thought->score = (int32_t)score;
}

void uci_info_read(UciInfo *info, const char *rest) {
    UciInfo line = {.is_exact = true};
    bool has_score = false;
    Word word = word_take(&rest);
    for (; word.length && !word_is(word, "pv") && !word_is(word, "string");
         word = word_take(&rest)) {
        if (word_is(word, "score")) {
            has_score = true;
            take_score(&rest, &line.thought);
        } else if (word_is(word, "depth")) {
            line.thought.depth = (int)take_count(&rest, INT16_MAX);
        } else if (word_is(word, "seldepth")) {
            line.thought.seldepth = (int)take_count(&rest, INT16_MAX);
        } else if (word_is(word, "nodes")) {
            line.thought.nodes = take_count(&rest, INT64_MAX);
        } else if (word_is(word, "lowerbound") || word_is(word, "upperbound")) {
            line.is_exact = false;
        } else if (word_is(word, "multipv") && take_count(&rest, INT16_MAX) != 1) {
            return;
        }
    }
    /* A score behind the variation is not read, but it does make this the line that counts. */
    if (!has_score && word_is(word, "pv")) has_score = strstr(rest, " score ") != NULL;
    if (has_score && (line.is_exact || !info->is_exact)) *info = line;
}
