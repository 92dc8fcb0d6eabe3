#include "cli/commands.h"
#include "engine/othello/gtp/server/server.h"
#include "jobs/job.h"
#include "jobs/player_spec.h"

static bool run(const Arguments *arguments, Error *err) {
    const char *bot = arguments_value(arguments, "bot");
    GtpOptions options = {bot_find(rules_find("othello", err), bot ? bot : "hard", err), .seed = 1};
    int64_t depth = 0;
    if (!options.bot ||
        !arguments_integer(arguments, "seed", 0, JOB_SEED_MAX, &options.seed, err) ||
        !arguments_integer(arguments, "depth", 1, LIMITS_DEPTH_MAX, &depth, err) ||
        !arguments_integer(arguments, "nodes", 1, LIMITS_NODES_MAX, &options.limits.nodes, err))
        return false;
    options.limits.depth = (int)depth;
    return gtp_serve(stdin, stdout, ARBITER_VERSION, &options, err);
}

const Command COMMAND_GTP = {
    .name = "gtp",
    .summary = "Be a GTP engine: a built-in Othello bot for a GUI or another runner",
    .details = "Speaks the Go Text Protocol on standard input and output.",
    .example = "arbiter gtp --bot expert\n"
               "printf 'play black f5\\ngenmove white\\nshowboard\\n' | arbiter gtp",
    .options =
        (const Option[]){{"bot", "B", "random, easy, medium, hard (the default) or expert", 0},
                         {"depth", "N", "plies to search, in place of the bot's own limit", 0},
                         {"nodes", "N", "nodes to search, in place of the bot's own limit", 0},
                         {"seed", "N", "what the bot's variety comes from; default: 1", 0},
                         {0}},
    .run = run,
};
