#include "base/memory.h"
#include "cli/commands.h"
#include "cli/game_arguments.h"
#include "engine/game.h"
#include "engine/openings/book_file.h"
#include "engine/trees/tree_file.h"
#include "engine/trees/tree_lines.h"
#include "jobs/shipped_trees.h"

#include <stdio.h>

static bool print_end(void *context, const Game *line) {
    (void)context;
    char text[POSITION_TEXT_SIZE];
    line->rules->format_position(&line->position, text);
    return puts(text) != EOF;
}

/* `game` is scratch space. */
static bool print_final_position(const Opening *opening, const Rules *rules, Game *game,
                                 Error *err) {
    if (!*opening->moves) {
        puts(opening->position);
        return true;
    }
    Position start;
    if (!rules->parse_position(opening->position, strlen(opening->position), &start, err))
        return false;
    game_begin(game, rules, &start);
    if (!game_play_line(game, opening->moves, err)) return false;
    print_end(NULL, game);
    return true;
}

static bool print_line_end(void *context, const Game *line, const Defense *defense) {
    (void)defense;
    return print_end(context, line);
}

/* Held back until the whole file has proved sound. */
typedef struct {
    const Rules *rules;
    int plies_max;
    Buffer text;
} WrittenEnds;

static void add_written_end(void *context, const Position *start, const Move *moves,
                            int ply_count) {
    WrittenEnds *ends = context;
    if (ends->plies_max && ply_count > ends->plies_max) ply_count = ends->plies_max;
    Position position = *start;
    for (int ply = 0; ply < ply_count; ply++) ends->rules->play(&position, moves[ply]);
    char *out = buffer_reserve(&ends->text, POSITION_TEXT_SIZE);
    ends->text.length += ends->rules->format_position(&position, out);
    buffer_add_char(&ends->text, '\n');
}

static bool print_tree(const char *name, const Rules *rules, int plies_max, Error *err) {
    if (!shipped_tree_check_spelling(rules, name, name, err)) return false;
    Findings findings = {0};
    WrittenEnds ends = {.rules = rules, .plies_max = plies_max};
    const LineWatcher watcher = {add_written_end, &ends};
    Tree *tree = shipped_tree_exists(rules, name)
                     ? tree_open(name, rules, &findings, err)
                     : tree_read_watched(name, rules, &watcher, &findings, err);
    bool sound = tree && tree_check_sound(name, &findings, err);
    if (sound && ends.text.length)
        fputs(buffer_text(&ends.text), stdout);
    else if (sound)
        tree_visit_lines(tree, plies_max, print_line_end, NULL);
    tree_free(tree);
    buffer_free(&ends.text);
    findings_clear(&findings);
    return sound;
}

static bool run(const Arguments *arguments, Error *err) {

    const Rules *rules = game_from_arguments(arguments, err);
    int64_t plies_max = 0;
    if (!rules || !arguments_integer(arguments, "plies", 1, OPENING_PLIES_MAX, &plies_max, err))
        return false;
    if (arguments_has(arguments, "tree"))
        return print_tree(arguments_operand(arguments, 0), rules, (int)plies_max, err);
    Book *book = book_read(arguments_operand(arguments, 0), rules, (int)plies_max, err);
    if (!book) return false;
    if (book_weighted(book))
        weighted_book_visit_ends(book_weighted(book), (int)plies_max, print_end, NULL);
    Game *game = memory_new(1, sizeof *game);
    bool printed = true;
    for (size_t i = 0; printed && i < book_count(book) && !ferror(stdout); i++) {
        Opening opening = book_opening(book, i);
        printed = print_final_position(&opening, rules, game, err);
    }
    free(game);
    book_free(book);
    return printed;
}

const Command COMMAND_OPENINGS = {
    .name = "openings",
    .operands = "FILE",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Print the final position of each opening in a book",
    .details = "FILE is EPD, FEN, PGN or Polyglot, plain or compressed; - is standard input.\n"
               "Of a Polyglot book it prints each position in which lines end, once.\n"
               "With --tree, FILE is JSON, PGN, TSV or Polyglot, or a shipped tree's id.\n"
               "With --game othello, FILE is transcripts such as f5d6c3, or OBF positions.",
    .example = "arbiter openings book.pgn.zip --plies 8",
    .options =
        (const Option[]){{"game", "GAME", "the game that the book is for; default: chess", 0},
                         {"plies", "N", "cut each line after N plies", 0},
                         {"tree", NULL, "read FILE as a tree, and print its variations too", 0},
                         {0}},
    .run = run,
};
