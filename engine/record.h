/* A game, or the analysis of a line, as its worker reports it. */
#pragma once

#include "engine/guide.h"
#include "engine/players/player.h"

typedef struct {
    Thought thought;
    int64_t time_us;  /* -1 for a move of the opening. */
    int64_t clock_ms; /* Left after the move; -1 without a clock. */
} PlyNote;

enum { RECORD_FAULTS_MAX = 4, FAULT_DETAIL_SIZE = 4096 };

/* A way in which a player failed. */
typedef struct {
    Color color;
    Termination kind;   /* Crash, stall, illegal move or time forfeit. */
    const char *detail; /* Valid UTF-8: what happened, then further lines of what it last said. */
} Fault;

/* In a repeatable run, a side's first such fault starts the game again. */
static inline bool fault_may_be_forgiven(Termination kind) {
    return kind == TERMINATION_CRASH || kind == TERMINATION_STALL;
}

/* Who takes part in an item: the players by their colours, and an analyst. */
enum { SEAT_ANALYST = COLOR_COUNT, SEAT_COUNT };

enum { RECORD_ANALYSES_MAX = 2 };

/* What the analyst made of the position after so many of a record's plies. */
typedef struct {
    int ply;
    Move best;
    Thought thought;
} Analysis;

/* Borrows what it points to. */
typedef struct {
    const char *start_position;
    const Move *moves; /* From the start position, the opening's included. */
    int ply_count;
    int book_plies;
    Outcome outcome;
    int64_t duration_us;
    int64_t time_us[COLOR_COUNT]; /* Spent thinking. */
    const PlyNote *notes; /* One for each ply; NULL if only bots moved, without thought or clock. */
    const Identity *identities[SEAT_COUNT]; /* NULL for a bot. */
    /* The one that ended the game, if one did, is last. Any before it made the game start again. */
    const Fault *faults;
    int fault_count;
    int clock_permille;     /* How its clocks were scaled; 0 if they were not. */
    const uint8_t *sources; /* A MoveSource for each ply; NULL if it had no guide. */
    Analysis analyses[RECORD_ANALYSES_MAX];
    int analysis_count;
} Record;
