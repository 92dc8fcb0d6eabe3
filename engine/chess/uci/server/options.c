#include "engine/chess/uci/server/options.h"

#include "base/text.h"
#include "engine/chess/chess.h"

#include <inttypes.h>
#include <strings.h>

typedef struct {
    const char *name;
    int64_t least, most;
} Spin;

static const Spin SEED = {"Seed", 0, UCI_SEED_MAX}, OVERHEAD = {"Move Overhead", 0, 5000};
/* Runners send these to every engine. A bot has one thread and a table of its own size. */
static const Spin HASH = {"Hash", 1, 1 << 25}, THREADS = {"Threads", 1, 1024};

UciOptions uci_options_default(void) {
    Error err;
    const Bot *bot = bot_find(&CHESS_RULES, "hard", &err);
    REQUIRE(bot);
    return (UciOptions){.rules = &CHESS_RULES, .bot = bot, .seed = 1, .overhead_ms = 10};
}

static void describe_spin(const Spin *spin, int64_t value, FILE *out) {
    fprintf(out, "option name %s type spin default %" PRId64 " min %" PRId64 " max %" PRId64 "\n",
            spin->name, value, spin->least, spin->most);
}

void uci_options_describe(const UciOptions *defaults, FILE *out) {
    fprintf(out, "option name Bot type combo default %s", defaults->bot->name);
    for (const Bot *bot = defaults->rules->bots; bot->name; bot++)
        fprintf(out, " var %s", bot->name);
    fputs("\noption name UCI_Chess960 type check default false\n", out);
    describe_spin(&SEED, defaults->seed, out);
    describe_spin(&OVERHEAD, defaults->overhead_ms, out);
    describe_spin(&HASH, 3, out);
    describe_spin(&THREADS, 1, out);
}

static bool set_spin(const Spin *spin, const char *text, int64_t *value, Error *err) {
    int64_t number = 0;
    if (!text_to_integer(text, &number) || number < spin->least || number > spin->most)
        return error_input(err, "%s is \"%.40s\"; use a whole number from %" PRId64 " to %" PRId64,
                           spin->name, text, spin->least, spin->most);
    *value = number;
    return true;
}

static bool set_bot(const char *text, UciOptions *options, Error *err) {
    const Bot *bot = bot_find(options->rules, text, err);
    if (bot) options->bot = bot;
    return bot != NULL;
}

static bool set_chess960(const char *text, UciOptions *options, Error *err) {
    bool on = strcasecmp(text, "true") == 0;
    if (!on && strcasecmp(text, "false") != 0)
        return error_input(err, "UCI_Chess960 is \"%.40s\"; use true or false", text);
    options->rules = on ? &CHESS960_RULES : &CHESS_RULES;
    return true;
}

static bool set_named(const char *name, const char *text, UciOptions *options, Error *err) {
    int64_t unused = 0;
    if (strcasecmp(name, "Bot") == 0) return set_bot(text, options, err);
    if (strcasecmp(name, "UCI_Chess960") == 0) return set_chess960(text, options, err);
    if (strcasecmp(name, SEED.name) == 0) return set_spin(&SEED, text, &options->seed, err);
    if (strcasecmp(name, OVERHEAD.name) == 0)
        return set_spin(&OVERHEAD, text, &options->overhead_ms, err);
    if (strcasecmp(name, HASH.name) == 0) return set_spin(&HASH, text, &unused, err);
    if (strcasecmp(name, THREADS.name) == 0) return set_spin(&THREADS, text, &unused, err);
    return error_input(err, "there is no option \"%.40s\"; send uci for a list", name);
}

bool uci_options_set(GuiWords *words, UciOptions *options, Error *err) {
    Buffer name = {0};
    gui_words_accept(words, "name");
    while (gui_words_are_left(words) && !gui_words_accept(words, "value"))
        buffer_add_format(&name, "%s%s", name.length ? " " : "", gui_words_take(words));
    bool set = set_named(buffer_text(&name), words->word, options, err);
    buffer_free(&name);
    return set;
}
