#include "cli/service.h"

#include "base/interrupt.h"
#include "base/log.h"
#include "base/text.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define LOG_FORMAT_VARIABLE "ARBITER_LOG_FORMAT"

bool service_read_endpoint(const char *text, const char *keys, Endpoint *endpoint, Error *err) {
    return (keys ? endpoint_parse_keyed : endpoint_parse)(text, endpoint, err);
}

static bool add_endpoint(Endpoints *endpoints, const char *text, const char *keys, Error *err) {
    if (endpoints->count == SERVICE_ENDPOINTS_MAX)
        return error_input(err, "too many endpoints; give %d at most", SERVICE_ENDPOINTS_MAX);
    return service_read_endpoint(text, keys, &endpoints->list[endpoints->count++], err);
}

bool service_read_endpoints(const Arguments *arguments, const char *option, const char *keys,
                            Endpoints *endpoints, Error *err) {
    endpoints->count = 0;
    if (!arguments_has(arguments, option))
        return error_input(err, "--%s is needed: --%s tcp://127.0.0.1:5555", option, option);
    const char *text = NULL;
    bool read = true;
    for (int i = 0; read && (text = arguments_value_at(arguments, option, i)); i++)
        read = add_endpoint(endpoints, text, keys, err);
    for (int i = 0; read && (text = arguments_operand(arguments, i)); i++)
        read = add_endpoint(endpoints, text, keys, err);
    return read || error_context(err, "--%s", option);
}

/* Leaves `choice` as it is unless the option, or else the variable, is one of `names`. */
static bool read_choice(const Arguments *arguments, const char *option, const char *variable,
                        const char *const *names, int *choice, Error *err) {
    const char *given = arguments_value(arguments, option),
               *word = given ? given : getenv(variable);
    if (!given && (!word || !*word)) return true;
    int index = text_index(word, names);
    if (index >= 0) {
        *choice = index;
        return true;
    }
    Buffer remedy = {0};
    text_add_suggestion(&remedy, word, names);
    error_set(err, ERROR_INPUT, "%s%s is \"%.40s\"; %s", given ? "--" : "",
              given ? option : variable, word, buffer_text(&remedy));
    buffer_free(&remedy);
    return false;
}

bool service_start_log(const Arguments *arguments, Error *err) {
    int level = LOG_LEVEL_INFO, format = LOG_FORMAT_TEXT;
    bool read =
        read_choice(arguments, "log-format", LOG_FORMAT_VARIABLE, LOG_FORMAT_NAMES, &format, err) &&
        read_choice(arguments, "log-level", "ARBITER_LOG_LEVEL", LOG_LEVEL_NAMES, &level, err);
    log_as_service((LogLevel)level, (LogFormat)format);
    return read;
}

void service_salvage_log_format(const Command *command, int count, char **words) {
    const Option *option = command->options;
    while (option && option->name && strcmp(option->name, "log-format") != 0) option++;
    if (!option || !option->name) return;
    static const char joined[] = "--log-format=";
    const char *format = getenv(LOG_FORMAT_VARIABLE);
    for (int i = 0; i < count; i++) {
        if (strncmp(words[i], joined, strlen(joined)) == 0) format = words[i] + strlen(joined);
        if (i > 0 && strcmp(words[i - 1], "--log-format") == 0) format = words[i];
    }
    if (format && text_index(format, LOG_FORMAT_NAMES) == LOG_FORMAT_JSON)
        log_as_service(LOG_LEVEL_ERROR, LOG_FORMAT_JSON);
}

void service_invite(const Endpoint *listener, const char *keys) {
    Endpoint endpoint = endpoint_for_workers(listener);
    const char *quote = strpbrk(endpoint.text, "[ ") ? "'" : "";
    log_notice("workers can join with `arbiter worker --broker %s%s%s%s`", quote, endpoint.text,
               quote, keys ? " --key NAME.key" : "");
}

bool service_stopped(Error *err) {
    if (interrupt_signal() != SIGINT) return true;
    error_set(err, ERROR_INTERRUPTED, "%s", "");
    return false;
}
