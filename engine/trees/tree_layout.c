#include "engine/trees/tree_layout.h"

#include "base/memory.h"
#include "base/text.h"

enum { SLOTS_MIN = 64 };

Tree *tree_new(const Rules *rules) {
    Tree *tree = memory_new(1, sizeof *tree);
    tree->facts =
        (TreeFacts){.rules = rules, .id = "tree", .name = "tree", .eco = "", .description = ""};
    tree->slot_count = SLOTS_MIN;
    tree->slots = memory_new(tree->slot_count, sizeof *tree->slots);
    return tree;
}

static void free_without_defenses(Tree *tree) {
    for (size_t i = 0; i < tree->text_count; i++) free(tree->texts[i]);
    free(tree->texts);
    free(tree->slots);
    free(tree->labels);
    free(tree->defenses);
    free(tree->roots);
    free(tree->origins);
    free(tree->moves);
    free(tree->places);
    free(tree);
}

void tree_free(Tree *tree) {
    if (!tree) return;
    for (int i = 0; i < tree->facts.defense_count; i++) {
        /* The tree owns them; they are const only to its readers. */
        const union {
            const Tree *shown;
            Tree *owned;
        } lines = {tree->defenses[i].lines};
        REQUIRE(lines.owned);
        free_without_defenses(lines.owned);
    }
    free_without_defenses(tree);
}

const char *tree_keep_text(Tree *tree, const char *text) {
    if (!text || !*text) return "";
    Buffer printable = {0};
    while (*text) {
        size_t length = strcspn(text, "\t\r\n");
        text_add_printable(&printable, text, length);
        text += length + strspn(text + length, "\t\r\n");
        if (*text || !printable.length) buffer_add_char(&printable, ' ');
    }
    char *copy = memory_text(buffer_text(&printable));
    buffer_free(&printable);
    tree->texts =
        memory_reserve(tree->texts, &tree->text_capacity, tree->text_count + 1, sizeof(char *));
    tree->texts[tree->text_count++] = copy;
    return copy;
}

/* The slot that holds the key's place, or else the empty one where it belongs. */
static Place *slot_for(const Tree *tree, uint64_t key) {
    size_t mask = tree->slot_count - 1, at = rng_mix(key) & mask;
    while (tree->slots[at] && tree->places[tree->slots[at] - 1].key != key) at = (at + 1) & mask;
    return &tree->slots[at];
}

Place tree_find(const Tree *tree, uint64_t key) { return *slot_for(tree, key) - 1; }

void tree_index_place(Tree *tree, Place place) {
    if (2 * (size_t)place >= tree->slot_count) {
        free(tree->slots);
        tree->slot_count *= 2;
        tree->slots = memory_new(tree->slot_count, sizeof *tree->slots);
        for (Place old = 0; old < place; old++) *slot_for(tree, tree->places[old].key) = old + 1;
    }
    *slot_for(tree, tree->places[place].key) = place + 1;
}

void tree_append_origin(Tree *tree, Place place, const Position *position) {
    tree->origins = memory_reserve(tree->origins, &tree->origin_capacity, tree->origin_count + 1,
                                   sizeof(TreeOrigin));
    tree->origins[tree->origin_count++] = (TreeOrigin){place, *position};
}

void tree_append_root(Tree *tree, Place place) {
    size_t count = (size_t)tree->facts.root_count++;
    tree->roots = memory_reserve(tree->roots, &tree->root_capacity, count + 1, sizeof(Place));
    tree->roots[count] = place;
    tree->places[place].is_root = true;
    tree->facts.roots = tree->roots;
}

void tree_append_defense(Tree *tree, const Defense *defense) {
    REQUIRE(defense->lines && !defense->lines->facts.defense_count);
    size_t count = (size_t)tree->facts.defense_count++;
    tree->defenses =
        memory_reserve(tree->defenses, &tree->defense_capacity, count + 1, sizeof(Defense));
    Defense *kept = &tree->defenses[count];
    *kept = *defense;
    kept->id = tree_keep_text(tree, defense->id);
    kept->name = tree_keep_text(tree, defense->name);
    kept->moves = tree_keep_text(tree, defense->moves);
    kept->profile = tree_keep_text(tree, defense->profile);
    tree->facts.defenses = tree->defenses;
}

void tree_set_label(Tree *tree, Place place, const char *name, const char *eco) {
    size_t at = (size_t)place;
    if (!(name && *name) && !(eco && *eco)) return;
    tree->labels = memory_reserve(tree->labels, &tree->label_capacity, at + 1, sizeof(TreeLabel));
    while (tree->label_count <= at) tree->labels[tree->label_count++] = (TreeLabel){0};
    if (tree->labels[at].name) return;
    tree->labels[at].name = tree_keep_text(tree, name);
    tree->labels[at].eco = tree_keep_text(tree, eco);
}
