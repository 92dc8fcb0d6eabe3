#include "engine/trees/json/reader.h"

#include "base/memory.h"
#include "engine/trees/json/anchors.h"
#include "engine/trees/tree_writer.h"

#include <strings.h>

static const SheetNode *root_of(const Walk *walk, const SheetPart *part) {
    return &walk->sheet->nodes[part->root];
}

static const char *first_move_of(const Walk *walk, const SheetPart *part) {
    return sheet_text(walk->sheet, walk->sheet->nodes[root_of(walk, part)->first_child].move);
}

static void check_fields(const Walk *walk, const SheetPart *part, const char *title) {
    const SheetNode *root = root_of(walk, part);
    if (!*sheet_text(walk->sheet, part->id))
        findings_add(walk->findings, FINDING_MISSING_FIELD, root->line, "",
                     "%s has no \"id\"; add a short string that jobs can name it by", title);
    if (!*sheet_text(walk->sheet, part->name))
        findings_add(walk->findings, FINDING_MISSING_FIELD, root->line, "",
                     "%s has no \"name\"; add one as a string", title);
    if (root->mistyped)
        findings_add(walk->findings, FINDING_MISSING_FIELD, root->line, "", "in %s, %s", title,
                     root->mistyped);
    else if (!root->first_child && !root->responses.count)
        findings_add(walk->findings, FINDING_MISSING_FIELD, root->line, "",
                     "%s has no \"%s\"; add a list of one node or more", title,
                     walk->in_defense ? "tree" : "moves");
}

static void read_color(const Walk *walk, const SheetPart *tree) {
    const char *text = sheet_text(walk->sheet, tree->color);
    for (Color color = 0; color < COLOR_COUNT; color++) {
        if (strcasecmp(text, COLOR_NAMES[color]) != 0) continue;
        tree_builder_set_color(walk->builder, color);
        return;
    }
    if (*text)
        findings_add(walk->findings, FINDING_MISSING_FIELD, tree->color.line, "",
                     "\"color\" is \"%.40s\"; write the learner's side, white or black", text);
    else
        findings_add(walk->findings, FINDING_MISSING_FIELD, root_of(walk, tree)->line, "",
                     "the tree has no \"color\"; add the learner's side, white or black");
}

static bool read_root(Walk *walk, const SheetNode *root, Position *position) {
    const char *text = sheet_text(walk->sheet, root->position);
    walk->rules->start(position);
    if (!*text || walk->rules->parse_position(text, strlen(text), position, &walk->fault))
        return true;
    findings_add(walk->findings, FINDING_WRONG_FEN, root->position.line, "", "in \"rootFen\": %s",
                 walk->fault.text);
    return false;
}

static void check_id(const Walk *walk, const SheetPart *defense) {
    const char *id = sheet_text(walk->sheet, defense->id);
    for (const SheetPart *other = walk->sheet->parts + 1; *id && other < defense; other++) {
        if (strcmp(id, sheet_text(walk->sheet, other->id)) != 0) continue;
        findings_add(walk->findings, FINDING_DUPLICATE_ID, defense->id.line, "",
                     "defenses %td and %td both have the id \"%.80s\"; give each its own",
                     other - walk->sheet->parts, defense - walk->sheet->parts, id);
        return;
    }
}

/* Builds the walk's line, and then the defense that starts at its end. */
static bool build_defense(Walk *walk, const SheetNode *root, Error *err) {
    Place place = tree_builder_add_root(walk->builder, &walk->positions[0]);
    for (int i = 0; i < walk->ply_count; i++) {
        NewMove move = {.move = walk->moves[i], .weight = 1};
        if (tree_builder_add_move(walk->builder, place, &move, &walk->positions[i + 1], &place,
                                  err))
            continue;
        text_source_locate(walk->source, root->line, err);
        return false;
    }
    return walk_node(walk, root, place, err);
}

static void check_depth(Walk *walk, const SheetPart *part, const char *title) {
    if (walk->cut_short || walk->last_move_number >= DEFENSE_MOVE_NUMBER_MIN) return;
    findings_add(walk->findings, FINDING_SHALLOW_DEFENSE, root_of(walk, part)->line,
                 walk_variation(walk, first_move_of(walk, part)),
                 "%s ends at move %d; take it to move %d or further", title, walk->last_move_number,
                 DEFENSE_MOVE_NUMBER_MIN);
}

/* The walk's line leads to it. */
static bool attach_defense(Walk *walk, const SheetPart *part, const char *title,
                           TreeBuilder *main_tree, Error *err) {
    const Sheet *sheet = walk->sheet;
    Defense defense = {.id = sheet_text(sheet, part->id),
                       .name = sheet_text(sheet, part->name),
                       .moves = sheet_text(sheet, part->moves),
                       .profile = sheet_text(sheet, part->profile),
                       .lead_plies = walk->ply_count};
    walk->builder = tree_builder_new(walk->rules);
    tree_builder_describe(walk->builder, defense.id, defense.name, NULL, defense.profile);
    if (!build_defense(walk, root_of(walk, part), err)) {
        tree_builder_free(walk->builder);
        return false;
    }
    check_depth(walk, part, title);
    defense.lines = tree_builder_finish(walk->builder);
    tree_builder_take_defense(main_tree, &defense);
    return true;
}

static bool read_defense(Walk *walk, const Anchors *anchors, size_t index, TreeBuilder *main_tree,
                         Error *err) {
    const SheetPart *part = &walk->sheet->parts[index];
    const char *id = sheet_text(walk->sheet, part->id);
    char title[128];
    if (*id)
        snprintf(title, sizeof title, "defense \"%.80s\"", id);
    else
        snprintf(title, sizeof title, "defense %zu", index);
    check_fields(walk, part, title);
    check_id(walk, part);
    if (!root_of(walk, part)->first_child) return true;
    if (anchors_lead_in(anchors, index, main_tree, walk, &walk->fault))
        return attach_defense(walk, part, title, main_tree, err);
    findings_add(walk->findings, FINDING_UNREACHABLE_DEFENSE, root_of(walk, part)->line,
                 first_move_of(walk, part), "%s: %s", title, walk->fault.text);
    return true;
}

static bool read_more_roots(Walk *walk, const SheetNode *node, Error *err) {
    while (node->next_sibling) {
        node = &walk->sheet->nodes[node->next_sibling];
        Position root;
        if (!read_root(walk, node, &root)) continue;
        walk_begin(walk, &root);
        if (!walk_node(walk, node, tree_builder_add_root(walk->builder, &root), err)) return false;
    }
    return true;
}

static bool read_tree(Walk *walk, Anchors *anchors, Error *err) {
    const Sheet *sheet = walk->sheet;
    const SheetPart *tree = &sheet->parts[0];
    TreeBuilder *builder = walk->builder;
    tree_builder_describe(builder, sheet_text(sheet, tree->id), sheet_text(sheet, tree->name),
                          sheet_text(sheet, tree->eco), sheet_text(sheet, tree->description));
    check_fields(walk, tree, "the tree");
    read_color(walk, tree);
    Position root;
    if (!read_root(walk, root_of(walk, tree), &root)) return true;

    walk->visit = anchors_visit;
    walk->context = anchors;
    walk_begin(walk, &root);
    if (!walk_node(walk, root_of(walk, tree), tree_builder_add_root(builder, &root), err))
        return false;
    walk->visit = NULL;
    if (!read_more_roots(walk, root_of(walk, tree), err)) return false;
    walk->in_defense = true;
    for (size_t i = 1; i < sheet->part_count; i++) {
        walk_begin(walk, &root);
        if (!read_defense(walk, anchors, i, builder, err)) return false;
    }
    return true;
}

bool json_tree_read(TextSource *source, const Rules *rules, TreeBuilder *builder,
                    Findings *findings, Repairs *repairs, Error *err) {
    Sheet sheet = {0};
    bool read = sheet_read(&sheet, source, err);
    if (read) {
        Walk *walk = memory_new(1, sizeof *walk);
        walk->rules = rules;
        walk->sheet = &sheet;
        walk->source = source;
        walk->findings = findings;
        walk->repairs = repairs;
        walk->builder = builder;
        Anchors *anchors = anchors_new(&sheet, rules);
        read = read_tree(walk, anchors, err);
        anchors_free(anchors);
        walk_free(walk);
    }
    sheet_clear(&sheet);
    return read;
}

static bool read_json(TextSource *source, const Rules *rules, TreeBuilder *builder,
                      Findings *findings, Error *err) {
    return json_tree_read(source, rules, builder, findings, NULL, err);
}

/* PGN starts with a brace or a bracket too, but goes on with words. Broken JSON is claimed as well,
 * so that it gets the right complaint. */
static bool recognises(const Rules *rules, const char *line) {
    (void)rules;
    if (*line != '{' && *line != '[') return false;
    const char *next = line + 1 + strspn(line + 1, " \t");
    if (!*next || strchr("\"'{]", *next) || (*next == '[' && next[1] != '%')) return true;
    return *line == '{' && (strcmp(next, "}") == 0 || strncmp(next, "id:", 3) == 0);
}

const TreeFormat TREE_JSON = {
    .name = "json", .recognises = recognises, .read = read_json, .write = tree_write_json};
