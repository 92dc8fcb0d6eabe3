#include "engine/trees/numbering.h"

#include "base/memory.h"

enum { ROOTS_TRIED_MAX = 256 };

/* Moves `*text` to the next word, and returns its length; 0 at the end. */
static size_t next_word(const char **text) {
    *text += strspn(*text, " ");
    return strcspn(*text, " ");
}

int numbering_ply(const Rules *rules, const Position *root) {
    return 2 * rules->move_number(root) + (rules->mover(root) != rules->first_color);
}

static void add_numbered(Buffer *out, const Rules *rules, const Position *root,
                         const char *variation) {
    const int first_ply = numbering_ply(rules, root);
    int ply = first_ply;
    for (size_t length = 0; (length = next_word(&variation)) > 0; variation += length, ply++) {
        if (ply > first_ply) buffer_add_char(out, ' ');
        if (ply % 2 == 0)
            buffer_add_format(out, "%d. ", ply / 2);
        else if (ply == first_ply)
            buffer_add_format(out, "%d... ", ply / 2);
        buffer_add(out, variation, length);
    }
}

static int count_legal(const Rules *rules, Position position, const char *variation) {
    int count = 0;
    for (size_t length = 0; (length = next_word(&variation)) > 0; variation += length, count++) {
        Move move = 0;
        Error ignored;
        if (!rules->parse_move(&position, variation, length, &move, &ignored)) break;
        rules->play(&position, move);
    }
    return count;
}

void numbering_add_in_tree(Buffer *out, const Tree *tree, const char *variation) {
    const TreeFacts *facts = tree_facts(tree);
    if (facts->root_count > ROOTS_TRIED_MAX) {
        buffer_add_text(out, variation);
        return;
    }
    Position root;
    facts->rules->start(&root);
    Game *game = memory_resize(NULL, 1, sizeof *game);
    int most = -1;
    /* A root from which no move could be read is not among the roots, but it is place 0. */
    for (int i = 0; i < facts->root_count || (i == 0 && facts->place_count); i++) {
        tree_set_up(tree, facts->root_count ? facts->roots[i] : 0, game);
        int count =
            facts->root_count > 1 ? count_legal(facts->rules, game->position, variation) : 0;
        if (count <= most) continue;
        most = count;
        root = game->position;
    }
    free(game);
    add_numbered(out, facts->rules, &root, variation);
}
