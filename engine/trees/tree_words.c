/* Each move's commentary and hint, ended by NULs, place by place: the main tree's, and then each
 * defense's. */
#include "engine/trees/tree_words.h"

#include "engine/trees/tree_layout.h"

void tree_pack_words(const Tree *tree, Buffer *out) {
    for (Place place = 0; place < tree->facts.place_count; place++) {
        const TreeMoves known = tree_moves(tree, place);
        for (int i = 0; i < known.count; i++) {
            buffer_add(out, known.moves[i].commentary, strlen(known.moves[i].commentary) + 1);
            buffer_add(out, known.moves[i].hint, strlen(known.moves[i].hint) + 1);
        }
    }
    for (int i = 0; i < tree->facts.defense_count; i++)
        tree_pack_words(tree->defenses[i].lines, out);
}

static bool take_words(Tree *tree, const char **at, const char *end, const char **words) {
    const char *nul = *at < end ? memchr(*at, 0, (size_t)(end - *at)) : NULL;
    if (!nul) return false;
    *words = tree_keep_text(tree, *at);
    *at = nul + 1;
    return true;
}

static bool unpack_lines(Tree *tree, const char **at, const char *end) {
    for (Place place = 0; place < tree->facts.place_count; place++) {
        const PlaceRecord *record = &tree->places[place];
        for (uint32_t i = 0; i < record->move_count; i++) {
            TreeMove *move = &tree->moves[record->first_move + i];
            if (!take_words(tree, at, end, &move->commentary) ||
                !take_words(tree, at, end, &move->hint))
                return false;
        }
    }
    return true;
}

bool tree_unpack_words(Tree *tree, const char *bytes, const char *end, Error *err) {
    bool is_sound = unpack_lines(tree, &bytes, end);
    for (int i = 0; is_sound && i < tree->facts.defense_count; i++)
        is_sound = unpack_lines((Tree *)tree->defenses[i].lines, &bytes, end);
    return (is_sound && bytes == end) || error_input(err, "the tree's commentary is damaged");
}
