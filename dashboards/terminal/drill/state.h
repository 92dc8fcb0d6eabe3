/* Where a drill stands after a game's moves. */
#pragma once

#include "dashboards/terminal/table/scoresheet.h"
#include "engine/trees/drill.h"

typedef enum { ANSWER_NONE, ANSWER_SWITCH, ANSWER_STAY } AnswerChoice;

/* To the offer in the position with `key`. A game has one offer at most. */
typedef struct {
    AnswerChoice choice;
    uint64_t key;
} OfferAnswer;

/* A position, as the book saw it. */
typedef struct {
    Position position;
    const Tree *book;
    Place place;
} Station;

typedef struct {
    int ply; /* From 1; 0 if there is no such move. */
    Station from;
    Move move;
    bool is_deviation;
    bool stays_in_book; /* The book knows the position after it. */
} DrillStep;

typedef struct {
    Station now;
    int ply_count;
    bool is_over;
    Advice advice; /* Unless it is over. */
    DrillStep last[COLOR_COUNT];
    DrillStep exit;      /* The last move from a position with responses; none if `now` has some. */
    DrillStep deviation; /* The last. */
    const Tree *offered; /* Where the first deviation led, or NULL. */
    int offer_ply_count;
    uint64_t offer_key;
    bool is_asking;
} DrillState;

/* `others` are the trees that may be offered. */
DrillState drill_state_of(const DrillTerms *terms, TreeList others, OfferAnswer answer,
                          const Scoresheet *sheet);
