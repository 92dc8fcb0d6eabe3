/* When the referee ends a game that the rules have not. */
#pragma once

#include <stdbool.h>

/* A rule whose `moves` or `max_plies` is zero is off. Scores are as in a Thought. */
typedef struct {
    int max_plies; /* Played after the opening; the game is then a draw. */
    struct {
        int score;
        int moves;
        bool two_sided;
    } resign;
    struct {
        int score;
        int moves;
        int after; /* A move number. */
    } draw;
} Adjudication;
