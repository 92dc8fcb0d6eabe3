/* Applies an Adjudication to one game, ply by ply. The referee and the replay share it. */
#pragma once

#include "engine/adjudication.h"
#include "engine/players/player.h"

/* Start with `{.terms = adjudication}` when the opening has been played. */
typedef struct {
    const Adjudication *terms;
    int ply_count;
    /* Each counts the latest scores that are so without a break. */
    int lost_moves[COLOR_COUNT];
    int decided_plies;
    int level_plies;
    bool pass_is_next;
} Adjudicator;

/* For adjudicator_review, which spares games of bots the call. */
Result adjudicator_weigh(Adjudicator *adjudicator, const Game *game, Color mover,
                         const Thought *thought);

/* After each move, with what its player said of it. Gives the game's outcome, which is that of the
 * rules if they have ended it; then resignation is tested, a draw, and the number of plies. */
static inline Outcome adjudicator_review(Adjudicator *adjudicator, const Game *game, Color mover,
                                         const Thought *thought) {
    if (outcome_is_over(game->outcome)) return game->outcome;
    const Adjudication *terms = adjudicator->terms;
    if (terms->resign.moves || terms->draw.moves) {
        Result result = adjudicator_weigh(adjudicator, game, mover, thought);
        if (result != RESULT_UNFINISHED) return (Outcome){result, TERMINATION_ADJUDICATION};
    }
    if (++adjudicator->ply_count == terms->max_plies)
        return (Outcome){RESULT_DRAW, TERMINATION_MAX_PLIES};
    return (Outcome){0};
}
