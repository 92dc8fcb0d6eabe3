#include "dashboards/terminal/drill/state.h"

/* The drill itself changes books, if it is given any to accept. */
static void make_offer(DrillState *state, Drill *drill, TreeList others, OfferAnswer answer,
                       uint64_t key, int ply_count) {
    if (!drill->game.has_just_deviated || drill->game.deviations != 1 ||
        tree_find(drill->game.book, key) != PLACE_NONE)
        return;
    int found = drill_find_transposition(others, drill->game.book, key);
    if (found < 0) return;
    state->offered = others.list[found];
    state->offer_ply_count = ply_count;
    state->offer_key = key;
    AnswerChoice choice = answer.key == key ? answer.choice : ANSWER_NONE;
    state->is_asking = choice == ANSWER_NONE && ply_count == state->ply_count && !state->is_over;
    if (choice == ANSWER_SWITCH) drill->terms.accepted = others;
}

static void take_step(DrillState *state, const Game *game, int ply_count) {
    const Station *from = &state->now;
    DrillStep step = {
        .ply = ply_count + 1,
        .from = *from,
        .move = game->moves[ply_count],
        .is_deviation = state->advice.source == SOURCE_DEVIATION,
        .stays_in_book = tree_find(from->book, game->keys[ply_count + 1]) != PLACE_NONE,
    };
    state->last[game->rules->mover(&from->position)] = step;
    if (step.is_deviation) state->deviation = step;
    if (tree_has_responses(from->book, from->place)) state->exit = step;
    game->rules->play(&state->now.position, step.move);
}

static int count_root_plies(const Drill *drill) {
    int plies = 0;
    for (Place at = drill->root; (at = tree_parent(drill->game.book, at)) != PLACE_NONE;) plies++;
    return plies;
}

DrillState drill_state_of(const DrillTerms *terms, TreeList others, OfferAnswer answer,
                          const Scoresheet *sheet) {
    const Game *game = &sheet->game;
    DrillState state = {.now.position = game->start,
                        .ply_count = game->ply_count,
                        .is_over = outcome_is_over(sheet->outcome)};
    Station *now = &state.now;
    Drill drill = drill_make(terms);
    int root_plies = count_root_plies(&drill);
    for (int plies = 0; plies <= game->ply_count; plies++) {
        uint64_t key = game->keys[plies];
        bool is_last = plies == game->ply_count;
        make_offer(&state, &drill, others, answer, key, plies);
        if (is_last && state.is_over)
            drill_finish(&drill, game);
        else if (plies < root_plies) /* Nothing is drawn on the way to the root. */
            state.advice = (Advice){ADVICE_ASK, SOURCE_PLAYER, 0};
        else
            state.advice = drill_advise(&drill, &now->position, key, plies);
        now->book = drill.game.book;
        now->place = tree_find(now->book, key);
        if (!is_last) take_step(&state, game, plies);
    }
    if (tree_has_responses(now->book, now->place)) state.exit = (DrillStep){0};
    return state;
}
