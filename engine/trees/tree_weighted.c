#include "engine/trees/tree_weighted.h"

#include "base/memory.h"
#include "engine/openings/weighted_format.h"

static void add_starts(TreeBuilder *builder, const Rules *rules, const Buffer *bytes, Game *game) {
    const WeightedFormat *format = rules->weighted_format;
    Position start;
    for (int number = 0; format->start_position(rules, number, &start); number++) {
        WeightedMove moves[MOVES_MAX];
        game_begin(game, rules, &start);
        if (format->find_moves(bytes, game, moves)) tree_builder_add_root(builder, &start);
    }
}

static bool add_moves(TreeBuilder *builder, Place place, const Buffer *bytes, Game *game,
                      Error *err) {
    tree_builder_set_up(builder, place, game);
    if (outcome_is_over(game->outcome)) return true;
    WeightedMove moves[MOVES_MAX];
    int count = game->rules->weighted_format->find_moves(bytes, game, moves);
    for (int i = 0; i < count; i++) {
        const NewMove move = {.move = moves[i].move, .weight = moves[i].weight};
        Position after = game->position;
        game->rules->play(&after, move.move);
        Place to = PLACE_NONE;
        if (!tree_builder_add_move(builder, place, &move, &after, &to, err)) return false;
    }
    return true;
}

bool tree_add_weighted(TreeBuilder *builder, const Rules *rules, Buffer *bytes, Error *err) {
    size_t move_count = 0;
    if (!rules->weighted_format->tidy(bytes, &move_count, err)) return false;
    Game *game = memory_new(1, sizeof *game);
    add_starts(builder, rules, bytes, game);
    bool sound = tree_builder_place_count(builder) > 0 ||
                 error_input(err,
                             "the %s book has no move for the start position of %s; use a book of "
                             "both sides' moves from the start",
                             rules->weighted_format->name, rules->name);
    /* Places are numbered as they are found, so they are their own queue. */
    for (Place place = 0; sound && place < tree_builder_place_count(builder); place++)
        sound = add_moves(builder, place, bytes, game, err);
    free(game);
    return sound;
}
