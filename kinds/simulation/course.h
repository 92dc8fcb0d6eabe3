/* The course that a game took through its book. It is worked out from the moves and the trees,
 * without the guide that played it, so it shows where the guide broke a rule. */
#pragma once

#include "kinds/simulation/simulation.h"

typedef enum { EXIT_NONE, EXIT_BY_OPPONENT, EXIT_BY_LEARNER, EXIT_BY_TREE } BookExit;

enum { COURSE_MATE_SCORE = 32000, COURSE_NO_SCORE = INT32_MIN };

typedef struct {
    int ply; /* From 1; 0 if the game has no deviation, and then the rest means nothing. */
    Position position; /* After it. */
    bool left_book;
    const char *transposes_to; /* A tree's id, or NULL. */
} Deviation;

/* Large, and used again for each game. */
typedef struct {
    int decisions;
    int deviations;
    Deviation first;
    BookExit exit;
    int exit_ply; /* Plies played when it first stood in a position without responses. */
    /* The analyst's, from the learner's side; mate in n moves is COURSE_MATE_SCORE - n. */
    int32_t exit_score;
    int32_t final_score;
    int broken_ply;          /* The first that broke a rule, from 1; or 0... */
    const char *broken_rule; /* ...and NULL. */
    int place_count;
    int64_t places[GAME_PLIES_MAX + 1]; /* Where it stood in its cell's book. */
} Course;

/* The lines that the cell's games follow. The job's annex must be open. */
const Tree *course_book(const Simulation *simulation, const Cell *cell);

void course_trace(Course *course, const Job *job, const GameRow *row);
