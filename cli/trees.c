#include "base/log.h"
#include "base/table.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/game_arguments.h"
#include "cli/sudden_end.h"
#include "engine/trees/tree_file.h"
#include "engine/trees/tree_format.h"
#include "engine/trees/tree_writer.h"
#include "jobs/shipped_trees.h"

#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <strings.h>

enum { FORMATS_MAX = 16 };

/* How one tree is to be written. */
typedef struct {
    const TreeFormat *format; /* NULL for the outline. */
    const char *path;         /* Or NULL. */
    int color;                /* Or -1. */
    int64_t plies_max;
} Request;

static void add_row(Table *table, const TreeFacts *facts) {
    Buffer ids = {0};
    for (int i = 0; i < facts->defense_count; i++)
        buffer_add_format(&ids, "%s%s", i ? ", " : "", facts->defenses[i].id);
    table_add_cell(table, facts->id);
    table_add_cell(table, facts->name);
    table_add_cell(table, COLOR_NAMES[facts->color]);
    table_add_format(table, "%d", facts->place_count);
    table_add_cell(table, buffer_text(&ids));
    buffer_free(&ids);
}

static json_t *describe(const TreeFacts *facts) {
    json_t *defenses = json_array();
    for (const Defense *defense = facts->defenses; defense < facts->defenses + facts->defense_count;
         defense++)
        json_array_append_new(defenses, json_pack("{ss ss ss}", "id", defense->id, "name",
                                                  defense->name, "moves", defense->moves));
    return json_pack("{ss ss ss ss si so}", "id", facts->id, "name", facts->name, "eco", facts->eco,
                     "color", COLOR_NAMES[facts->color], "positions", facts->place_count,
                     "defenses", defenses);
}

static bool gather_shipped(const Rules *rules, Table *table, json_t *list, Error *err) {
    for (int i = 0; shipped_tree_id(rules, i); i++) {
        Findings findings = {0};
        Tree *tree = tree_open(shipped_tree_id(rules, i), rules, &findings, err);
        findings_clear(&findings);
        if (!tree) return false;
        add_row(table, tree_facts(tree));
        json_array_append_new(list, describe(tree_facts(tree)));
        tree_free(tree);
    }
    return true;
}

static bool list_shipped(const Arguments *arguments, const Rules *rules, Error *err) {
    static const char *const FOR_ONE[] = {"format", "output", "color", "plies"};
    for (size_t i = 0; i < COUNT_OF(FOR_ONE); i++)
        if (arguments_has(arguments, FOR_ONE[i]))
            return error_input(err, "--%s is for one tree; name a shipped id or a file",
                               FOR_ONE[i]);
    Table *table = table_new();
    table_add_column(table, "id", ALIGN_LEFT);
    table_add_column(table, "name", ALIGN_LEFT);
    table_add_column(table, "color", ALIGN_LEFT);
    table_add_column(table, "positions", ALIGN_RIGHT);
    table_add_column(table, "defenses", ALIGN_LEFT);
    json_t *list = json_array();
    Buffer text = {0};
    bool gathered = gather_shipped(rules, table, list, err);
    if (gathered && arguments_has(arguments, "json")) {
        json_dumpf(list, stdout, JSON_INDENT(2));
        putchar('\n');
    } else if (gathered && json_array_size(list)) {
        table_write(table, &text);
        fputs(buffer_text(&text), stdout);
    } else if (gathered) {
        log_notice("no tree ships for %s; name a file to see it", rules->name);
    }
    buffer_free(&text);
    json_decref(list);
    table_free(table);
    return gathered;
}

/* Gives -1 if the option's value is not among the names. */
static int choose(const char *option, const char *value, const char *const *names, Error *err) {
    int index = text_index(value, names);
    if (index >= 0) return index;
    Buffer remedy = {0};
    text_add_suggestion(&remedy, value, names);
    error_input(err, "--%s cannot be \"%.60s\"; %s", option, value, buffer_text(&remedy));
    buffer_free(&remedy);
    return -1;
}

static bool choose_format(const Arguments *arguments, const Rules *rules, Request *request,
                          Error *err) {
    const TreeFormat *formats[FORMATS_MAX + 1] = {NULL};
    const char *names[FORMATS_MAX + 1] = {"outline"}, *implied = names[0];
    const char *ending = request->path ? strrchr(request->path, '.') : NULL;
    int count = 1;
    for (const TreeFormat *const *format = rules->tree_formats; *format && count < FORMATS_MAX;
         format++) {
        if (!(*format)->write) continue;
        if (ending && strcasecmp(ending + 1, (*format)->name) == 0) implied = (*format)->name;
        formats[count] = *format;
        names[count++] = (*format)->name;
    }
    const char *name = arguments_value(arguments, "format");
    if (arguments_has(arguments, "json")) {
        if (name && strcmp(name, "json") != 0)
            return error_input(err, "--json cannot go with --format %s; keep one of them", name);
        name = "json";
    }
    int index = choose("format", name ? name : implied, names, err);
    if (index >= 0) request->format = formats[index];
    return index >= 0;
}

static bool read_request(const Arguments *arguments, const Rules *rules, Request *request,
                         Error *err) {
    *request = (Request){
        .path = arguments_value(arguments, "output"), .color = -1, .plies_max = TREE_PLIES_MAX + 1};
    const char *color = arguments_value(arguments, "color");
    if (color) request->color = choose("color", color, COLOR_NAMES, err);
    if ((color && request->color < 0) || !choose_format(arguments, rules, request, err))
        return false;
    if (request->format && arguments_has(arguments, "plies"))
        return error_input(err, "--plies is for the outline; %s holds the whole tree",
                           request->format->name);
    return arguments_integer(arguments, "plies", 1, TREE_PLIES_MAX, &request->plies_max, err);
}

static bool write_tree(const Tree *tree, const Request *request, Error *err) {
    signal(SIGPIPE, SIG_IGN);
    Output *output = output_open(request->path, err);
    if (!output) return false;
    sudden_end_watch(NULL, output);
    TreeWriter writer = tree_writer_begin(tree, output, err);
    if (request->color >= 0) {
        writer.facts.has_color = true;
        writer.facts.color = (Color)request->color;
    }
    if (!request->format) tree_write_outline(&writer, (int)request->plies_max);
    bool written =
        (!request->format || request->format->write(&writer)) && tree_writer_finish(&writer);
    sudden_end_watch(NULL, NULL);
    if (written && output_is_file(output))
        log_notice("wrote %d positions to %s", writer.facts.place_count, request->path);
    written = written || output_lost_reader(output);
    buffer_free(&writer.text);
    output_free(output);
    return written;
}

/* A faulty tree may be looked at, but a conversion would lose its faulty parts unseen. */
static bool check_findings(const char *name, const Findings *findings, const Request *request,
                           Error *err) {
    if (tree_check_sound(name, findings, err)) return true;
    if (request->format) return false;
    log_warning("%s; the outline leaves out what is faulty", err->text);
    return true;
}

static bool run(const Arguments *arguments, Error *err) {
    const char *name = arguments_operand(arguments, 0);
    const Rules *rules = game_from_arguments(arguments, err);
    if (!rules) return false;
    if (!name) return list_shipped(arguments, rules, err);
    Request request;
    if (!read_request(arguments, rules, &request, err)) return false;
    sudden_end_watch(NULL, NULL);
    Findings findings = {0};
    Tree *tree = tree_open(name, rules, &findings, err);
    bool done =
        tree && check_findings(name, &findings, &request, err) && write_tree(tree, &request, err);
    tree_free(tree);
    findings_clear(&findings);
    return done;
}

const Command COMMAND_TREES = {
    .name = "trees",
    .operands = "[TREE]",
    .operands_max = 1,
    .summary = "List the shipped opening trees, or show or convert any tree",
    .details = "TREE is a shipped tree's id, or a file: JSON, PGN, Polyglot or TSV;\n"
               "with --game othello, JSON or transcripts.\n"
               "The outline gives each choice's share, and marks where lines transpose.",
    .example = "arbiter trees\n"
               "arbiter trees italian-game --plies 8\n"
               "arbiter trees study.pgn --color black -o study.json",
    .options =
        (const Option[]){
            {"format", "F", "outline, json, pgn or transcript; default: by FILE, else outline", 0},
            {"output", "FILE", "write here instead of to standard output", 'o'},
            {"plies", "N", "show only N plies of each line and each defense", 0},
            {"color", "C", "the learner's side, white or black; default: as the tree says", 0},
            {"game", "GAME", "the game that the tree is for; default: chess", 0},
            OPTION_JSON,
            {0}},
    .run = run,
};
