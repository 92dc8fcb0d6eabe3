#include "engine/rules.h"

#include "base/text.h"
#include "engine/chess/chess.h"
#include "engine/othello/othello.h"

const Rules *const RULES[] = {&CHESS_RULES, &CHESS960_RULES, &OTHELLO_RULES, NULL};

const Rules *rules_find(const char *name, Error *err) {
    const char *names[COUNT_OF(RULES)] = {0};
    for (size_t i = 0; RULES[i]; i++) names[i] = RULES[i]->name;
    int found = text_index(name, names);
    if (found >= 0) return RULES[found];
    error_input(err, "unknown game \"%.60s\"", name);
    error_add_suggestion(err, name, names);
    return NULL;
}

bool rules_pass_is_left_out(const Rules *rules, const Position *position, const char *text,
                            size_t length, Move *pass) {
    Move written = 0;
    Error ignored;
    return rules->must_pass && rules->must_pass(position, pass) &&
           !rules->parse_move(position, text, length, &written, &ignored);
}

int32_t rules_final_score(const Rules *rules, const Position *position, Color color) {
    int discs[COLOR_COUNT];
    rules->count_discs(position, discs);
    return 100 * rules->disc_lead(discs, color);
}
