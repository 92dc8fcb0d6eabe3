#include "engine/trees/json/stated_position.h"

/* In a position's strict form: the space before the first counter, or else the end. */
static const char *find_counters(const char *strict) {
    const char *counters = strict + strlen(strict);
    for (const char *at = counters; at > strict && strchr("0123456789 ", at[-1]);)
        if (*--at == ' ') counters = at;
    return counters;
}

static const char *skip_spaces(const char *text) { return text + strspn(text, " "); }
static const char *skip_word(const char *text) {
    text = skip_spaces(text);
    return text + strcspn(text, " ");
}

/* How much of the claim comes before its counters, going by any position's strict form. */
static size_t measure_head(const char *claim, const char *strict) {
    const char *counters = find_counters(strict);
    if (!*counters) return strlen(claim);
    const char *end = claim;
    for (; strict < counters; strict = skip_word(strict)) end = skip_word(end);
    return (size_t)(end - claim);
}

static bool counters_agree(const char *claimed, const char *actual) {
    while (*(claimed = skip_spaces(claimed))) {
        actual = skip_spaces(actual);
        size_t length = strcspn(claimed, " ");
        if (length != strcspn(actual, " ") || strncmp(claimed, actual, length) != 0) return false;
        claimed += length;
        actual += length;
    }
    return true;
}

StatedVerdict stated_position_judge(const Rules *rules, const char *claim, const Position *actual,
                                    Buffer *right) {
    char strict[POSITION_TEXT_SIZE];
    rules->format_position(actual, strict);
    if (strcmp(claim, strict) == 0) return STATED_RIGHT;
    size_t head = measure_head(claim, strict);
    Position claimed;
    Error ignored;
    right->length = 0;
    if (!rules->parse_position(claim, head, &claimed, &ignored) ||
        rules->key(&claimed) != rules->key(actual)) {
        buffer_add_text(right, strict);
        return STATED_WRONG;
    }
    if (counters_agree(claim + head, find_counters(strict))) return STATED_RIGHT;
    buffer_add(right, claim, head);
    buffer_add_text(right, find_counters(strict));
    return STATED_WRONG_COUNTERS;
}

bool stated_position_key(const Rules *rules, const char *claim, uint64_t *key, Error *err) {
    Position position;
    char strict[POSITION_TEXT_SIZE];
    rules->start(&position);
    rules->format_position(&position, strict);
    if (!rules->parse_position(claim, measure_head(claim, strict), &position, err)) return false;
    *key = rules->key(&position);
    return true;
}

bool stated_position_find_move(const Rules *rules, const char *claim, const Position *before,
                               Move *move) {
    uint64_t key = 0;
    Error ignored;
    if (!*claim || !stated_position_key(rules, claim, &key, &ignored)) return false;
    Move moves[MOVES_MAX];
    for (int i = rules->legal_moves(before, moves); i-- > 0;) {
        Position after = *before;
        rules->play(&after, moves[i]);
        *move = moves[i];
        if (rules->key(&after) == key) return true;
    }
    return false;
}
