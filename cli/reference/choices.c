#include "cli/reference/choices.h"

#include "analytics/export/format.h"
#include "analytics/sprt.h"
#include "base/log.h"
#include "engine/players/engine_protocol.h"
#include "engine/players/player.h"
#include "engine/trees/drill.h"
#include "engine/trees/tree_format.h"
#include "jobs/shipped_trees.h"
#include "kinds/kinds.h"

void choices_add_part(Choices *choices, const char *word, size_t length, const char *description) {
    size_t typed = strlen(choices->typed);
    if (typed > length || strncmp(word, choices->typed, typed) != 0) return;
    for (const char *line = buffer_text(&choices->lines); *line; line += strcspn(line, "\n") + 1)
        if (strncmp(line, word, length) == 0 && line[length] == '\t') return;
    buffer_add_format(&choices->lines, "%.*s\t%.*s\n", (int)length, word,
                      (int)strcspn(description, "\n"), description);
}

void choices_add(Choices *choices, const char *word, const char *description) {
    choices_add_part(choices, word, strlen(word), description);
}

static void add_game(Choices *choices, const Rules *rules) {
    choices_add(choices, rules->name, "");
}

static void add_bots(Choices *choices, const Rules *rules) {
    for (const Bot *bot = rules->bots; bot->name; bot++) choices_add(choices, bot->name, "");
}

static void add_trees(Choices *choices, const Rules *rules) {
    choices->paths = PATHS_FILES;
    for (int i = 0; shipped_tree_id(rules, i); i++)
        choices_add(choices, shipped_tree_id(rules, i), "");
}

static void add_tree_formats(Choices *choices, const Rules *rules) {
    for (const TreeFormat *const *format = rules->tree_formats; *format; format++)
        if ((*format)->write) choices_add(choices, (*format)->name, "");
}

static void add_export_formats(Choices *choices, const Rules *rules) {
    const ExportFormat *format;
    for (size_t i = 0; (format = export_format_at(rules->name, i)); i++)
        choices_add(choices, format->name, format->description);
}

/* A command named for a protocol serves the bots of the games that have it. */
static bool suits(const Rules *rules, const Command *command) {
    bool is_protocol = false;
    for (const Rules *const *game = RULES; *game; game++)
        for (const EngineProtocol *const *protocol = (*game)->protocols; *protocol; protocol++) {
            if (strcmp((*protocol)->name, command->name) != 0) continue;
            if (*game == rules) return true;
            is_protocol = true;
        }
    return !is_protocol;
}

/* Every row that matches adds its choices. */
static const struct {
    const char *command; /* NULL for any. */
    const char *slot;    /* An option's name, or an operand's placeholder. */
    const char *word;
    const char *const *names;
    void (*add_for_game)(Choices *choices, const Rules *rules);
} SOURCES[] = {
    {.slot = "RUN", .word = "last"},
    {.slot = "GAME", .add_for_game = add_game},
    {.slot = "game", .add_for_game = add_game},
    {.slot = "TREE", .add_for_game = add_trees},
    {.slot = "tree", .add_for_game = add_trees},
    {.slot = "bot", .add_for_game = add_bots},
    {.slot = "player", .add_for_game = add_bots},
    {.slot = "opponent", .word = "person", .add_for_game = add_bots},
    {.slot = "color", .names = COLOR_NAMES},
    {.slot = "concurrency", .word = "tiered"},
    {.slot = "mode", .names = MODE_NAMES},
    {.slot = "model", .names = SPRT_MODEL_NAMES},
    {.slot = "log-level", .names = LOG_LEVEL_NAMES},
    {.slot = "log-format", .names = LOG_FORMAT_NAMES},
    {.slot = "fail-on", .word = "warnings", .names = FINDING_NAMES},
    {.slot = "ignore", .word = "warnings", .names = FINDING_NAMES},
    {.command = "play", .slot = "color", .word = "random"},
    {.command = "validate", .slot = "TREE", .word = "all"},
    {.command = "export", .slot = "format", .add_for_game = add_export_formats},
    {.command = "trees", .slot = "format", .word = "outline", .add_for_game = add_tree_formats},
};

static void add_sources(Choices *choices, const Command *command, const char *slot) {
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++) {
        if (strcmp(SOURCES[i].slot, slot) != 0) continue;
        if (SOURCES[i].command && strcmp(SOURCES[i].command, command->name) != 0) continue;
        for (const char *const *name = SOURCES[i].names; name && *name; name++)
            choices_add(choices, *name, "");
        for (const Rules *const *game = RULES; SOURCES[i].add_for_game && *game; game++)
            if (choices->rules ? choices->rules == *game : suits(*game, command))
                SOURCES[i].add_for_game(choices, *game);
        if (SOURCES[i].word) choices_add(choices, SOURCES[i].word, "");
    }
}

static void add_alternatives(Choices *choices, const char *text) {
    while (*text) {
        size_t length = strcspn(text, "|");
        choices_add_part(choices, text, length, "");
        text += length + (text[length] == '|');
    }
}

void choices_add_values(Choices *choices, const Command *command, const Option *option,
                        const char *placeholder) {
    if (strcmp(placeholder, "FILE") == 0 || strcmp(placeholder, "JOB") == 0 ||
        strcmp(placeholder, "CMD") == 0)
        choices->paths = PATHS_FILES;
    if (strcmp(placeholder, "DIR") == 0) choices->paths = PATHS_FOLDERS;
    if (strcmp(placeholder, "KIND") == 0)
        for (const Kind *const *kind = KINDS; *kind; kind++)
            choices_add(choices, (*kind)->name, "");
    if (option && strchr(placeholder, '|')) add_alternatives(choices, placeholder);
    add_sources(choices, command, option ? option->name : placeholder);
}
