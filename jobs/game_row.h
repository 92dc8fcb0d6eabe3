/* A record that the broker has replayed and found legal, in the form in which it is stored. */
#pragma once

#include "engine/record.h"
#include "jobs/item.h"

#define GAME_DATE_UNKNOWN INT64_MIN

typedef struct {
    int ply;
    char best_move[MOVE_TEXT_SIZE];
    Thought thought;
} RowAnalysis;

typedef struct {
    Item item;
    Outcome outcome;
    int ply_count;
    int book_plies;
    Color first_mover;
    int discs[COLOR_COUNT]; /* On the final board; both 0 in a game that counts none. */
    int fault_count;        /* These two, `notes` and `faults` are as in a Record. */
    int clock_permille;
    int analysis_count;
    int64_t opening_number; /* Its place in the book, from 1; 0 without a book. */
    size_t opening_length;  /* How much of `moves` is the opening. */
    const char *opening_name;
    const char *eco;
    const char *tags; /* A JSON object for an imported game; else NULL. */
    const char *start_position;
    const char *final_position;
    const char *moves;
    const Move *played; /* The same moves, for a kind's tally; NULL without `sources`. */
    const char *worker; /* An imported game has NULL, and may have -1 for each time below. */
    int64_t duration_us;
    int64_t time_us[COLOR_COUNT];
    int64_t finished_unix_us;
    const PlyNote *notes;
    const Fault *faults;
    const uint8_t *sources; /* As in a Record. */
    const RowAnalysis *analyses;
    const Identity *new_builds[SEAT_COUNT]; /* Set in the first game of an engine's build. */
} GameRow;
