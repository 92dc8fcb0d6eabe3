#include "cli/commands.h"

#include "base/interrupt.h"
#include "base/log.h"
#include "cli/service.h"
#include "dashboards/web/web_server.h"

#include <stdio.h>

#define USUAL_ADDRESS "127.0.0.1:8080"

static void announce(const WebServer *server, const Token *given) {
    log_notice("serving the dashboard until Ctrl-C");
    if (*given->text) log_notice("add ?token=TOKEN to this link, with your token");
    if (!web_server_is_local(server))
        log_warning("this is plain HTTP, so whoever can watch the network can read the token");
    puts(web_server_link(server));
    fflush(stdout);
}

static bool serve(const Arguments *arguments, Error *err) {
    Token token;
    if (!gate_read_token(arguments_value(arguments, "token-file"), &token, err)) return false;
    const char *address = arguments_value(arguments, "listen");
    WebServer *server = web_server_open(address ? address : USUAL_ADDRESS, &token,
                                        arguments_value(arguments, "db"), err);
    if (!server) return false;
    Wakeup stop = interrupt_catch();
    announce(server, &token);
    while (!interrupt_signal()) wakeup_await(stop, 60000);
    web_server_close(server);
    return service_stopped(err);
}

const Command COMMAND_SERVE = {
    .name = "serve",
    .summary = "Show runs and their games in a browser",
    .details = "It prints its link and serves until it is stopped. It only reads.\n"
               "Any address but loopback needs a token: yours, or one that it makes and\n"
               "puts in the link.",
    .example = "arbiter serve\n"
               "arbiter serve --listen 0.0.0.0:8080 --token-file dashboard.secret",
    .options =
        (const Option[]){
            {"listen", "[HOST:]PORT", "default: " USUAL_ADDRESS "; port 0 picks one", 0},
            {"token-file", "FILE", "admit only those with this token; or $ARBITER_TOKEN", 0},
            OPTION_DB,
            {0}},
    .run = serve,
};
