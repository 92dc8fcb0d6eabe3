/* The workers that a broker is in touch with. `Roster roster = {0}` is empty. */
#pragma once

#include "protocol/channel.h"

typedef struct json_t json_t;
typedef struct Sighting Sighting;

typedef struct {
    WorkerId id;
    uint64_t session;
    Route route;
    Badge key; /* That it joined with; empty if it needed none. */
    char *name;
    char *host;
    char *version;
    int slots;
    bool trusts_jobs;
    char **engines;     /* NULL-terminated. */
    bool hung_up;       /* Its connection has closed. */
    Sighting *sighting; /* Its games in play, kept by sightings.c in one block; or NULL. */
} Peer;

typedef struct {
    Peer **peers; /* In order of id. */
    size_t count;
    size_t capacity;
} Roster;

void roster_free(Roster *roster);

Peer *roster_find(const Roster *roster, WorkerId id); /* Or NULL. */
Peer *roster_add(Roster *roster, WorkerId id, const Hello *hello);
void roster_remove(Roster *roster, WorkerId id);

/* Whether the worker has said that it has that player, or may run it; if not, `err` says why. */
bool peer_offers(const Peer *peer, const PlayerSpec *player, Error *err);

/* For workers_note_seen. */
json_t *roster_to_json(const Roster *roster);
