#include "cli/checklist.h"

#include "analytics/figure.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/trees/finding_kinds.h"
#include "engine/trees/finding_text.h"
#include "engine/trees/position_count.h"

#include <stdio.h>

/* More than FOLD_ABOVE findings of a kind that fails nothing are folded into a count. */
enum { FOLD_ABOVE = 10, EXAMPLE_COUNT = 3 };

typedef struct {
    Buffer text;
    size_t count;
    size_t examples_length;
    bool folds;
} Section;

struct Checklist {
    ChecklistOptions options;
    Section kinds[FINDING_KIND_COUNT];
    Section fixed, trees, unreadable;
    const char *fixed_path;
    size_t error_count, warning_count, failing_count;
    PositionCount positions;
    Buffer name;
};

Checklist *checklist_new(const ChecklistOptions *options) {
    Checklist *checklist = memory_new(1, sizeof *checklist);
    checklist->options = *options;
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++)
        checklist->kinds[kind].folds = !options->json && !finding_fails(kind, options->fail_on);
    checklist->fixed.folds = !options->json;
    return checklist;
}

void checklist_free(Checklist *checklist) {
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++)
        buffer_free(&checklist->kinds[kind].text);
    buffer_free(&checklist->fixed.text);
    buffer_free(&checklist->trees.text);
    buffer_free(&checklist->unreadable.text);
    buffer_free(&checklist->name);
    position_count_clear(&checklist->positions);
    free(checklist);
}

/* It lasts until the next call. */
static const char *printable(Checklist *checklist, const char *text) {
    checklist->name.length = 0;
    text_add_printable(&checklist->name, text, strlen(text));
    return buffer_text(&checklist->name);
}

static bool is_folded(const Section *section) {
    return section->folds && section->count > FOLD_ABOVE;
}

/* Where the next entry goes; NULL if it will not be shown. In JSON each starts with a comma. */
static Buffer *open_entry(const Checklist *checklist, Section *section) {
    if (section->count++ == EXAMPLE_COUNT) section->examples_length = section->text.length;
    if (checklist->options.json) buffer_add_text(&section->text, ",\n  ");
    return is_folded(section) ? NULL : &section->text;
}

static void add_finding(const Checklist *checklist, Section *section, const Finding *finding,
                        const char *file, const Tree *tree) {
    Buffer *out = open_entry(checklist, section);
    if (!out) return;
    if (checklist->options.json)
        finding_add_json(out, finding, file, tree);
    else
        finding_add_text(out, finding, section == &checklist->fixed ? "fixed" : NULL, file, tree);
}

typedef struct {
    size_t positions, errors, warnings;
} Tally;

static void add_tally(Buffer *out, Tally tally) {
    buffer_add_format(out, "%zu position%s: ", tally.positions,
                      text_plural((int64_t)tally.positions));
    if (!tally.errors && !tally.warnings)
        buffer_add_text(out, "no findings");
    else
        buffer_add_format(out, "%zu error%s, %zu warning%s", tally.errors,
                          text_plural((int64_t)tally.errors), tally.warnings,
                          text_plural((int64_t)tally.warnings));
}

static void add_summary(Checklist *checklist, const char *file, const TreeFacts *facts,
                        Tally tally) {
    Buffer *out = open_entry(checklist, &checklist->trees);
    const char *color = facts->has_color ? COLOR_NAMES[facts->color] : checklist->options.color;
    if (!checklist->options.json) {
        buffer_add_format(out, "%s: ", file);
        if (color) buffer_add_format(out, "for %s, ", color);
        if (facts->defense_count)
            buffer_add_format(out, "%d defense%s, ", facts->defense_count,
                              text_plural(facts->defense_count));
        add_tally(out, tally);
        buffer_add_char(out, '\n');
        return;
    }
    buffer_add_text(out, "{\"file\": ");
    text_add_json(out, file);
    buffer_add_text(out, ", \"tree\": ");
    text_add_json(out, facts->id);
    if (color)
        buffer_add_format(out, ", \"color\": \"%s\"", color);
    else
        buffer_add_text(out, ", \"color\": null");
    buffer_add_format(out,
                      ", \"defenses\": %d, \"positions\": %zu, \"errors\": %zu, \"warnings\": %zu}",
                      facts->defense_count, tally.positions, tally.errors, tally.warnings);
}

void checklist_add_tree(Checklist *checklist, const char *path, const Tree *tree,
                        const Findings *findings) {
    const char *file = printable(checklist, path);
    Tally tally = {.positions = position_count_add(&checklist->positions, tree)};
    for (size_t i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->list[i];
        if (finding_kinds_have(checklist->options.ignored, finding->kind)) continue;
        ++*(finding_is_error(finding->kind) ? &tally.errors : &tally.warnings);
        checklist->failing_count += finding_fails(finding->kind, checklist->options.fail_on);
        add_finding(checklist, &checklist->kinds[finding->kind], finding, file, tree);
    }
    checklist->error_count += tally.errors;
    checklist->warning_count += tally.warnings;
    add_summary(checklist, file, tree_facts(tree), tally);
}

void checklist_add_fixed(Checklist *checklist, const char *path, const Tree *tree,
                         const Findings *fixed) {
    const char *file = printable(checklist, path);
    checklist->fixed_path = path;
    for (size_t i = 0; i < fixed->count; i++)
        add_finding(checklist, &checklist->fixed, &fixed->list[i], file, tree);
}

void checklist_add_unreadable(Checklist *checklist, const char *path, const Error *why) {
    log_error("%s", why->text);
    Buffer *out = open_entry(checklist, &checklist->unreadable);
    buffer_add_text(out, "{\"file\": ");
    text_add_json(out, printable(checklist, path));
    buffer_add_text(out, ", \"message\": ");
    text_add_json(out, printable(checklist, why->text));
    buffer_add_char(out, '}');
}

static void print_json_list(const char *key, Section *sections, size_t count) {
    printf(",\n \"%s\": [", key);
    bool started = false;
    for (size_t i = 0; i < count; i++) {
        if (!sections[i].count) continue;
        fputs(buffer_text(&sections[i].text) + !started, stdout);
        started = true;
    }
    putchar(']');
}

static void print_json(Checklist *checklist) {
    printf("{\"positions\": %zu", position_count_total(&checklist->positions));
    print_json_list("findings", checklist->kinds, FINDING_KIND_COUNT);
    print_json_list("trees", &checklist->trees, 1);
    print_json_list("unreadable", &checklist->unreadable, 1);
    if (checklist->fixed_path) print_json_list("fixed", &checklist->fixed, 1);
    puts("}");
}

static void print_section(Section *section, const char *name) {
    if (!section->count) return;
    fwrite(section->text.data, 1,
           is_folded(section) ? section->examples_length : section->text.length, stdout);
    if (is_folded(section))
        printf("... and %zu more %s; --json lists them all\n", section->count - EXAMPLE_COUNT,
               name);
    putchar('\n');
}

static void print_conclusion(Checklist *checklist) {
    if (checklist->trees.count > 1) {
        Buffer total = {0};
        add_tally(&total, (Tally){position_count_total(&checklist->positions),
                                  checklist->error_count, checklist->warning_count});
        printf("In all: %zu trees, %s\n", checklist->trees.count, buffer_text(&total));
        buffer_free(&total);
    }
    size_t count = checklist->unreadable.count;
    if (count && checklist->trees.count)
        printf("%zu file%s could not be read.\n", count, text_plural((int64_t)count));
    count = checklist->failing_count - checklist->error_count;
    if (count)
        printf("--fail-on fails the check for %zu warning%s.\n", count,
               text_plural((int64_t)count));
    if (checklist->fixed_path)
        printf("Wrote %s with %zu fen%s fixed.\n", printable(checklist, checklist->fixed_path),
               checklist->fixed.count, text_plural((int64_t)checklist->fixed.count));
    else if (checklist->kinds[FINDING_WRONG_FEN].count ||
             checklist->kinds[FINDING_WRONG_COUNTERS].count)
        puts("`arbiter validate TREE --fix -o FILE` rewrites the fens of a JSON tree's nodes.");
}

static void print_text(Checklist *checklist) {
    print_section(&checklist->fixed, "fixed");
    /* Warnings that fail the check come before those that do not. */
    for (int folds = 0; folds <= 1; folds++)
        for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++)
            if (checklist->kinds[kind].folds == folds)
                print_section(&checklist->kinds[kind], FINDING_NAMES[kind]);
    fputs(buffer_text(&checklist->trees.text), stdout);
    print_conclusion(checklist);
}

bool checklist_finish(Checklist *checklist, Error *err) {
    if (checklist->options.json)
        print_json(checklist);
    else
        print_text(checklist);
    if (checklist->unreadable.count) return error_input(err, "%s", "");
    return !checklist->failing_count || error_failed(err, "%s", "");
}
