#include "cli/game_arguments.h"

#include <string.h>

const Rules *game_from_arguments(const Arguments *arguments, Error *err) {
    const char *name = arguments_value(arguments, "game");
    return rules_find(name ? name : RULES[0]->name, err);
}

bool position_from_arguments(const Arguments *arguments, const Rules *rules, Position *position,
                             Error *err) {
    const char *text = arguments_value(arguments, "position");
    if (text && strcmp(text, "startpos") != 0)
        return rules->parse_position(text, strlen(text), position, err) ||
               error_context(err, "--position");
    rules->start(position);
    return true;
}
