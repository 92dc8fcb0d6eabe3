#include "engine/trees/tree_writer.h"

#include "base/memory.h"
#include "engine/trees/numbering.h"

#include <stdio.h>

enum { DRAIN_SIZE = 64 * 1024 };

TreeWriter tree_writer_begin(const Tree *tree, Output *output, Error *err) {
    return (TreeWriter){.tree = tree, .facts = *tree_facts(tree), .output = output, .err = err};
}

static void pass_on(TreeWriter *writer) {
    Buffer *text = &writer->text;
    if (!writer->has_failed)
        writer->has_failed = !output_write(writer->output, text->data, text->length, writer->err);
    text->length = 0;
}

void tree_writer_drain(TreeWriter *writer) {
    if (writer->output && writer->text.length >= DRAIN_SIZE) pass_on(writer);
}

bool tree_writer_finish(TreeWriter *writer) {
    pass_on(writer);
    return !writer->has_failed && output_finish(writer->output, writer->err);
}

TreeSpot tree_spot_at(const Tree *tree, Place place) {
    Game *game = memory_resize(NULL, 1, sizeof *game);
    tree_set_up(tree, place, game);
    TreeSpot spot = {tree, place, game->position,
                     numbering_ply(game->rules, &game->start) + game->ply_count};
    free(game);
    return spot;
}

TreeSpot tree_spot_of_defense(const Defense *defense, Buffer *lead) {
    TreeSpot spot = tree_spot_at(defense->lines, 0);
    for (int ply = 0; ply < defense->lead_plies; ply++) {
        TreeMoves known = tree_moves(spot.tree, spot.place);
        if (!known.count) break;
        char text[MOVE_TEXT_SIZE];
        spot = tree_spot_after(&spot, &known.moves[0], text);
        buffer_add_format(lead, "%s%s", ply ? " " : "", text);
    }
    return spot;
}

TreeSpot tree_spot_after(const TreeSpot *spot, const TreeMove *move, char text[MOVE_TEXT_SIZE]) {
    TreeSpot after = {spot->tree, move->to, spot->position, spot->ply + 1};
    tree_facts(spot->tree)->rules->replay(&after.position, move->move, text);
    return after;
}

void tree_spot_add_number(const TreeSpot *spot, Buffer *out) {
    buffer_add_format(out, "%d%s", spot->ply / 2, spot->ply % 2 ? "..." : ".");
}

void tree_weight_format(double weight, char out[WEIGHT_TEXT_SIZE]) {
    snprintf(out, WEIGHT_TEXT_SIZE, "%.15g", weight);
    if (strtod(out, NULL) != weight) snprintf(out, WEIGHT_TEXT_SIZE, "%.17g", weight);
}
