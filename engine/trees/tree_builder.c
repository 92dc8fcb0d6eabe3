#include "engine/trees/tree_builder.h"

#include "base/memory.h"
#include "engine/trees/tree_layout.h"

/* A place's weights, however many, then have a finite sum. */
#define WEIGHT_MAX 1e300

/* Until the tree is finished its moves lie in the order of their coming. A place's `first_move` is
 * then its latest, and `earlier` leads from each to the one before. */
struct TreeBuilder {
    Tree *tree;
    const LineWatcher *watcher;
    size_t place_capacity;
    size_t move_count, move_capacity;
    uint32_t *earlier;
    size_t earlier_capacity;
};

TreeBuilder *tree_builder_new(const Rules *rules) {
    TreeBuilder *builder = memory_new(1, sizeof *builder);
    builder->tree = tree_new(rules);
    return builder;
}

void tree_builder_free(TreeBuilder *builder) {
    if (!builder) return;
    free(builder->earlier);
    tree_free(builder->tree);
    free(builder);
}

static void replace_text(Tree *tree, const char **field, const char *text) {
    if (text && *text) *field = tree_keep_text(tree, text);
}

void tree_builder_describe(TreeBuilder *builder, const char *id, const char *name, const char *eco,
                           const char *description) {
    Tree *tree = builder->tree;
    replace_text(tree, &tree->facts.id, id);
    replace_text(tree, &tree->facts.name, name);
    replace_text(tree, &tree->facts.eco, eco);
    replace_text(tree, &tree->facts.description, description);
}

void tree_builder_set_color(TreeBuilder *builder, Color color) {
    builder->tree->facts.has_color = true;
    builder->tree->facts.color = color;
}

static Place add_place(TreeBuilder *builder, PlaceRecord record) {
    Tree *tree = builder->tree;
    Place place = tree->facts.place_count++;
    tree->places =
        memory_reserve(tree->places, &builder->place_capacity, (size_t)place + 1, sizeof record);
    tree->places[place] = record;
    tree_index_place(tree, place);
    return place;
}

Place tree_builder_add_root(TreeBuilder *builder, const Position *position) {
    Tree *tree = builder->tree;
    uint64_t key = tree->facts.rules->key(position);
    Place place = tree_find(tree, key);
    if (place == PLACE_NONE) {
        place = add_place(builder, (PlaceRecord){.key = key, .parent = PLACE_NONE});
        tree_append_origin(tree, place, position);
    }
    if (!tree->places[place].is_root) tree_append_root(tree, place);
    return place;
}

static TreeMove *find_added(const TreeBuilder *builder, Place from, Move move) {
    const PlaceRecord *record = &builder->tree->places[from];
    uint32_t at = record->first_move;
    for (int left = record->move_count; left > 0; left--, at = builder->earlier[at])
        if (builder->tree->moves[at].move == move) return &builder->tree->moves[at];
    return NULL;
}

static bool reach(TreeBuilder *builder, Place from, Move move, const Position *after, Place *to,
                  Error *err) {
    const Tree *tree = builder->tree;
    uint64_t key = tree->facts.rules->key(after);
    if (builder->move_count == TREE_MOVES_MAX)
        return error_input(err, "the tree has more than %d moves; split it", TREE_MOVES_MAX);
    *to = tree_find(tree, key);
    if (*to != PLACE_NONE) return true;
    int depth = tree->places[from].depth + 1;
    if (depth > TREE_PLIES_MAX)
        return error_input(err, "a line is longer than %d plies; cut it short", TREE_PLIES_MAX);
    if (tree->facts.place_count >= TREE_POSITIONS_MAX)
        return error_input(err, "the tree has more than %d positions; split it",
                           TREE_POSITIONS_MAX);
    *to = add_place(
        builder,
        (PlaceRecord){.key = key, .parent = from, .arrival = move, .depth = (uint16_t)depth});
    return true;
}

static TreeMove *append_move(TreeBuilder *builder, Place from, Move move, Place to) {
    Tree *tree = builder->tree;
    size_t at = builder->move_count++;
    tree->moves = memory_reserve(tree->moves, &builder->move_capacity, at + 1, sizeof(TreeMove));
    builder->earlier =
        memory_reserve(builder->earlier, &builder->earlier_capacity, at + 1, sizeof(uint32_t));
    tree->moves[at] = (TreeMove){.move = move, .to = to, .commentary = "", .hint = ""};
    builder->earlier[at] = tree->places[from].first_move;
    tree->places[from].first_move = (uint32_t)at;
    tree->places[from].move_count++;
    return &tree->moves[at];
}

bool tree_builder_add_move(TreeBuilder *builder, Place from, const NewMove *move,
                           const Position *after, Place *to, Error *err) {
    REQUIRE(from >= 0 && from < builder->tree->facts.place_count);
    TreeMove *added = find_added(builder, from, move->move);
    if (!added) {
        if (!reach(builder, from, move->move, after, to, err)) return false;
        added = append_move(builder, from, move->move, *to);
    }
    if (move->weight > 0) added->weight += move->weight;
    if (added->weight > WEIGHT_MAX) added->weight = WEIGHT_MAX;
    if (!*added->commentary) replace_text(builder->tree, &added->commentary, move->commentary);
    if (!*added->hint) replace_text(builder->tree, &added->hint, move->hint);
    *to = added->to;
    return true;
}

void tree_builder_label(TreeBuilder *builder, Place place, const char *name, const char *eco) {
    REQUIRE(place >= 0 && place < builder->tree->facts.place_count);
    tree_set_label(builder->tree, place, name, eco);
}

Place tree_builder_find(const TreeBuilder *builder, uint64_t key) {
    return tree_find(builder->tree, key);
}

void tree_builder_set_up(const TreeBuilder *builder, Place place, Game *game) {
    tree_set_up(builder->tree, place, game);
}

Place tree_builder_place_count(const TreeBuilder *builder) {
    return builder->tree->facts.place_count;
}

void tree_builder_set_watcher(TreeBuilder *builder, const LineWatcher *watcher) {
    builder->watcher = watcher;
}

const LineWatcher *tree_builder_watcher(const TreeBuilder *builder) { return builder->watcher; }

void tree_builder_take_defense(TreeBuilder *builder, const Defense *defense) {
    tree_append_defense(builder->tree, defense);
}

static void group_moves_by_place(TreeBuilder *builder) {
    Tree *tree = builder->tree;
    TreeMove *grouped = memory_new(builder->move_count + 1, sizeof *grouped);
    uint32_t filled = 0;
    for (Place place = 0; place < tree->facts.place_count; place++) {
        PlaceRecord *record = &tree->places[place];
        uint32_t at = record->first_move;
        for (uint32_t left = record->move_count; left > 0; left--, at = builder->earlier[at])
            grouped[filled + left - 1] = tree->moves[at];
        record->first_move = filled;
        filled += record->move_count;
    }
    free(tree->moves);
    tree->moves = grouped;
}

static void drop_bare_roots(Tree *tree) {
    int kept = 0;
    for (int i = 0; i < tree->facts.root_count; i++) {
        PlaceRecord *record = &tree->places[tree->roots[i]];
        record->is_root = record->move_count > 0;
        if (record->is_root) tree->roots[kept++] = tree->roots[i];
    }
    tree->facts.root_count = kept;
}

Tree *tree_builder_finish(TreeBuilder *builder) {
    group_moves_by_place(builder);
    Tree *tree = builder->tree;
    drop_bare_roots(tree);
    builder->tree = NULL;
    tree_builder_free(builder);
    return tree;
}
