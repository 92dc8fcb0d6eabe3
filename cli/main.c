#include "base/log.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/service.h"
#include "cli/standard_output.h"
#include "store/db_url.h"
#include "store/server/server.h"

static bool run_command(const Command *command, int count, char **words, Error *err) {
    Arguments *arguments = arguments_parse(command, count, words, err);
    if (!arguments) {
        service_salvage_log_format(command, count, words);
        return false;
    }
    bool done = true;
    if (arguments_has(arguments, "help"))
        help_describe(stdout, command);
    else
        done = command->run(arguments, err);
    arguments_free(arguments);
    return done;
}

static bool dispatch(int count, char **words, Error *err) {
    if (count == 0) {
        help_list_commands(stderr);
        return error_input(err, "%s", "");
    }
    bool wants_help =
        text_index(words[0], (const char *const[]){"help", "--help", "-h", NULL}) >= 0;
    if (wants_help && count == 1) {
        help_list_commands(stdout);
        return true;
    }
    const Command *command = commands_find(words[wants_help], err);
    if (!command) return false;
    if (!wants_help) return run_command(command, count - 1, words + 1, err);
    help_describe(stdout, command);
    return true;
}

int main(int argc, char **argv) {
    standard_output_prepare();
    server_set_keeper("/proc/self/exe");
    Error err = {0};
    bool done = dispatch(argc - 1, argv + 1, &err);
    /* A command that fails without a message has given its reasons on standard output. */
    if (!standard_output_finish(done || !*err.text ? &err : &(Error){0})) done = false;
    if (done) return 0;
    for (int i = 1; i < argc; i++) db_url_hide_password(argv[i], &err);
    if (*err.text) log_error("%s", err.text);
    return err.kind == ERROR_INPUT ? 2 : err.kind == ERROR_INTERRUPTED ? 130 : 1;
}
