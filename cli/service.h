/* What the long-lived commands, `broker` and `worker`, have in common. */
#pragma once

#include "cli/command.h"
#include "protocol/endpoint.h"

#include <stddef.h>

enum { SERVICE_ENDPOINTS_MAX = 16 };

typedef struct {
    Endpoint list[SERVICE_ENDPOINTS_MAX];
    size_t count;
} Endpoints;

#define OPTION_KEYS                                                                                \
    { "keys", "DIR", "admit only workers with a key from there; see `arbiter keys`", 0 }

/* `keys` is the value of --keys or --key, without which the endpoint must be on this machine. */
bool service_read_endpoint(const char *text, const char *keys, Endpoint *endpoint, Error *err);
/* Each value of `option`, then each operand. There must be one at the least. */
bool service_read_endpoints(const Arguments *arguments, const char *option, const char *keys,
                            Endpoints *endpoints, Error *err);

/* Prints the command with which a worker joins. */
void service_invite(const Endpoint *listener, const char *keys);

#define OPTION_LOG_LEVEL                                                                           \
    { "log-level", "LEVEL", "debug, info (default), warning or error; or $ARBITER_LOG_LEVEL", 0 }
#define OPTION_LOG_FORMAT                                                                          \
    { "log-format", "FORMAT", "text (default) or json; or $ARBITER_LOG_FORMAT", 0 }

/* Obeys those two options. It comes first, so that every error is in the format asked for. */
bool service_start_log(const Arguments *arguments, Error *err);
/* For a command line that cannot be parsed: has that said in JSON, if the command is a service and
 * the words or the environment ask for it. */
void service_salvage_log_format(const Command *command, int count, char **words);

/* For a service that has stopped in good order: SIGTERM is how it is meant to end, and a success;
 * Ctrl-C is an interruption. */
bool service_stopped(Error *err);
