#include "engine/trees/tree_lines.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/openings/key_set.h"
#include "engine/trees/tree_walk.h"

typedef struct {
    const Tree *tree;
    const Defense *defense;
    int plies_max;
    TreeLineVisitor *visit;
    void *context;
    Game *game;
    uint32_t *last_line; /* By place: the number of the last transposing line to pass it. */
    uint32_t line_number;
} Listing;

static bool ends_a_line(const Tree *tree, Place place) {
    const TreeLabel label = tree_label(tree, place);
    return !tree_moves(tree, place).count || *label.name || *label.eco;
}

/* Not game_copy_plies: an author may go on past a draw that the rules declare. */
static void cut_short(Game *game, int plies_max) {
    const Position start = game->start;
    game_begin(game, game->rules, &start);
    while (game->ply_count < plies_max && !outcome_is_over(game->outcome))
        game_play(game, game->moves[game->ply_count]);
}

static bool hand_over(Listing *listing) {
    if (listing->plies_max && listing->game->ply_count > listing->plies_max)
        cut_short(listing->game, listing->plies_max);
    return listing->visit(listing->context, listing->game, listing->defense);
}

static void set_up_transposition(Listing *listing, Place from, const TreeMove *move) {
    const Tree *tree = listing->tree;
    Game *game = listing->game;
    const uint32_t number = ++listing->line_number;
    for (Place place = from; place != PLACE_NONE; place = tree_parent(tree, place))
        listing->last_line[place] = number;
    tree_set_up(tree, from, game);
    while (!outcome_is_over(game->outcome) && game->ply_count < TREE_PLIES_MAX) {
        game_play(game, move->move);
        if (listing->last_line[move->to] == number || ends_a_line(tree, move->to)) return;
        listing->last_line[move->to] = number;
        move = tree_moves(tree, move->to).moves;
    }
}

static bool list_place(void *context, Place place, const Position *position) {
    (void)position;
    Listing *listing = context;
    const Tree *tree = listing->tree;
    if (tree_parent(tree, place) != PLACE_NONE && ends_a_line(tree, place)) {
        tree_set_up(tree, place, listing->game);
        if (!hand_over(listing)) return false;
    }
    const TreeMoves known = tree_moves(tree, place);
    for (int i = 0; i < known.count; i++) {
        if (tree_move_is_first(tree, place, &known.moves[i])) continue;
        set_up_transposition(listing, place, &known.moves[i]);
        if (!hand_over(listing)) return false;
    }
    return true;
}

bool tree_visit_lines(const Tree *tree, int plies_max, TreeLineVisitor *visit, void *context) {
    const TreeFacts *facts = tree_facts(tree);
    Listing listing = {.plies_max = plies_max, .visit = visit, .context = context};
    listing.game = memory_new(1, sizeof(Game));
    bool going = true;
    for (int i = -1; going && i < facts->defense_count; i++) {
        listing.defense = i < 0 ? NULL : &facts->defenses[i];
        listing.tree = i < 0 ? tree : facts->defenses[i].lines;
        listing.last_line =
            memory_new((size_t)tree_facts(listing.tree)->place_count + 1, sizeof(uint32_t));
        going = tree_walk_places(listing.tree, list_place, &listing);
        free(listing.last_line);
    }
    free(listing.game);
    return going;
}

typedef struct {
    const Tree *tree;
    Book *book;
    KeySet ends;
    size_t over_count;
    Game *game; /* Scratch space, as are the buffers. */
    Buffer moves, name, eco;
} Binding;

static const char *cut_name(Buffer *name) {
    name->length = text_fitting_length(buffer_text(name), OPENING_NAME_MAX);
    return buffer_text(name);
}

static void name_line(Binding *binding, const Game *line, const Defense *defense) {
    const TreeLabel label = tree_label_game(binding->tree, line, line->ply_count);
    binding->name.length = binding->eco.length = 0;
    buffer_add_text(&binding->name, label.name);
    buffer_add_text(&binding->eco, label.eco);
    if (defense && line->ply_count > defense->lead_plies)
        buffer_add_format(&binding->name, ": %s", defense->name);
}

/* Returns whether the game goes on, all the way and after the last move. */
static bool write_moves(Binding *binding, const Game *line) {
    binding->moves.length = 0;
    game_begin(binding->game, line->rules, &line->start);
    for (int ply = 0; ply < line->ply_count; ply++) {
        if (ply) buffer_add_char(&binding->moves, ' ');
        if (!game_replay(binding->game, line->moves[ply], &binding->moves)) return false;
    }
    return !outcome_is_over(binding->game->outcome);
}

static bool bind_line(void *context, const Game *line, const Defense *defense) {
    Binding *binding = context;
    if (!key_set_add(&binding->ends, line->keys[line->ply_count])) return true;
    if (!write_moves(binding, line)) {
        binding->over_count++;
        return true;
    }
    if (book_count(binding->book) == BOOK_OPENINGS_MAX) return false;
    char start[POSITION_TEXT_SIZE];
    line->rules->format_position(&line->start, start);
    name_line(binding, line, defense);
    book_add(binding->book, &(Opening){start, buffer_text(&binding->moves),
                                       cut_name(&binding->name), cut_name(&binding->eco)});
    return true;
}

Book *tree_to_book(const Tree *tree, const char *name, int plies_max, Error *err) {
    Binding binding = {.tree = tree, .book = book_new(), .game = memory_new(1, sizeof(Game))};
    bool whole = tree_visit_lines(tree, plies_max, bind_line, &binding);
    buffer_free(&binding.eco);
    buffer_free(&binding.name);
    buffer_free(&binding.moves);
    free(binding.game);
    key_set_free(&binding.ends);
    if (binding.over_count)
        log_notice("%s: skipped %zu line%s whose game is already over", name, binding.over_count,
                   text_plural((int64_t)binding.over_count));
    if (whole && book_count(binding.book)) return binding.book;
    if (whole)
        error_set(err, ERROR_INPUT, "%s: no lines are left to play; set `plies` to cut them short",
                  name);
    else
        error_set(err, ERROR_INPUT, "%s: the tree has more than %d lines; set `plies` to cut them",
                  name, BOOK_OPENINGS_MAX);
    book_free(binding.book);
    return NULL;
}
