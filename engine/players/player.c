#include "engine/players/player.h"

#include "base/text.h"

enum { BOTS_MAX = 16 };

const Bot *bot_find(const Rules *rules, const char *name, Error *err) {
    const char *names[BOTS_MAX + 1] = {0};
    for (size_t i = 0; i < BOTS_MAX && rules->bots[i].name; i++) names[i] = rules->bots[i].name;
    int found = text_index(name, names);
    if (found >= 0) return &rules->bots[found];
    Buffer remedy = {0};
    text_add_suggestion(&remedy, name, names);
    error_input(err, "%s has no bot \"%.60s\"; %s", rules->name, name, buffer_text(&remedy));
    buffer_free(&remedy);
    return NULL;
}
