#include "broker/roster.h"

#include "base/memory.h"
#include "base/text.h"

#include <jansson.h>

static void free_peer(Peer *peer) {
    for (char **engine = peer->engines; *engine; engine++) free(*engine);
    free(peer->engines);
    free(peer->sighting);
    free(peer->name);
    free(peer->host);
    free(peer->version);
    free(peer);
}

void roster_free(Roster *roster) {
    for (size_t i = 0; i < roster->count; i++) free_peer(roster->peers[i]);
    free(roster->peers);
    *roster = (Roster){0};
}

/* Where the id is, or would go. */
static size_t place_of(const Roster *roster, WorkerId id) {
    size_t low = 0, high = roster->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (roster->peers[middle]->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Peer *roster_find(const Roster *roster, WorkerId id) {
    size_t at = place_of(roster, id);
    return at < roster->count && roster->peers[at]->id == id ? roster->peers[at] : NULL;
}

Peer *roster_add(Roster *roster, WorkerId id, const Hello *hello) {
    Peer *peer = memory_new(1, sizeof *peer);
    *peer = (Peer){.id = id,
                   .session = rng_unpredictable() | 1,
                   .name = memory_text(hello->name),
                   .host = memory_text(hello->host),
                   .version = memory_text(hello->version),
                   .slots = hello->slots,
                   .trusts_jobs = hello->trusts_jobs,
                   .engines = memory_new(hello->engine_count + 1, sizeof(char *))};
    for (size_t i = 0; i < hello->engine_count; i++)
        peer->engines[i] = memory_text(hello->engines[i]);
    size_t at = place_of(roster, id);
    roster->peers =
        memory_reserve(roster->peers, &roster->capacity, roster->count + 1, sizeof peer);
    memmove(roster->peers + at + 1, roster->peers + at, (roster->count++ - at) * sizeof peer);
    return roster->peers[at] = peer;
}

void roster_remove(Roster *roster, WorkerId id) {
    if (!roster_find(roster, id)) return;
    size_t at = place_of(roster, id);
    free_peer(roster->peers[at]);
    memmove(roster->peers + at, roster->peers + at + 1, (--roster->count - at) * sizeof(Peer *));
}

bool peer_offers(const Peer *peer, const PlayerSpec *player, Error *err) {
    if (!player->engine) return true;
    const char *entry = player->engine->entry;
    if (!entry)
        return peer->trusts_jobs ||
               error_failed(err,
                            "the job names a program, and it was not started with --trust-jobs");
    return text_index(entry, (const char *const *)peer->engines) >= 0 ||
           error_failed(err, "its catalogue (--engines) has no \"%s\"", entry);
}

json_t *roster_to_json(const Roster *roster) {
    json_t *seen = json_array();
    for (size_t i = 0; i < roster->count; i++) {
        const Peer *peer = roster->peers[i];
        json_array_append_new(seen,
                              json_pack("{ss ss* ss si ss}", "name", peer->name, "key",
                                        *peer->key.name ? peer->key.name : NULL, "host", peer->host,
                                        "slots", peer->slots, "version", peer->version));
    }
    return seen;
}
