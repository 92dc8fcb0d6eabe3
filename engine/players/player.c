#include "engine/players/player.h"

#include "base/text.h"

enum { BOTS_MAX = 16 };

const Bot *bot_find(const Rules *rules, const char *name, Error *err) {
    const char *names[BOTS_MAX + 1] = {0};
    for (size_t i = 0; i < BOTS_MAX && rules->bots[i].name; i++) names[i] = rules->bots[i].name;
    int found = text_index(name, names);
    if (found >= 0) return &rules->bots[found];
    error_input(err, "%s has no bot \"%.60s\"", rules->name, name);
    error_add_suggestion(err, name, names);
    return NULL;
}
