#include "cli/commands.h"

#include "base/interrupt.h"
#include "base/log.h"
#include "broker/broker.h"
#include "cli/service.h"
#include "kinds/kinds.h"

static bool listen_on_all(Broker *broker, Endpoints *endpoints, const char *keys, Error *err) {
    for (size_t i = 0; i < endpoints->count; i++) {
        if (!broker_listen(broker, &endpoints->list[i], ACCESS_ANYONE, err)) return false;
        log_event("listening on %s", endpoints->list[i].text);
        if (keys) service_invite(&endpoints->list[i], keys);
    }
    return true;
}

static bool offer_metrics(Broker *broker, const char *address, Error *err) {
    return !address || broker_open_monitor(broker, address, err) || error_context(err, "--metrics");
}

static bool run_broker(const Arguments *arguments, Error *err) {
    if (!service_start_log(arguments, err)) return false;
    Endpoints endpoints;
    const char *keys = arguments_value(arguments, "keys");
    if (!service_read_endpoints(arguments, "listen", keys, &endpoints, err)) return false;
    const BrokerConfig config = {arguments_value(arguments, "db"),
                                 VENUE_QUEUE,
                                 WORKERS_ANY,
                                 KINDS,
                                 AUDIT_RATE_DEFAULT,
                                 keys};
    Broker *broker = broker_open(&config, err);
    Wakeup stop = interrupt_catch();
    bool served = broker && offer_metrics(broker, arguments_value(arguments, "metrics"), err) &&
                  listen_on_all(broker, &endpoints, keys, err) && broker_serve(broker, stop, err);
    broker_close(broker);
    return served && service_stopped(err);
}

const Command COMMAND_BROKER = {
    .name = "broker",
    .summary = "Hand queued runs to workers and store their games",
    .details = "It serves until it is stopped, and can be killed and started again at any time.\n"
               "An endpoint is tcp://127.0.0.1:PORT (port 0 picks one) or ipc://PATH.\n"
               "With --keys it may be any address: tcp://*:PORT serves other machines.",
    .example = "arbiter broker --listen tcp://127.0.0.1:5555",
    .options = (const Option[]){{"listen", "ENDPOINT", "where workers connect; may be repeated", 0},
                                {"metrics", "[HOST:]PORT",
                                 "serve /metrics, /health and /ready over HTTP", 0},
                                OPTION_LOG_LEVEL,
                                OPTION_LOG_FORMAT,
                                OPTION_KEYS,
                                OPTION_DB,
                                {0}},
    .run = run_broker,
};
