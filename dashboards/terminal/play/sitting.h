/* A game that a person sits down to: its terms, and how far it has got. It knows no screen. */
#pragma once

#include "dashboards/terminal/drill/coach.h"
#include "jobs/player_spec.h"

enum { DRILL_TREE, DRILL_MODE, DRILL_DEFENSE, DRILL_PROBABILITY, DRILL_TERM_COUNT };
/* Their options, and their keys in a saved game. */
extern const char *const DRILL_TERM_NAMES[DRILL_TERM_COUNT];

/* What holds from one game to the next. It owns what it points to, the rules apart. */
typedef struct {
    const Rules *rules;
    char *name;
    PlayerSpec opponent; /* Only a name, if it is a second person. */
    bool has_color;      /* Else it is drawn for each game, or is the tree's. */
    Color color;
    bool has_start;
    Position start;
    char *drill[DRILL_TERM_COUNT]; /* As they were given; all NULL unless it is a drill. */
} Terms;

static inline bool terms_have_machine(const Terms *terms) {
    return terms->opponent.bot || terms->opponent.engine;
}

typedef struct {
    Terms terms;
    uint64_t id, seed;
    Color color;  /* Of the person whom the terms name. */
    Coach *coach; /* Or NULL. */
    Scoresheet *sheet;
    int set_up_plies; /* Played before anybody sat down. */
    int undos, hints;
    int64_t duration_us;
} Sitting;

/* Begins a game on the sitting's terms, in place of any other. A failure changes nothing. */
bool sitting_begin(Sitting *sitting, uint64_t seed, Error *err);
void sitting_clear(Sitting *sitting);

const char *sitting_name(const Sitting *sitting, Color color);
static inline bool sitting_is_person(const Sitting *sitting, Color color) {
    return color == sitting->color || !terms_have_machine(&sitting->terms);
}
static inline Color sitting_mover(const Sitting *sitting) {
    return sitting->terms.rules->mover(&sitting->sheet->game.position);
}
static inline bool sitting_is_over(const Sitting *sitting) {
    return outcome_is_over(sitting->sheet->outcome);
}

/* Plays a legal move, and then any pass that is forced. */
void sitting_play(Sitting *sitting, Move move, ScoresheetNote note);
void sitting_resign(Sitting *sitting, Color color);
/* Takes back a person's last move and all since. Returns false if there is none. */
bool sitting_undo(Sitting *sitting);

/* The last move that a person chose, and what came after it. */
typedef struct {
    int ply;    /* How many were played before it; -1 if there is none. */
    int passes; /* By people. */
} LastDecision;
LastDecision sitting_last_decision(const Sitting *sitting);

/* For choosing the next move. It depends on the seed and the ply alone, so neither an undo nor a
 * night in a file changes a bot's reply. */
Rng sitting_stream(const Sitting *sitting);
