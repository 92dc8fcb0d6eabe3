/* A move on each line. Only a choice indents, so a forced line stays at one margin. */
#include "base/text.h"
#include "engine/trees/tree_walk.h"
#include "engine/trees/tree_writer.h"

typedef struct {
    TreeWriter *writer;
    Buffer margin;
} Outline;

static void add_share(Buffer *out, double weight, double total) {
    double percent = weight > 0 ? 100 * weight / total : 0;
    if (weight <= 0)
        buffer_add_text(out, " (never chosen)");
    else if (percent < 0.5)
        buffer_add_text(out, " (<1%)");
    else if (percent >= 99.5 && weight < total)
        buffer_add_text(out, " (>99%)");
    else
        buffer_add_format(out, " (%.0f%%)", percent);
}

static void add_label(Buffer *out, const Tree *tree, Place place) {
    TreeLabel label = tree_label(tree, place);
    if (*label.eco || *label.name)
        buffer_add_format(out, "  [%s%s%s]", label.eco, *label.eco && *label.name ? " " : "",
                          label.name);
}

static void add_transposition(Buffer *out, const Tree *tree, Place place) {
    buffer_add_text(out, "  => transposes to ");
    if (tree_parent(tree, place) == PLACE_NONE) buffer_add_text(out, "a root");
    tree_add_variation(tree, place, out);
}

static void add_remarks(Buffer *out, const TreeSpot *spot, const TreeMove *move, bool is_first) {
    if (is_first) add_label(out, spot->tree, move->to);
    if (*move->commentary) buffer_add_format(out, "  %s", move->commentary);
    if (*move->hint) buffer_add_format(out, "  Hint: %s", move->hint);
    if (!is_first) add_transposition(out, spot->tree, move->to);
}

static void add_moves(Outline *outline, const TreeSpot *spot, int plies_left) {
    Buffer *out = &outline->writer->text, *margin = &outline->margin;
    TreeMoves known = tree_moves(spot->tree, spot->place);
    bool is_choice = known.count > 1;
    size_t margin_length = margin->length;
    double total = 0;
    for (int i = 0; i < known.count; i++) total += known.moves[i].weight;
    for (int i = 0; i < known.count && !outline->writer->has_failed; i++) {
        const TreeMove *move = &known.moves[i];
        bool is_last = i == known.count - 1,
             is_first = tree_move_is_first(spot->tree, spot->place, move);
        char text[MOVE_TEXT_SIZE];
        TreeSpot after = tree_spot_after(spot, move, text);
        buffer_add(out, margin->data, margin->length);
        if (is_choice) buffer_add_text(out, is_last ? "`- " : "|- ");
        tree_spot_add_number(spot, out);
        buffer_add_format(out, " %s", text);
        if (is_choice || move->weight <= 0) add_share(out, move->weight, total);
        add_remarks(out, spot, move, is_first);
        bool goes_on = is_first && tree_moves(spot->tree, move->to).count;
        buffer_add_text(out, goes_on && plies_left == 1 ? "  (...)\n" : "\n");
        tree_writer_drain(outline->writer);
        if (is_choice) buffer_add_text(margin, is_last ? "   " : "|  ");
        if (goes_on && plies_left > 1) add_moves(outline, &after, plies_left - 1);
        margin->length = margin_length;
    }
}

static void add_heading(Buffer *out, const TreeFacts *facts) {
    buffer_add_text(out, facts->name);
    if (strcmp(facts->name, facts->id) != 0) buffer_add_format(out, " (%s)", facts->id);
    if (*facts->eco) buffer_add_format(out, ", %s", facts->eco);
    if (facts->has_color) buffer_add_format(out, ", for %s", COLOR_NAMES[facts->color]);
    buffer_add_format(out, ": %d positions", facts->place_count);
    if (facts->defense_count)
        buffer_add_format(out, ", %d defense%s", facts->defense_count,
                          text_plural(facts->defense_count));
    buffer_add_format(out, "\n%s%s", facts->description, *facts->description ? "\n" : "");
}

static void add_root(Outline *outline, Place root, int plies_max) {
    const Tree *tree = outline->writer->tree;
    const TreeFacts *facts = tree_facts(tree);
    Buffer *out = &outline->writer->text;
    TreeSpot spot = tree_spot_at(tree, root);
    Position usual;
    facts->rules->start(&usual);
    bool is_first = tree_parent(tree, root) == PLACE_NONE;
    buffer_add_char(out, '\n');
    if (facts->root_count > 1 || facts->rules->key(&usual) != tree_key(tree, root)) {
        char text[POSITION_TEXT_SIZE];
        facts->rules->format_position(&spot.position, text);
        buffer_add_format(out, "From %s", text);
        add_label(out, tree, root);
        if (!is_first) add_transposition(out, tree, root);
        buffer_add_char(out, '\n');
    }
    if (is_first) add_moves(outline, &spot, plies_max);
}

static void add_defense(Outline *outline, const Defense *defense, int plies_max) {
    Buffer *out = &outline->writer->text, lead = {0};
    TreeSpot spot = tree_spot_of_defense(defense, &lead);
    buffer_add_format(out, "\nDefense: %s (%s)", defense->name, defense->id);
    if (lead.length) buffer_add_format(out, ", after %s", buffer_text(&lead));
    buffer_add_format(out, "\n%s%s\n", defense->profile, *defense->profile ? "\n" : "");
    add_moves(outline, &spot, plies_max);
    buffer_free(&lead);
}

void tree_write_outline(TreeWriter *writer, int plies_max) {
    const TreeFacts *facts = &writer->facts;
    Outline outline = {.writer = writer};
    add_heading(&writer->text, facts);
    for (int i = 0; i < facts->root_count; i++) add_root(&outline, facts->roots[i], plies_max);
    for (int i = 0; i < facts->defense_count; i++)
        add_defense(&outline, &facts->defenses[i], plies_max);
    buffer_free(&outline.margin);
}
