#include "kinds/simulation/check.h"

#include "base/memory.h"
#include "kinds/simulation/plan.h"

static bool check_start(const Drill *drill, const Game *game, const GameRow *row, Error *err) {
    char wanted[POSITION_TEXT_SIZE];
    Game *root = memory_resize(NULL, 1, sizeof *root);
    drill_set_up(drill, root);
    game->rules->format_position(&root->start, wanted);
    free(root);
    return strcmp(row->start_position, wanted) == 0 ||
           error_input(err, "it does not begin at its tree's root");
}

static bool check_plies(Drill *drill, const Game *game, const GameRow *row, Error *err) {
    if (game->ply_count && !row->sources) return error_input(err, "its moves have no sources");
    Position position = game->start;
    int book_plies = 0;
    for (int ply = 0; ply < game->ply_count; ply++) {
        Advice advice = drill_advise(drill, &position, game->keys[ply], ply);
        if (advice.action == ADVICE_STOP)
            return error_input(err, "it goes on past plies_after_book");
        if (advice.source != row->sources[ply] ||
            (advice.action == ADVICE_PLAY && advice.move != game->moves[ply]))
            return error_input(err, "ply %d is not what its mode and seed call for", ply + 1);
        book_plies += book_plies == ply && source_is_book(advice.source);
        game->rules->play(&position, game->moves[ply]);
    }
    return row->book_plies == book_plies ||
           error_input(err, "it has %d plies of book, not %d", book_plies, row->book_plies);
}

/* The replay has vouched for an ending by the rules or by adjudication. */
static bool check_ending(Drill *drill, const Game *game, const GameRow *row, Error *err) {
    Termination ending = row->outcome.termination;
    bool is_over = outcome_is_over(row->outcome);
    bool is_forfeit = ending == TERMINATION_RESIGNATION ||
                      (row->fault_count && row->faults[row->fault_count - 1].kind == ending);
    if (is_over && !is_forfeit) {
        drill_finish(drill, game);
        return true;
    }
    int ply = game->ply_count;
    Advice advice = drill_advise(drill, &game->position, game->keys[ply], ply);
    if (is_forfeit)
        return advice.action == ADVICE_ASK ||
               error_input(err, "it ends in the fault of a player who was not asked");
    return (advice.action == ADVICE_STOP && ending == TERMINATION_MAX_PLIES) ||
           error_input(err, "it is unfinished");
}

static bool check_analyses(const Drill *drill, const Game *game, const GameRow *row, Error *err) {
    int plies[RECORD_ANALYSES_MAX];
    int count = simulation_analysed_plies(&row->item, drill, game, plies);
    bool right = row->analysis_count == count;
    for (int i = 0; right && i < count; i++) right = row->analyses[i].ply == plies[i];
    return right || error_input(err, "its analyses are not of the book's exit and its end");
}

bool simulation_check(const Job *job, const Game *game, GameRow *row, Error *err) {
    Drill drill = simulation_drill(job, &row->item);
    if (!check_start(&drill, game, row, err) || !check_plies(&drill, game, row, err) ||
        !check_ending(&drill, game, row, err) || !check_analyses(&drill, game, row, err))
        return false;
    TreeLabel label = tree_label_game(drill.terms.tree, game, row->book_plies);
    row->opening_name = drill.terms.defense ? drill.terms.defense->name : label.name;
    row->eco = label.eco;
    return true;
}
