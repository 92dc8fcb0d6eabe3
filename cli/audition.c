#include "cli/audition.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/players/engine.h"

#include <limits.h>
#include <strings.h>

static int threads_of(const EngineSpec *engine) {
    int64_t threads = 1;
    for (size_t i = 0; i < engine->options.count; i++)
        if (strcasecmp(engine->options.items[i].name, "Threads") == 0 &&
            text_to_integer(engine->options.items[i].value, &threads) && threads > 0 &&
            threads <= INT_MAX)
            return (int)threads;
    return 1;
}

/* An earlier player with the same program and options, or -1. */
static int find_twin(const Job *job, int index) {
    const EngineSpec *engine = job->players[index].engine;
    for (int i = 0; !engine->entry && i < index; i++)
        if (job->players[i].engine && engine_spec_equal(job->players[i].engine, engine)) return i;
    return -1;
}

/* As it will on a worker, an engine that is to be shipped starts in the folder of its files. */
static void stand_beside_files(EngineSpec *engine) {
    const char *file = engine->shipped_count > 1 && !engine->dir ? engine->shipped[1].source : NULL;
    const char *slash = file ? strrchr(file, '/') : NULL;
    if (slash) engine->dir = memory_text_part(file, (size_t)(slash - file) + 1);
}

static bool try_player(const Job *job, int index, const Catalogue *catalogue, Absence absence,
                       Audition *audition, Error *err) {
    int twin = find_twin(job, index);
    if (twin >= 0) {
        audition->identities[index] = audition->identities[twin];
        return true;
    }
    PlayerSpec player = job->players[index];
    if (threads_of(player.engine) > audition->threads)
        audition->threads = threads_of(player.engine);
    /* A stored run has its own copy, and the file that it came from may be gone. */
    if (engine_is_packed(player.engine)) return true;
    player.engine = engine_spec_copy(player.engine);
    stand_beside_files(player.engine);
    bool passed = catalogue_resolve(catalogue, TRUST_JOBS, job->rules, &player, err);
    if (passed) {
        passed = engine_probe(job->rules, &player, &audition->identities[index], err);
        int threads = threads_of(player.engine);
        if (threads > audition->threads) audition->threads = threads;
    } else if (absence == ABSENCE_IS_NOTICE) {
        log_notice("%s is not tried here: %s", player.name, err->text);
        passed = true;
    }
    engine_spec_free(player.engine);
    return passed;
}

bool audition_hold(const Job *job, const char *engines, Absence absence, Audition *audition,
                   Error *err) {
    *audition = (Audition){memory_new((size_t)job->player_count, sizeof(Identity)), 1};
    Catalogue *catalogue = engines ? catalogue_read(engines, err) : NULL;
    bool passed = catalogue || !engines;
    for (int i = 0; passed && i < job->player_count; i++)
        passed = !job->players[i].engine || try_player(job, i, catalogue, absence, audition, err);
    catalogue_free(catalogue);
    return passed;
}

void audition_clear(Audition *audition) {
    free(audition->identities);
    *audition = (Audition){0};
}
