/* Stands between the referee and the players, and says before each ply who chooses it. */
#pragma once

#include "engine/game.h"

/* Where a move came from. The numbers are stored and sent: add to the end, and never reorder. */
typedef enum {
    SOURCE_PLAYER,
    SOURCE_BOOK,
    SOURCE_DEFENSE,
    SOURCE_DEVIATION,
    SOURCE_FALLBACK,
    SOURCE_RANDOM,
    SOURCE_COUNT
} MoveSource;

static inline bool source_is_book(MoveSource source) {
    return source == SOURCE_BOOK || source == SOURCE_DEFENSE;
}

typedef struct {
    enum {
        ADVICE_ASK,  /* The mover's player chooses. */
        ADVICE_PLAY, /* `move`, which is legal, is played off the clock. */
        ADVICE_STOP, /* The game is left unfinished, by `max_plies`. */
    } action;
    MoveSource source;
    Move move;
} Advice;

/* The first member of each sort of guide. */
typedef struct Guide Guide;
struct Guide {
    /* Before each attempt at a game: it must then advise as it did the first time. */
    void (*begin)(Guide *guide, const Game *game);
    /* Once before each ply. The game is not over. */
    Advice (*advise)(Guide *guide, const Game *game);
};
