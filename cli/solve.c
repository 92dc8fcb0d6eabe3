#include "base/log.h"
#include "base/memory.h"
#include "base/time.h"
#include "cli/commands.h"
#include "cli/game_arguments.h"
#include "cli/sudden_end.h"
#include "engine/ending_solver.h"
#include "engine/files/text_source.h"
#include "engine/game.h"
#include "engine/letters.h"

#include <inttypes.h>
#include <stdio.h>

enum { FILE_SIZE_MAX = 128 << 20, NOTICE_FROM_SECONDS = 20 };

static const Rules *find_solvable_game(void) {
    const Rules *const *rules = RULES;
    while (!(*rules)->solver) rules++;
    Error ignored;
    return rules_find((*rules)->name, &ignored);
}

/* One position */

typedef struct {
    Ending ending;
    char move[MOVE_TEXT_SIZE];
    double seconds;
} Solution;

static const char *describe_wait(double seconds) {
    if (seconds < 1800) return "minutes";
    if (seconds < 86400) return "hours";
    return seconds < 100 * 86400 ? "days" : "years";
}

static Solution find_answer(const Rules *rules, const Position *position) {
    const EndingSolver *solver = rules->solver;
    const int distance = solver->distance(position);
    const double likely = solver->likely_seconds(distance);
    Move moves[MOVES_MAX];
    if (likely >= NOTICE_FROM_SECONDS && rules->legal_moves(position, moves))
        log_notice("with %d %s this may take %s; Ctrl-C stops it", distance, solver->distance_unit,
                   describe_wait(likely));
    Solution answer = {.move = "none"};
    const int64_t started_us = time_now_us();
    solver->solve(position, NULL, &answer.ending);
    answer.seconds = (double)(time_now_us() - started_us) / 1e6;
    if (answer.ending.has_move) rules->format_move(position, answer.ending.move, answer.move);
    return answer;
}

static void add_json_members(Buffer *out, const Solution *answer) {
    buffer_add_format(out, "\"score\": %d, \"move\": ", answer->ending.score);
    if (answer->ending.has_move)
        buffer_add_format(out, "\"%s\"", answer->move);
    else
        buffer_add_text(out, "null");
    buffer_add_format(out, ", \"nodes\": %" PRId64, answer->ending.nodes);
}

static bool play_moves(const Rules *rules, const char *text, Position *position, Error *err) {
    Game *game = memory_new(1, sizeof *game);
    game_begin(game, rules, position);
    bool is_legal = true;
    const char *word = NULL;
    for (size_t length; is_legal && (length = rules->next_word(&text, &word));)
        is_legal = game_play_word(game, word, length, err);
    *position = game->position;
    free(game);
    return is_legal || error_context(err, "--moves");
}

static bool solve_one(const Rules *rules, const Arguments *arguments, Error *err) {
    const char *moves = arguments_value(arguments, "moves");
    Position position;
    if (!position_from_arguments(arguments, rules, &position, err)) return false;
    if (moves && !play_moves(rules, moves, &position, err)) return false;
    const Solution answer = find_answer(rules, &position);
    Buffer out = {0};
    if (arguments_has(arguments, "json")) {
        buffer_add_char(&out, '{');
        add_json_members(&out, &answer);
        buffer_add_char(&out, '}');
    } else {
        buffer_add_format(&out, "Score  %+d for %s\nMove   %s%s\nNodes  %" PRId64 " in %.3f s",
                          answer.ending.score, letters_of_side(rules->mover(&position)),
                          answer.move, answer.ending.has_move ? "" : ": the game is over",
                          answer.ending.nodes, answer.seconds);
    }
    puts(buffer_text(&out));
    buffer_free(&out);
    return true;
}

/* A file */

typedef struct {
    const Rules *rules;
    const char *path;
    bool is_json;
    Buffer lines; /* Each ends in a NUL; blank ones are kept, so that they can be numbered. */
    Buffer json;
    int64_t count, solved, checked, differences, nodes;
    double seconds;
} ProblemFile;

static bool read_lines(ProblemFile *batch, TextSource *source, Error *err) {
    const EndingSolver *solver = batch->rules->solver;
    const char *line = NULL;
    ReadStatus status = READ_OK;
    while ((status = text_source_read(source, &line, err)) == READ_OK) {
        EndingProblem problem;
        if (!solver->is_blank(line)) {
            if (!solver->parse_problem(line, &problem, err)) {
                text_source_locate(source, text_source_line_number(source), err);
                return false;
            }
            buffer_add_text(&batch->lines, line);
            batch->count++;
        }
        buffer_add_char(&batch->lines, '\0');
    }
    return status == READ_END;
}

/* All of it is checked first, so that a slip in the last line does not show after an hour. */
static bool read_file(ProblemFile *batch, Error *err) {
    Unpacker *unpacker = unpacker_open(batch->path, FILE_SIZE_MAX, err);
    if (!unpacker) return false;
    ReadStatus status = unpacker_next_member(unpacker, err);
    if (status == READ_OK) {
        TextSource *source = text_source_new(unpacker);
        const bool is_read = read_lines(batch, source, err);
        text_source_free(source);
        status = is_read ? unpacker_next_member(unpacker, err) : READ_FAILED;
    }
    unpacker_close(unpacker);
    if (status == READ_OK)
        return error_input(err, "%s: the archive holds several files; unpack the one you want",
                           batch->path);
    if (status != READ_END) return false;
    return batch->count ||
           error_input(err, "%s: it has no positions; write one on each line", batch->path);
}

/* The claim that the answer contradicts, or -1: the highest must be the score, and so must that of
 * the move found. */
static int find_false_claim(const EndingProblem *problem, const Ending *ending) {
    int best = 0;
    for (int i = 1; i < problem->claim_count; i++)
        if (problem->scores[i] > problem->scores[best]) best = i;
    if (problem->claim_count && problem->scores[best] != ending->score) return best;
    for (int i = 0; i < problem->claim_count; i++)
        if (problem->moves[i] == ending->move && problem->scores[i] != ending->score) return i;
    return -1;
}

static void solve_line(ProblemFile *batch, int64_t number, const EndingProblem *problem) {
    const Solution answer = find_answer(batch->rules, &problem->position);
    const int claim = find_false_claim(problem, &answer.ending);
    batch->checked += problem->claim_count > 0;
    batch->differences += claim >= 0;
    batch->nodes += answer.ending.nodes;
    batch->seconds += answer.seconds;
    const char *agrees = claim < 0 ? "true" : "false";
    if (batch->is_json) {
        buffer_add_format(&batch->json, "%s\n  {\"line\": %" PRId64 ", ",
                          batch->solved++ ? "," : "", number);
        add_json_members(&batch->json, &answer);
        buffer_add_format(&batch->json, ", \"elapsed_s\": %.6f, \"agrees\": %s}", answer.seconds,
                          problem->claim_count ? agrees : "null");
        return;
    }
    printf("%6" PRId64 "  %+5d  %-4s  %14" PRId64 "  %9.3f", number, answer.ending.score,
           answer.move, answer.ending.nodes, answer.seconds);
    if (claim >= 0) {
        char move[MOVE_TEXT_SIZE];
        batch->rules->format_move(&problem->position, problem->moves[claim], move);
        printf("  the file has %s:%+d", move, problem->scores[claim]);
    }
    putchar('\n');
}

static bool solve_lines(ProblemFile *batch, Error *err) {
    if (!batch->is_json)
        printf("%6s  %5s  %-4s  %14s  %9s\n", "Line", "Score", "Move", "Nodes", "Seconds");
    const char *line = batch->lines.data, *end = line + batch->lines.length;
    for (int64_t number = 1; line < end && fflush(stdout) == 0;
         number++, line += strlen(line) + 1) {
        if (!*line) continue;
        EndingProblem problem;
        if (!batch->rules->solver->parse_problem(line, &problem, err)) return false;
        solve_line(batch, number, &problem);
    }
    if (batch->is_json)
        printf("{\"positions\": [%s\n], \"checked\": %" PRId64 ", \"differences\": %" PRId64 "}\n",
               buffer_text(&batch->json), batch->checked, batch->differences);
    else
        printf("%-19s  %14" PRId64 "  %9.3f\n%" PRId64 " solved, %" PRId64
               " with scores in the file, %" PRId64 " different\n",
               " Total", batch->nodes, batch->seconds, batch->count, batch->checked,
               batch->differences);
    return !batch->differences || error_failed(err,
                                               "%s: its scores differ from the solver's in %" PRId64
                                               " of %" PRId64 " positions",
                                               batch->path, batch->differences, batch->checked);
}

static bool run(const Arguments *arguments, Error *err) {
    const char *path = arguments_operand(arguments, 0);
    const bool has_position =
        arguments_has(arguments, "position") || arguments_has(arguments, "moves");
    if (path && has_position)
        return error_input(err, "a file has its own positions; leave out --position and --moves");
    if (!path && !has_position)
        return error_input(err, "there is nothing to solve; give a file, --position or --moves");
    sudden_end_watch(NULL, NULL);
    if (!path) return solve_one(find_solvable_game(), arguments, err);
    ProblemFile batch = {
        .rules = find_solvable_game(), .path = path, .is_json = arguments_has(arguments, "json")};
    const bool done = read_file(&batch, err) && solve_lines(&batch, err);
    buffer_free(&batch.lines);
    buffer_free(&batch.json);
    return done;
}

const Command COMMAND_SOLVE = {
    .name = "solve",
    .operands = "[FILE]",
    .operands_max = 1,
    .summary = "Find the exact result of an Othello ending",
    .details = "The score is the mover's margin in discs, the empty squares going to the winner.\n"
               "FILE is an OBF file, or - for standard input. Where it gives scores they are\n"
               "checked, and a difference makes the exit status 1.",
    .example = "arbiter solve --position "
               "'--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X'\n"
               "arbiter solve endings.obf --json",
    .options =
        (const Option[]){
            {"position", "P", "64 squares from a1 to h8 (X, O or -), then the mover", 0},
            {"moves", "MOVES", "moves to play first, as in f5d6c3; from the start, or from P", 0},
            OPTION_JSON,
            {0},
        },
    .run = run,
};
