#include "cli/host/engine_check.h"

#include "base/folder.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/players/engine.h"
#include "engine/players/engine_protocol.h"
#include "engine/players/outside/program.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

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
    for (int i = 0; !engine->entry && !engine->shipped_count && i < index; i++)
        if (job->players[i].engine && engine_spec_equal(job->players[i].engine, engine)) return i;
    return -1;
}

static bool link_file(const char *folder, const ShippedFile *file, const char *source, Error *err) {
    char *target = realpath(source, NULL), *name = memory_format("%s/%s", folder, file->name);
    bool linked = (target && symlink(target, name) == 0) ||
                  error_input(err, "cannot ship %s: %s", source, strerror(errno));
    free(name);
    free(target);
    return linked;
}

/* As it will on a worker, an engine that is to be shipped starts in a folder of its files alone. */
static bool probe_as_shipped(const Rules *rules, PlayerSpec *player, Identity *identity,
                             Error *err) {
    EngineSpec *engine = player->engine;
    Program program;
    if (!program_find(engine->command, &program, err)) return false;
    const char *scratch = getenv("TMPDIR");
    char *folder =
        memory_format("%s/arbiter-XXXXXX", scratch && *scratch == '/' ? scratch : "/tmp");
    bool passed =
        mkdtemp(folder) || error_failed(err, "cannot make %s: %s", folder, strerror(errno));
    for (size_t i = 0; passed && i < engine->shipped_count; i++)
        passed = link_file(folder, &engine->shipped[i],
                           i ? engine->shipped[i].source : program.path, err);
    free(engine->command);
    engine->command = memory_format("%s/%s", folder, engine->shipped[0].name);
    if (!engine->dir) engine->dir = memory_text(folder);
    if (passed && !engine_probe(rules, player, identity, err))
        passed =
            error_context(err, "player \"%s\", with only the files that it ships", player->name);
    folder_remove(folder);
    free(folder);
    return passed;
}

static bool try_player(const Job *job, const Book *book, int index, const Catalogue *catalogue,
                       Absence absence, EngineCheck *tried, Error *err) {
    int twin = find_twin(job, index);
    if (twin >= 0) {
        tried->identities[index] = tried->identities[twin];
        return true;
    }
    PlayerSpec player = job->players[index];
    if (threads_of(player.engine) > tried->threads) tried->threads = threads_of(player.engine);
    /* A stored run has its own copy, and the file that it came from may be gone. */
    if (engine_is_packed(player.engine)) return true;
    player.engine = engine_spec_copy(player.engine);
    bool passed = catalogue_resolve(catalogue, TRUST_JOBS, job->rules, &player, err);
    if (passed) {
        Identity *identity = &tried->identities[index];
        passed =
            (!player.engine->entry || engine_protocol_check_book(job->rules, &player, book, err)) &&
            (player.engine->shipped_count ? probe_as_shipped(job->rules, &player, identity, err)
                                          : engine_probe(job->rules, &player, identity, err));
        int threads = threads_of(player.engine);
        if (threads > tried->threads) tried->threads = threads;
    } else if (absence == ABSENCE_IS_NOTICE) {
        log_notice("%s is not tried here: %s", player.name, err->text);
        passed = true;
    }
    engine_spec_free(player.engine);
    return passed;
}

bool engine_check_run(const Job *job, const Book *book, const char *engines, Absence absence,
                      EngineCheck *tried, Error *err) {
    *tried = (EngineCheck){memory_new((size_t)job->player_count, sizeof(Identity)), 1};
    Catalogue *catalogue = engines ? catalogue_read(engines, err) : NULL;
    bool passed = catalogue || !engines;
    for (int i = 0; passed && i < job->player_count; i++)
        passed =
            !job->players[i].engine || try_player(job, book, i, catalogue, absence, tried, err);
    catalogue_free(catalogue);
    return passed;
}

void engine_check_clear(EngineCheck *tried) {
    free(tried->identities);
    *tried = (EngineCheck){0};
}
