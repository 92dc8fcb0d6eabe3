#include "cli/service.h"

#include "base/interrupt.h"

#include <signal.h>

static bool add_endpoint(Endpoints *endpoints, const char *text, Error *err) {
    if (endpoints->count == SERVICE_ENDPOINTS_MAX)
        return error_input(err, "too many endpoints; give %d at most", SERVICE_ENDPOINTS_MAX);
    return endpoint_parse(text, &endpoints->list[endpoints->count++], err);
}

bool service_read_endpoints(const Arguments *arguments, const char *option, Endpoints *endpoints,
                            Error *err) {
    endpoints->count = 0;
    if (!arguments_has(arguments, option))
        return error_input(err, "--%s is needed: --%s tcp://127.0.0.1:5555", option, option);
    const char *text = NULL;
    bool read = true;
    for (int i = 0; read && (text = arguments_value_at(arguments, option, i)); i++)
        read = add_endpoint(endpoints, text, err);
    for (int i = 0; read && (text = arguments_operand(arguments, i)); i++)
        read = add_endpoint(endpoints, text, err);
    return read || error_context(err, "--%s", option);
}

bool service_stopped(Error *err) {
    if (interrupt_signal() != SIGINT) return true;
    error_set(err, ERROR_INTERRUPTED, "%s", "");
    return false;
}
