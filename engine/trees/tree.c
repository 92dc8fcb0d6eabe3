#include "engine/trees/tree.h"

#include "engine/trees/tree_layout.h"

#include <stdlib.h>

const TreeFacts *tree_facts(const Tree *tree) { return &tree->facts; }

static const PlaceRecord *record_of(const Tree *tree, Place place) {
    REQUIRE(place >= 0 && place < tree->facts.place_count);
    return &tree->places[place];
}

uint64_t tree_key(const Tree *tree, Place place) { return record_of(tree, place)->key; }

Place tree_parent(const Tree *tree, Place place) { return record_of(tree, place)->parent; }

TreeMoves tree_moves(const Tree *tree, Place place) {
    if (place == PLACE_NONE) return (TreeMoves){0};
    const PlaceRecord *record = record_of(tree, place);
    if (!record->move_count) return (TreeMoves){0};
    return (TreeMoves){tree->moves + record->first_move, record->move_count};
}

bool tree_has_responses(const Tree *tree, Place place) {
    const TreeMoves known = tree_moves(tree, place);
    for (int i = 0; i < known.count; i++)
        if (known.moves[i].weight > 0) return true;
    return false;
}

const TreeMove *tree_find_move(const Tree *tree, Place place, Move move) {
    const TreeMoves known = tree_moves(tree, place);
    for (int i = 0; i < known.count; i++)
        if (known.moves[i].move == move) return &known.moves[i];
    return NULL;
}

/* Sums in a fixed order and one product that is only compared: there is nothing for a compiler to
 * fuse, so IEEE 754 gives every machine the same answer. */
const TreeMove *tree_draw(const Tree *tree, Place place, Rng *rng) {
    const TreeMoves known = tree_moves(tree, place);
    double total = 0, passed = 0;
    for (int i = 0; i < known.count; i++) total += known.moves[i].weight;
    const double lot = rng_fraction(rng) * total;
    const TreeMove *drawn = NULL;
    for (int i = 0; i < known.count && passed <= lot; i++) {
        if (known.moves[i].weight > 0) drawn = &known.moves[i];
        passed += known.moves[i].weight;
    }
    return drawn;
}

static int compare_origin(const void *place, const void *origin) {
    return *(const Place *)place - ((const TreeOrigin *)origin)->place;
}

typedef struct {
    const Position *start;
    int ply_count;
    Move moves[TREE_PLIES_MAX];
} FirstLine;

static void trace_line(const Tree *tree, Place place, FirstLine *line) {
    line->ply_count = record_of(tree, place)->depth;
    for (int ply = line->ply_count; ply > 0; ply--) {
        line->moves[ply - 1] = tree->places[place].arrival;
        place = tree->places[place].parent;
    }
    const TreeOrigin *origin =
        bsearch(&place, tree->origins, tree->origin_count, sizeof(TreeOrigin), compare_origin);
    REQUIRE(origin);
    line->start = &origin->position;
}

void tree_set_up(const Tree *tree, Place place, Game *game) {
    FirstLine line;
    trace_line(tree, place, &line);
    game_begin(game, tree->facts.rules, line.start);
    for (int ply = 0; ply < line.ply_count; ply++) {
        /* An author may go on past a draw that the rules declare. */
        game->outcome = (Outcome){0};
        game_play(game, line.moves[ply]);
    }
}

void tree_set_up_playable(const Tree *tree, Place place, Game *game) {
    const Rules *rules = tree->facts.rules;
    FirstLine line;
    trace_line(tree, place, &line);
    game_begin(game, rules, line.start);
    for (int ply = 0; ply < line.ply_count; ply++) {
        if (outcome_is_over(game->outcome)) {
            Position after = game->position;
            rules->play(&after, line.moves[ply]);
            game_begin(game, rules, &after);
        } else {
            game_play(game, line.moves[ply]);
        }
    }
}

void tree_add_variation(const Tree *tree, Place place, Buffer *out) {
    FirstLine line;
    trace_line(tree, place, &line);
    Position position = *line.start;
    for (int ply = 0; ply < line.ply_count; ply++) {
        if (ply) buffer_add_char(out, ' ');
        char *text = buffer_reserve(out, MOVE_TEXT_SIZE);
        out->length += tree->facts.rules->replay(&position, line.moves[ply], text);
    }
}

TreeLabel tree_label(const Tree *tree, Place place) {
    bool labelled = place >= 0 && (size_t)place < tree->label_count && tree->labels[place].name;
    return labelled ? tree->labels[place] : (TreeLabel){"", ""};
}

TreeLabel tree_label_game(const Tree *tree, const Game *game, int ply_count) {
    for (int ply = ply_count; ply >= 0 && tree->label_count; ply--) {
        const TreeLabel label = tree_label(tree, tree_find(tree, game->keys[ply]));
        if (*label.name || *label.eco) return label;
    }
    return (TreeLabel){tree->facts.name, tree->facts.eco};
}
