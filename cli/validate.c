#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/checklist.h"
#include "cli/commands.h"
#include "cli/game_arguments.h"
#include "cli/sudden_end.h"
#include "engine/trees/finding_kinds.h"
#include "engine/trees/json/fix.h"
#include "jobs/shipped_trees.h"
#include "jobs/tree_paths.h"

#include <limits.h>
#include <search.h>

typedef struct {
    const Rules *rules;
    ChecklistOptions options;
    Checklist *checklist;
    void *paths; /* Two search trees of `Seen`. */
    void *ids;
} TreeCheck;

typedef struct {
    char *name;
    char *path;
} Seen;

static int compare_seen(const void *a, const void *b) {
    return strcmp(((const Seen *)a)->name, ((const Seen *)b)->name);
}

static void free_seen(void *entry) {
    Seen *seen = entry;
    free(seen->name);
    free(seen->path);
    free(seen);
}

/* Returns the path with which `name` was seen before, or NULL. */
static const char *see(void **names, const char *name, const char *path) {
    Seen *seen = memory_new(1, sizeof *seen);
    *seen = (Seen){memory_text(name), memory_text(path)};
    Seen **found = (Seen **)tsearch(seen, names, compare_seen);
    REQUIRE(found);
    if (*found == seen) return NULL;
    free_seen(seen);
    return (*found)->path;
}

/* A file that is named twice, or is named and lies in a named folder, is checked once. */
static bool is_repeat(TreeCheck *check, const char *path) {
    char *real = shipped_tree_exists(check->rules, path) ? NULL : realpath(path, NULL);
    bool repeat = see(&check->paths, real ? real : path, path);
    free(real);
    return repeat;
}

static void add_tree(TreeCheck *check, const char *path, const Tree *tree, Findings *findings) {
    const TreeFacts *facts = tree_facts(tree);
    const char *color = check->options.color;
    if (color && facts->has_color && strcmp(color, COLOR_NAMES[facts->color]) != 0)
        log_notice("%s says that it is for %s; --color is only for trees that do not say", path,
                   COLOR_NAMES[facts->color]);
    const char *other = see(&check->ids, facts->id, path);
    if (other)
        findings_add(findings, FINDING_DUPLICATE_ID, 0, "",
                     "%s has the id \"%.80s\" too; give each tree its own", other, facts->id);
    checklist_add_tree(check->checklist, path, tree, findings);
}

static void check_tree(TreeCheck *check, const char *path) {
    if (is_repeat(check, path)) return;
    Findings findings = {0};
    Error why = {0};
    Tree *tree = tree_open(path, check->rules, &findings, &why);
    if (tree)
        add_tree(check, path, tree, &findings);
    else
        checklist_add_unreadable(check->checklist, path, &why);
    tree_free(tree);
    findings_clear(&findings);
}

static bool check_operand(TreeCheck *check, const char *word, Error *err) {
    const Rules *rules = check->rules;
    if (strcmp(word, "all") == 0) {
        for (int i = 0; shipped_tree_id(rules, i); i++)
            check_tree(check, shipped_tree_id(rules, i));
        return shipped_tree_id(rules, 0) ||
               error_input(err, "no trees ship for %s; name a file", rules->name);
    }
    if (strcmp(word, "-") == 0 || shipped_tree_exists(rules, word)) {
        check_tree(check, word);
        return true;
    }
    TreePaths paths = {0};
    bool found = shipped_tree_check_spelling(rules, word, word, err) &&
                 tree_paths_add(&paths, word, rules, err);
    for (size_t i = 0; i < paths.count; i++) check_tree(check, paths.list[i]);
    tree_paths_clear(&paths);
    return found;
}

static void check_operands(TreeCheck *check, const Arguments *arguments) {
    const char *word = NULL;
    for (int i = 0; (word = arguments_operand(arguments, i)) != NULL; i++) {
        Error why = {0};
        if (!check_operand(check, word, &why))
            checklist_add_unreadable(check->checklist, word, &why);
    }
}

static bool fix_tree(TreeCheck *check, const Arguments *arguments, Error *err) {
    const char *output_path = arguments_value(arguments, "output");
    Findings fixed = {0};
    Findings left = {0};
    JsonFix fix = {.path = arguments_operand(arguments, 0),
                   .output = output_open(output_path, err),
                   .kinds = ~check->options.ignored,
                   .fixed = &fixed,
                   .left = &left};
    if (!fix.output) return false;
    sudden_end_watch(NULL, fix.output);
    Tree *tree = json_tree_fix(&fix, check->rules, err);
    sudden_end_watch(NULL, NULL);
    output_free(fix.output);
    bool written = tree;
    if (written) {
        checklist_add_fixed(check->checklist, output_path, tree, &fixed);
        add_tree(check, output_path, tree, &left);
    }
    tree_free(tree);
    findings_clear(&left);
    findings_clear(&fixed);
    return written;
}

static bool read_kinds(const Arguments *arguments, const char *option, FindingKinds *kinds,
                       Error *err) {
    const char *list = NULL;
    for (int i = 0; (list = arguments_value_at(arguments, option, i)) != NULL; i++)
        if (!finding_kinds_add(kinds, list, err)) return error_context(err, "--%s", option);
    return true;
}

static bool check_fix_usage(const Arguments *arguments, Error *err) {
    const char *output = arguments_value(arguments, "output");
    if (!arguments_has(arguments, "fix"))
        return !output || error_input(err, "-o is where --fix writes; add --fix, or leave it out");
    if (!output || strcmp(output, "-") == 0)
        return error_input(err,
                           "--fix needs a file to write; add -o FILE, which may be the tree's own");
    return !arguments_operand(arguments, 1) ||
           error_input(err, "--fix writes one file; give it one tree");
}

static bool check_fail_on(FindingKinds kinds, Error *err) {
    if (finding_kinds_have_all_warnings(kinds)) return true;
    for (FindingKind kind = FINDING_BLUNDER; kind <= FINDING_LOPSIDED_LEAF; kind++)
        if (finding_kinds_have(kinds, kind))
            return error_input(err,
                               "--fail-on names %s, which validate does not look for; run a job of "
                               "kind: validation",
                               FINDING_NAMES[kind]);
    return true;
}

static bool read_options(const Arguments *arguments, ChecklistOptions *options, Error *err) {
    options->json = arguments_has(arguments, "json");
    options->color = arguments_value(arguments, "color");
    if (options->color && text_index(options->color, COLOR_NAMES) < 0)
        return error_input(err, "--color is \"%.60s\"; use white or black", options->color);
    return read_kinds(arguments, "fail-on", &options->fail_on, err) &&
           check_fail_on(options->fail_on, err) &&
           read_kinds(arguments, "ignore", &options->ignored, err) &&
           check_fix_usage(arguments, err);
}

static bool run(const Arguments *arguments, Error *err) {

    TreeCheck check = {.rules = game_from_arguments(arguments, err)};
    if (!check.rules || !read_options(arguments, &check.options, err)) return false;
    check.checklist = checklist_new(&check.options);
    bool checked = true;
    if (arguments_has(arguments, "fix"))
        checked = fix_tree(&check, arguments, err);
    else
        check_operands(&check, arguments);
    bool passed = checked && checklist_finish(check.checklist, err);
    checklist_free(check.checklist);
    tdestroy(check.ids, free_seen);
    tdestroy(check.paths, free_seen);
    return passed;
}

const Command COMMAND_VALIDATE = {
    .name = "validate",
    .operands = "TREE...",
    .operands_min = 1,
    .operands_max = INT_MAX,
    .summary = "Check opening trees, and say what to fix first",
    .details =
        "TREE is a file in any tree format, a folder, a shipped tree's id, or `all` of those\n"
        "that ship. KINDS are kinds of finding with commas between, or `warnings`.\n"
        "Exits 1 on an error or a --fail-on kind, and 2 if a file cannot be read.",
    .example = "arbiter validate repertoire/ --fail-on wrong_counters,shallow_defense\n"
               "arbiter validate white.json --fix -o white.json",
    .options =
        (const Option[]){
            {"game", "GAME", "the game that the trees are for; default: chess", 0},
            {"color", "COLOR", "the learner's side, for trees that do not name one", 0},
            {"fail-on", "KINDS", "warnings that fail the check, as errors do", 0},
            {"ignore", "KINDS", "findings to leave out", 0},
            {"fix", NULL, "rewrite a JSON tree's wrong fens and counters, and nothing else", 0},
            {"output", "FILE", "where --fix writes; it may be the tree's own file", 'o'},
            OPTION_JSON,
            {0}},
    .run = run,
};
