#include "tests/support/bout.h"

#include "base/memory.h"
#include "base/time.h"
#include "engine/openings/set_up.h"
#include "engine/replay.h"

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

Bout bout;

static char *folder;
static Buffer contents;

static PlayerSpec scripted(const char *name) {
    PlayerSpec player = {.name = memory_text(name), .limits.depth = 1};
    player.engine = memory_new(1, sizeof *player.engine);
    player.engine->protocol = bout.rules->protocols[0];
    bout_command(&player, TEST_ENGINE);
    return player;
}

int bout_set_up(void **state) {
    (void)state;
    const char *temporary = getenv("TMPDIR");
    folder = memory_format("%s/arbiter-bout-XXXXXX", temporary ? temporary : "/tmp");
    assert_true(mkdtemp(folder) && chdir(folder) == 0);
    bout = (Bout){.position = START_FEN, .opening = "", .adjudication.max_plies = 6};
    bout.referee = referee_new(&bout.pulse);
    bout.rules = rules_find("chess", &bout.err);
    bout.white = scripted("alpha");
    bout.black = scripted("beta");
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int bout_tear_down(void **state) {
    (void)state;
    referee_free(bout.referee);
    engine_spec_free(bout.white.engine);
    engine_spec_free(bout.black.engine);
    free(bout.white.name);
    free(bout.black.name);
    buffer_free(&contents);
    int failed = chdir("/") || nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    free(folder);
    return failed;
}

void bout_script(PlayerSpec *player, const char *script) {
    EngineSpec *spec = player->engine;
    while (spec->arg_count) free(spec->args[--spec->arg_count]);
    for (size_t length = 0; *script; script += length + (script[length] == ' ')) {
        length = strcspn(script, " ");
        spec->args = memory_resize(spec->args, spec->arg_count + 1, sizeof *spec->args);
        spec->args[spec->arg_count++] = memory_text_part(script, length);
    }
}

void bout_command(PlayerSpec *player, const char *command) {
    free(player->engine->command);
    player->engine->command = memory_text(command);
}

void bout_option(PlayerSpec *player, const char *name, const char *value) {
    settings_put(&player->engine->options, &(Setting){(char *)name, (char *)value, false});
}

void bout_wrap(PlayerSpec *player, const char *path, const char *body) {
    unlink(path);
    FILE *file = fopen(path, "we");
    assert_non_null(file);
    fprintf(file, "#!/bin/sh\nENGINE='%s'\n%s\n", TEST_ENGINE, body);
    assert_true(fclose(file) == 0 && chmod(path, 0700) == 0);
    bout_command(player, path);
}

PlayerStatus bout_try(void) {
    const Opening opening = {bout.position, bout.opening, "", ""};
    assert_true(set_up_from_book(referee_game(bout.referee), bout.rules, &opening, &bout.err));
    const Fixture fixture = {.players = {&bout.white, &bout.black},
                             .adjudication = &bout.adjudication,
                             .repeatable = bout.repeatable};
    PlayerStatus status = referee_play(bout.referee, &fixture, &bout.record, &bout.err);
    if (status != PLAYER_OK) return status;
    Replay *replay = replay_new();
    bool replayed = replay_record(replay, bout.rules, &bout.adjudication, &bout.record, &bout.err);
    replay_free(replay);
    if (!replayed) fail_msg("the replay refuses it: %s", bout.err.text);
    return status;
}

void bout_expect(Result result, Termination termination, int plies) {
    if (bout_try() != PLAYER_OK) fail_msg("there was no game: %s", bout.err.text);
    const Record *record = &bout.record;
    int played = record->ply_count - record->book_plies;
    if (record->outcome.result != result || record->outcome.termination != termination ||
        played != plies)
        fail_msg("expected %s by %s after %d plies, got %s by %s after %d: %s",
                 RESULT_NAMES[result], TERMINATION_NAMES[termination], plies,
                 RESULT_NAMES[record->outcome.result],
                 TERMINATION_NAMES[record->outcome.termination], played,
                 record->fault_count ? record->faults[record->fault_count - 1].detail : "no fault");
}

void bout_expect_clean(void) {
    bout_expect(RESULT_DRAW, TERMINATION_MAX_PLIES, bout.adjudication.max_plies);
    assert_int_equal(bout.record.fault_count, 0);
}

const char *bout_read(const char *path) {
    enum { STEP = 1 << 16 };
    contents.length = 0;
    FILE *file = fopen(path, "re");
    while (file && !feof(file) && !ferror(file))
        contents.length += fread(buffer_reserve(&contents, STEP), 1, STEP, file);
    if (file) fclose(file);
    return buffer_text(&contents);
}

int bout_count(const char *path, const char *part) {
    int count = 0;
    for (const char *at = bout_read(path); (at = strstr(at, part)); at++) count++;
    return count;
}

/* An orphan stays a zombie where nobody reaps, as in some containers. */
static bool is_alive(long pid) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/stat", pid);
    const char *status = bout_read(path);
    return *status && !strstr(status, ") Z ");
}

void bout_await_deaths(const char *path) {
    char *pids = memory_text(bout_read(path));
    assert_true(*pids);
    int64_t deadline_ms = time_now_ms() + 60000;
    long pid = 0;
    for (char *rest = pids; (pid = strtol(rest, &rest, 10));) {
        while (is_alive(pid) && time_now_ms() < deadline_ms) time_sleep_ms(1);
        if (is_alive(pid)) break;
    }
    free(pids);
    if (pid) fail_msg("process %ld lives on", pid);
}
