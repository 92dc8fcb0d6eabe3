#include "dashboards/data/line_walk.h"

#include <string.h>

bool line_walk_begin(LineWalk *walk, const Rules *rules, const char *start, const char *moves,
                     Error *err) {
    *walk = (LineWalk){.rules = rules, .rest = moves};
    return rules->parse_position(start, strlen(start), &walk->position, err) ||
           error_failed(err, "a stored position cannot be read: %s", err->text);
}

bool line_walk_step(LineWalk *walk) {
    const Rules *rules = walk->rules;
    size_t length = strcspn(walk->rest, " ");
    if (!length) return false;
    Move move = 0;
    Error ignored;
    bool passes = rules_pass_is_left_out(rules, &walk->position, walk->rest, length, &move);
    if (!passes && !rules->parse_move(&walk->position, walk->rest, length, &move, &ignored))
        return false;
    if (!passes) walk->rest += length + strspn(walk->rest + length, " ");
    walk->before = walk->position;
    walk->move = move;
    walk->ply++;
    rules->play(&walk->position, move);
    return true;
}

json_t *line_walk_board(const LineWalk *walk) {
    Position position = walk->ply ? walk->before : walk->position;
    return walk->ply ? data_board_after(walk->rules, &position, walk->move)
                     : data_board(walk->rules, &position);
}

json_t *line_walk_describe_move(const LineWalk *walk) {
    const Rules *rules = walk->rules;
    char move[MOVE_TEXT_SIZE];
    rules->format_move(&walk->before, walk->move, move);
    Color color = rules->mover(&walk->before);
    int number = rules->move_number(&walk->before);
    return json_pack("{si ss si ss so}", "ply", walk->ply, "color", COLOR_NAMES[color],
                     "move_number", number, "move", move, "label",
                     data_move_label(rules, &walk->before, move));
}

json_t *data_last_board(const Rules *rules, const char *start, const char *moves, Error *err) {
    LineWalk walk;
    if (!line_walk_begin(&walk, rules, start, moves, err)) return NULL;
    while (line_walk_step(&walk)) continue;
    return line_walk_board(&walk);
}
