#include "cli/commands.h"
#include "engine/chess/uci/server/server.h"

static bool run(const Arguments *arguments, Error *err) {
    UciOptions options = uci_options_default();
    const char *bot = arguments_value(arguments, "bot");
    if (bot) options.bot = bot_find(options.rules, bot, err);
    return options.bot &&
           arguments_integer(arguments, "seed", 0, UCI_SEED_MAX, &options.seed, err) &&
           uci_serve(stdin, stdout, ARBITER_VERSION, options, err);
}

const Command COMMAND_UCI = {
    .name = "uci",
    .summary = "Be a UCI engine: a built-in bot for a GUI or another runner",
    .details = "Speaks UCI on standard input and output, for chess and Chess960.",
    .example = "arbiter uci --bot medium\n"
               "printf 'position startpos moves e2e4\\ngo depth 5\\n' | arbiter uci",
    .options = (const Option[]){{"bot", "B", "random, easy, medium or hard (the default)", 0},
                                {"seed", "N", "what the bot's variety comes from; default: 1", 0},
                                {0}},
    .run = run,
};
