/* Whatever chooses moves. One thread uses a player at a time, for one side of one game. */
#pragma once

#include "engine/game.h"
#include "engine/players/engine_spec.h"
#include "engine/players/limits.h"

#include <stdatomic.h>

/* Ties a game to the thread that watches over it. */
typedef struct {
    atomic_bool stop;       /* Nobody wants the game any more. */
    _Atomic uint64_t beats; /* Moves on while the game is alive. */
} Pulse;

/* Says that the game is alive, and returns whether to go on. A player that thinks for long calls
 * it every few milliseconds. */
static inline bool pulse_beat(Pulse *pulse) {
    uint64_t beats = atomic_load_explicit(&pulse->beats, memory_order_relaxed);
    atomic_store_explicit(&pulse->beats, beats + 1, memory_order_relaxed);
    return !atomic_load_explicit(&pulse->stop, memory_order_relaxed);
}

/* A side's clock under a `tc`; all zero for a side without one. */
typedef struct {
    int64_t remaining_us; /* Never negative. */
    int64_t increment_us;
    int moves_to_go; /* Until the clock is refilled; 0 if it never is. */
    bool is_running;
} Clock;

typedef struct {
    const Game *game; /* Not over. */
    const Limits *limits;
    const Clock *clocks; /* By colour. */
    Rng *rng;            /* The game's stream: a bot's only source of variety. */
    Pulse *pulse;
} Turn;

typedef enum { SCORE_NONE, SCORE_POINTS, SCORE_MATE } ScoreKind;

/* What a player says of its move. All zero when it says nothing. */
typedef struct {
    ScoreKind score_kind;
    int32_t score; /* The mover's: hundredths of a pawn or disc, or moves to mate (< 0 if mated). */
    int depth;
    int64_t nodes;
    int seldepth;
} Thought;

typedef struct {
    Move move;
    Thought thought;
    /* Only an engine fills in the rest. */
    int64_t time_us;   /* From the question to the answer. */
    bool resigns;      /* There is then no move. */
    Termination fault; /* Unless 0, there is no move, and the error says what it did instead. */
} Choice;

typedef enum {
    PLAYER_OK,
    PLAYER_STOPPED, /* The pulse said so. */
    PLAYER_UNABLE,  /* The game cannot be played here, and is not scored; the error says why. */
} PlayerStatus;

/* The first member of each sort of player. */
typedef struct Player Player;
struct Player {
    /* Before each game. A bot forgets everything here. */
    PlayerStatus (*begin)(Player *player, const Game *game, Pulse *pulse, Error *err);
    /* `choice` arrives zeroed. A bot allocates nothing here. */
    PlayerStatus (*choose)(Player *player, const Turn *turn, Choice *choice, Error *err);
    void (*close)(Player *player);
};

/* A built-in player. Without a clock its moves depend on the game, limits and stream alone. */
struct Bot {
    const char *name;
    Player *(*open)(void);
};

/* The game's bot of that name; or NULL and an error that lists them. */
const Bot *bot_find(const Rules *rules, const char *name, Error *err);

/* A player as a job describes it: a bot or an engine. */
typedef struct {
    char *name;
    const Bot *bot;
    EngineSpec *engine; /* Owned. */
    Limits limits;
    bool repeatable; /* The job vouches that the engine plays the same moves every time. */
    bool any_build;  /* Its games count whatever the hash of its file. */
} PlayerSpec;

static inline bool player_is_repeatable(const PlayerSpec *spec) {
    return (spec->bot || spec->repeatable) && !limits_are_timed(&spec->limits);
}

enum { ENGINE_NAME_SIZE = 128 };

/* Which engine really played. */
typedef struct {
    char name[ENGINE_NAME_SIZE];   /* What it calls itself, as printable UTF-8; may be "". */
    char sha256[SHA256_TEXT_SIZE]; /* Of its file, in lower-case hex. */
} Identity;
