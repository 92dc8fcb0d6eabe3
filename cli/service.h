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

/* Each value of `option`, then each operand. There must be one at the least. */
bool service_read_endpoints(const Arguments *arguments, const char *option, Endpoints *endpoints,
                            Error *err);

/* For a service that has stopped in good order: SIGTERM is how it is meant to end, and a success;
 * Ctrl-C is an interruption. */
bool service_stopped(Error *err);
