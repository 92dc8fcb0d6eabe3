/* Hands out the work of stored runs and stores what comes back. */
#pragma once

#include "base/wakeup.h"
#include "broker/desk.h"

typedef struct Broker Broker;

typedef struct {
    const char *db_url; /* As for db_open. */
    Venue venue;        /* VENUE_QUEUE for the standing broker; VENUE_HERE for one run. */
    Workforce workforce;
    const Kind *const *kinds;
    double audit_rate; /* As for scheduler_new. */
    const char *keys;  /* The folder of keys that workers must have one of; or NULL. */
} BrokerConfig;

Broker *broker_open(const BrokerConfig *config, Error *err);
/* Stores the games that it has received and lets go of its runs. Accepts NULL. */
void broker_close(Broker *broker);

/* As channel_listen. */
bool broker_listen(Broker *broker, Endpoint *endpoint, Access access, Error *err);
/* Tells of itself over HTTP, at an address as for monitor_open. */
bool broker_open_monitor(Broker *broker, const char *address, Error *err);
/* For VENUE_HERE: the run to play. */
bool broker_claim(Broker *broker, int64_t run_id, Error *err);

/* Returns once `stop` is raised or, for VENUE_HERE, once the run is over or no longer its own. */
bool broker_serve(Broker *broker, Wakeup stop, Error *err);
