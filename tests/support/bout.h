/* A referee, two scripted engines and a scratch folder, which is also the working folder. Every
 * game that is played here is also replayed, as the broker would. */
#pragma once

#include "engine/referee.h"
#include "tests/support/test.h"

#define START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

typedef struct {
    Pulse pulse;
    Referee *referee;
    const Rules *rules;
    const char *position;
    const char *opening;
    PlayerSpec white; /* Each begins as a well-behaved scripted engine with `depth: 1`. */
    PlayerSpec black;
    Adjudication adjudication; /* Begins as `max_plies: 6`. */
    bool repeatable;
    Record record;
    Error err;
} Bout;

extern Bout bout;

int bout_set_up(void **state);
int bout_tear_down(void **state);
#define BOUT_TEST(name) cmocka_unit_test_setup_teardown(name, bout_set_up, bout_tear_down)

/* Replaces its arguments with the words of `script`; see tests/scripted/script.h. */
void bout_script(PlayerSpec *player, const char *script);
void bout_command(PlayerSpec *player, const char *command);
void bout_option(PlayerSpec *player, const char *name, const char *value);
/* Makes it a shell script at `path`, in which $ENGINE is the scripted engine. */
void bout_wrap(PlayerSpec *player, const char *path, const char *body);

PlayerStatus bout_try(void);
/* Plays a game, which must end so, that many plies after the opening. */
void bout_expect(Result result, Termination termination, int plies);
/* It must reach `max_plies` without a fault. */
void bout_expect_clean(void);

/* The text is valid until the next call; "" if there is no such file. */
const char *bout_read(const char *path);
/* How often `part` is in the file. */
int bout_count(const char *path, const char *part);
/* Waits until no process that the file lists is alive. */
void bout_await_deaths(const char *path);
