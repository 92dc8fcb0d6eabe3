#include "base/text.h"
#include "cli/commands.h"
#include "cli/game_arguments.h"
#include "engine/rules.h"

#include <inttypes.h>
#include <stdio.h>

/* Beyond every published table. A count would take centuries to outgrow 64 bits. */
enum { DEPTH_MAX = 20 };

static bool read_depth(const char *text, int *depth, Error *err) {
    int64_t value = 0;
    if (!text_to_integer(text, &value) || value < 0 || value > DEPTH_MAX)
        return error_input(err, "the depth is \"%.60s\"; use a whole number from 0 to %d", text,
                           DEPTH_MAX);
    *depth = (int)value;
    return true;
}

static uint64_t count_each_move(const Rules *rules, const Position *position, int depth) {
    Move moves[MOVES_MAX];
    int move_count = rules->legal_moves(position, moves);
    /* Whether a finished game is a leaf is for its rules to say. */
    if (!depth || !move_count) return rules->perft(position, depth);
    uint64_t total = 0;
    for (int i = 0; i < move_count; i++) {
        char text[MOVE_TEXT_SIZE];
        Position next = *position;
        rules->replay(&next, moves[i], text);
        uint64_t count = rules->perft(&next, depth - 1);
        printf("%s: %" PRIu64 "\n", text, count);
        fflush(stdout);
        total += count;
    }
    return total;
}

static bool run(const Arguments *arguments, Error *err) {
    const Rules *rules = rules_find(arguments_operand(arguments, 0), err);
    int depth = 0;
    Position position;
    if (!rules || !read_depth(arguments_operand(arguments, 1), &depth, err) ||
        !position_from_arguments(arguments, rules, &position, err))
        return false;
    printf("%" PRIu64 "\n", count_each_move(rules, &position, depth));
    return true;
}

const Command COMMAND_PERFT = {
    .name = "perft",
    .operands = "GAME DEPTH",
    .operands_min = 2,
    .operands_max = 2,
    .summary = "Count the move sequences of a given length",
    .details = "Prints the count that follows each legal move, then the total alone on the last "
               "line.\nDEPTH is in plies, from 0 to 20.",
    .example = "arbiter perft chess 6\n"
               "arbiter perft othello 11\n"
               "arbiter perft chess960 5 --position 'rk5r/8/8/8/8/8/8/RK5R w HAha - 0 1'",
    .options =
        (const Option[]){
            {"position", "P", "a position as the game writes it, or startpos (the default)", 0},
            {0},
        },
    .run = run,
};
