/* Writes a sound JSON tree of random chess moves on one line, with a fen, commentary, responses and
 * weights on every node. Its one defense starts at the very end, so finding that is a search of the
 * whole tree.
 *     big_tree POSITIONS > tree.json */
#include "base/text.h"
#include "engine/trees/tree_builder.h"

#include <stdio.h>

enum { BRANCH_MAX = 3, FORCED_PLIES = 8 };

typedef struct {
    const Rules *rules;
    TreeBuilder *seen;
    Rng rng;
    char last_move[MOVE_TEXT_SIZE];
    char last_position[POSITION_TEXT_SIZE];
} Grower;

typedef struct {
    char text[MOVE_TEXT_SIZE];
    Position after;
} Choice;

/* Up to `wanted` moves to positions that are new, and from which the game goes on. */
static int choose(Grower *grower, const Position *position, int wanted, Choice *choices) {
    const Rules *rules = grower->rules;
    Move moves[MOVES_MAX];
    int count = 0;
    for (int left = rules->legal_moves(position, moves); left && count < wanted;) {
        Move *move = &moves[rng_below(&grower->rng, (uint32_t)left)];
        Choice *choice = &choices[count];
        choice->after = *position;
        rules->replay(&choice->after, *move, choice->text);
        *move = moves[--left];
        if (strpbrk(choice->text, "+#") ||
            tree_builder_find(grower->seen, rules->key(&choice->after)) != PLACE_NONE)
            continue;
        tree_builder_add_root(grower->seen, &choice->after);
        count++;
    }
    return count;
}

static void print_responses(const Choice *choices, int count, bool is_root) {
    printf("\"%s\":[", is_root ? "rootResponses" : "engineResponses");
    for (int i = 0; i < count; i++) printf("%s\"%s\"", i ? "," : "", choices[i].text);
    printf("],\"%s\":[", is_root ? "rootWeights" : "responseWeights");
    for (int i = 0; i < count; i++) printf("%s0.%d", i ? "," : "", 6 - 2 * i);
    printf("],\"%s\":[", is_root ? "moves" : "children");
}

/* Writes up to `budget` positions below this one, and returns how many. */
/* NOLINTNEXTLINE(misc-no-recursion): each level divides the budget. */
static int64_t grow(Grower *grower, const Position *position, int ply, int64_t budget) {
    Choice choices[BRANCH_MAX];
    int wanted = ply < FORCED_PLIES ? 1 : BRANCH_MAX;
    int count = choose(grower, position, budget < wanted ? (int)budget : wanted, choices);
    print_responses(choices, count, ply == 0);
    int64_t used = count;
    for (int i = 0; i < count; i++) {
        memcpy(grower->last_move, choices[i].text, MOVE_TEXT_SIZE);
        grower->rules->format_position(&choices[i].after, grower->last_position);
        printf("%s{\"san\":\"%s\",\"fen\":\"%s\",\"commentary\":\"%s is the choice at ply %d, and "
               "this sentence is about as long as the note that an author would give it.\",",
               i ? "," : "", choices[i].text, grower->last_position, choices[i].text, ply + 1);
        used += grow(grower, &choices[i].after, ply + 1, (budget - used) / (count - i));
        putchar('}');
    }
    putchar(']');
    return used;
}

int main(int argc, char **argv) {
    int64_t count = 0;
    if (argc != 2 || !text_to_integer(argv[1], &count) || count < 1000 ||
        count > TREE_POSITIONS_MAX) {
        fprintf(stderr, "usage: big_tree POSITIONS, from 1000 to %d\n", TREE_POSITIONS_MAX);
        return 2;
    }
    Error err;
    Grower grower = {.rules = rules_find("chess", &err)};
    grower.seen = tree_builder_new(grower.rules);
    grower.rng = (Rng){1};
    Position start;
    grower.rules->start(&start);
    tree_builder_add_root(grower.seen, &start);
    printf("{\"id\":\"big\",\"name\":\"Big\",\"color\":\"white\",");
    grow(&grower, &start, 0, count - 1);
    printf(",\"defenses\":[{\"id\":\"last\",\"name\":\"Last\",\"tree\":[{\"san\":\"%s\",\"fen\":"
           "\"%s\"}]}]}\n",
           grower.last_move, grower.last_position);
    tree_builder_free(grower.seen);
    return fflush(stdout) != 0;
}
