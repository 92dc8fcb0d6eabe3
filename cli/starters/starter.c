#include "cli/starters/starter.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "engine/players/player.h"
#include "jobs/shipped_trees.h"

enum { TREE_PLIES = 4 };

/* The learner moves first and has one move at each turn; the opponent has two replies. */
static void add_nodes(Buffer *out, const Rules *rules, const Position *position, int ply) {
    Move moves[MOVES_MAX];
    int count = rules->legal_moves(position, moves);
    for (int i = 0; i < count && i <= ply % 2; i++) {
        char text[MOVE_TEXT_SIZE];
        rules->format_move(position, moves[i], text);
        buffer_add_format(out, "%s\n%*s{\"san\": \"%s\"", i ? "," : "", 2 * ply + 2, "", text);
        if (ply + 1 < TREE_PLIES) {
            Position next = *position;
            rules->play(&next, moves[i]);
            buffer_add_text(out, ", \"children\": [");
            add_nodes(out, rules, &next, ply + 1);
            buffer_add_char(out, ']');
        }
        buffer_add_char(out, '}');
    }
}

static char *make_tree(const Rules *rules, const Position *start) {
    Buffer out = {0};
    buffer_add_format(&out,
                      "{\"id\": \"starter\", \"name\": \"Arbitrary moves, to be replaced\", "
                      "\"color\": \"%s\", \"moves\": [",
                      COLOR_NAMES[rules->mover(start)]);
    add_nodes(&out, rules, start, 0);
    buffer_add_text(&out, "]}\n");
    return buffer_take(&out);
}

static bool take(const char **text, const char *mark) {
    bool is_next = strncmp(*text, mark, strlen(mark)) == 0;
    if (is_next) *text += strlen(mark);
    return is_next;
}

Starter starter_make(const Kind *kind, const Rules *rules) {
    const StarterFile *file = STARTER_FILES;
    while (file->kind && strcmp(file->kind, kind->name) != 0) file++;
    REQUIRE(file->kind);

    Position start;
    rules->start(&start);
    Starter starter = {0};
    const char *tree = shipped_tree_id(rules, 0);
    if (!tree && strstr(file->text, "@TREE@")) {
        starter.tree = make_tree(rules, &start);
        tree = starter.tree_name = memory_format("%s-tree.json", rules->name);
    }
    Buffer job = {0};
    for (const char *text = file->text; *text;) {
        if (take(&text, "@GAME@")) {
            buffer_add_text(&job, rules->name);
        } else if (tree && take(&text, "@TREE@")) {
            buffer_add_text(&job, tree);
        } else if (take(&text, "@BOTS@")) {
            for (const Bot *bot = rules->bots; bot->name; bot++)
                buffer_add_format(&job, "%s%s", bot == rules->bots ? "" : ", ", bot->name);
        } else if (take(&text, "@POSITION@")) {
            char position[POSITION_TEXT_SIZE];
            rules->format_position(&start, position);
            buffer_add_text(&job, position);
        } else if (take(&text, "@LINE@")) {
            Move moves[MOVES_MAX];
            char move[MOVE_TEXT_SIZE];
            rules->format_move(&start, moves[rules->legal_moves(&start, moves) - 1], move);
            buffer_add_text(&job, move);
        } else {
            buffer_add_char(&job, *text++);
        }
    }
    starter.job = buffer_take(&job);
    return starter;
}
