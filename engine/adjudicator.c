#include "engine/adjudicator.h"

#include <stdlib.h>

static int extend(int count, bool goes_on) { return goes_on ? count + 1 : 0; }

static bool resigns(Adjudicator *adjudicator, Color mover, const Thought *thought) {
    int margin = adjudicator->terms->resign.score, moves = adjudicator->terms->resign.moves;
    bool points = thought->score_kind == SCORE_POINTS, mate = thought->score_kind == SCORE_MATE;
    bool behind = (points || mate) && thought->score < 0;
    if (adjudicator->terms->resign.two_sided) {
        bool decided = mate || (points && llabs(thought->score) >= margin);
        adjudicator->decided_plies = extend(adjudicator->decided_plies, decided);
        return behind && adjudicator->decided_plies / 2 >= moves;
    }
    int *lost = adjudicator->lost_moves;
    lost[mover] = extend(lost[mover], points ? thought->score <= -margin : behind);
    /* The other's count can stand at the mark only with a margin of 0, reached by level scores.
     * fastchess then has whoever is next behind resign. */
    return behind && (lost[mover] >= moves || lost[color_other(mover)] >= moves);
}

static bool is_drawn(Adjudicator *adjudicator, const Game *game, const Thought *thought) {
    const Adjudication *terms = adjudicator->terms;
    if (game->rules->follows_progress(&game->position)) adjudicator->level_plies = 0;
    bool level = thought->score_kind == SCORE_POINTS && llabs(thought->score) <= terms->draw.score;
    adjudicator->level_plies = extend(adjudicator->level_plies, level);
    return adjudicator->level_plies / 2 >= terms->draw.moves &&
           game->rules->move_number(&game->position) - 1 >= terms->draw.after;
}

Result adjudicator_weigh(Adjudicator *adjudicator, const Game *game, Color mover,
                         const Thought *thought) {
    const Adjudication *terms = adjudicator->terms;
    /* A pass has no score, and the side that is losing passes most: it must not break a count. */
    bool passed = adjudicator->pass_is_next;
    Move pass = 0;
    adjudicator->pass_is_next =
        game->rules->must_pass && game->rules->must_pass(&game->position, &pass);
    if (passed) return RESULT_UNFINISHED;
    if (terms->resign.moves && resigns(adjudicator, mover, thought))
        return result_won_by(color_other(mover));
    if (terms->draw.moves && is_drawn(adjudicator, game, thought)) return RESULT_DRAW;
    return RESULT_UNFINISHED;
}
