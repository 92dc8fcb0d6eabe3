#include "engine/trees/json/walk.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/trees/finding_kinds.h"
#include "engine/trees/json/stated_position.h"

/* A legal move from a node: one of its responses, one of its children, or both. */
struct Branch {
    Move move;
    double weight;
    uint32_t line;
    const SheetNode *child; /* Or NULL. */
};

void walk_free(Walk *walk) {
    free(walk->branches);
    buffer_free(&walk->variation);
    buffer_free(&walk->right);
    free(walk);
}

void walk_begin(Walk *walk, const Position *root) {
    walk->positions[0] = *root;
    walk->ply_count = walk->written_count = walk->last_move_number = 0;
    walk->cut_short = false;
}

static const Position *here(const Walk *walk) { return &walk->positions[walk->ply_count]; }

void walk_play(Walk *walk, Move move) {
    int number = walk->rules->move_number(here(walk));
    if (number > walk->last_move_number) walk->last_move_number = number;
    walk->positions[walk->ply_count + 1] = *here(walk);
    walk->moves[walk->ply_count++] = move;
    walk->rules->play(&walk->positions[walk->ply_count], move);
}

static void take_back(Walk *walk) {
    walk->ply_count--;
    if (walk->written_count > walk->ply_count) walk->written_count = walk->ply_count;
}

static void add_word(Buffer *line, const char *word) {
    if (line->length && *word) buffer_add_char(line, ' ');
    buffer_add(line, word, strnlen(word, 4 * (size_t)MOVE_TEXT_SIZE));
}

const char *walk_variation(Walk *walk, const char *last) {
    walk->variation.length = walk->written_ends[walk->written_count];
    while (walk->written_count < walk->ply_count) {
        char text[MOVE_TEXT_SIZE];
        int ply = walk->written_count++;
        walk->rules->format_move(&walk->positions[ply], walk->moves[ply], text);
        add_word(&walk->variation, text);
        walk->written_ends[ply + 1] = walk->variation.length;
    }
    if (last) add_word(&walk->variation, last);
    walk->variations_length += walk->variation.length;
    return buffer_text(&walk->variation);
}

static void check_position(Walk *walk, const SheetNode *node) {
    const char *claim = sheet_text(walk->sheet, node->position);
    StatedVerdict verdict =
        *claim ? stated_position_judge(walk->rules, claim, here(walk), &walk->right) : STATED_RIGHT;
    if (verdict == STATED_RIGHT) return;
    const char *right = buffer_text(&walk->right);
    FindingKind kind = verdict == STATED_WRONG ? FINDING_WRONG_FEN : FINDING_WRONG_COUNTERS;
    bool repairs = walk->repairs && finding_kinds_have(walk->repairs->kinds, kind);
    if (repairs) repairs_add(walk->repairs, node->position_string_number, right);
    const char *fault = verdict == STATED_WRONG
                            ? "the fen is not the position after this move; write"
                            : "the fen's counters are wrong; write";
    findings_add(repairs ? walk->repairs->findings : walk->findings, kind, node->position.line,
                 walk_variation(walk, NULL), "%s %s", repairs ? "the fen is now" : fault, right);
}

/* Leaves the reason for false in `fault`. */
static bool read_move(Walk *walk, const char *text, Move *move) {
    return walk->rules->parse_move(here(walk), text, strlen(text), move, &walk->fault);
}

/* A move that is wrong or missing can often be told from its position. Then what follows is still
 * checked, and one slip stays one finding. */
static bool read_child(Walk *walk, const SheetNode *child, Move *move) {
    const char *text = sheet_text(walk->sheet, child->move);
    if (*text && read_move(walk, text, move)) return true;
    char meant[MOVE_TEXT_SIZE] = "";
    if (stated_position_find_move(walk->rules, sheet_text(walk->sheet, child->position), here(walk),
                                  move))
        walk->rules->format_move(here(walk), *move, meant);
    bool known = *meant;
    findings_add(walk->findings, *text ? FINDING_ILLEGAL_MOVE : FINDING_MISSING_FIELD,
                 *text ? child->move.line : child->line, walk_variation(walk, text), "%s%s%s",
                 *text ? walk->fault.text : "a node has no \"san\"; add its move as a string",
                 known ? "; its fen is the position after " : "", meant);
    walk->cut_short |= !known;
    return known;
}

static double weight_at(const Walk *walk, SheetList weights, uint32_t index) {
    double weight = -1;
    const char *text = sheet_text(walk->sheet, walk->sheet->items[weights.first + index]);
    return text_to_real(text, &weight) ? weight : -1;
}

/* Leaves the reason for false in `fault`. */
static bool weights_are_sound(Walk *walk, SheetList weights, uint32_t response_count) {
    if (weights.count != response_count)
        return error_input(
            &walk->fault, "%u weight%s for %u response%s; give one for each, or none",
            weights.count, text_plural(weights.count), response_count, text_plural(response_count));
    double sum = 0;
    for (uint32_t i = 0; i < weights.count; i++) {
        double weight = weight_at(walk, weights, i);
        const char *text = sheet_text(walk->sheet, walk->sheet->items[weights.first + i]);
        if (weight < 0)
            return error_input(&walk->fault, "weight %u is %.40s; write a positive number, or 0",
                               i + 1, *text ? text : "not a number");
        sum += weight;
    }
    return sum > 0 || error_input(&walk->fault, "every weight is 0; make one or more positive");
}

/* An empty list if there are none that can be used. */
static SheetList check_weights(Walk *walk, const SheetNode *node) {
    if (walk->in_defense || !node->weights.count) return (SheetList){0};
    uint32_t count = node->responses.count;
    if (!count)
        for (uint32_t i = node->first_child; i; i = walk->sheet->nodes[i].next_sibling) count++;
    if (weights_are_sound(walk, node->weights, count)) return node->weights;
    findings_add(walk->findings, FINDING_BAD_WEIGHTS, walk->sheet->items[node->weights.first].line,
                 walk_variation(walk, NULL), "%s", walk->fault.text);
    return (SheetList){0};
}

/* The node's branches start at `first`. */
static Branch *find_branch(const Walk *walk, size_t first, Move move) {
    for (size_t i = first; i < walk->branch_count; i++)
        if (walk->branches[i].move == move) return &walk->branches[i];
    return NULL;
}

static void add_branch(Walk *walk, Branch branch) {
    walk->branches = memory_reserve(walk->branches, &walk->branch_capacity, walk->branch_count + 1,
                                    sizeof *walk->branches);
    walk->branches[walk->branch_count++] = branch;
}

static void note_duplicate(Walk *walk, Move move, uint32_t line, const char *advice) {
    char text[MOVE_TEXT_SIZE];
    walk->rules->format_move(here(walk), move, text);
    findings_add(walk->findings, FINDING_DUPLICATE_MOVE, line, walk_variation(walk, text), "%s %s",
                 text, advice);
}

static bool check_findings(const Walk *walk, uint32_t line, Error *err) {
    if (walk->variations_length <= WALK_VARIATIONS_MAX) return true;
    error_set(err, ERROR_INPUT, "the findings take more than %d MiB; check the tree in parts",
              WALK_VARIATIONS_MAX >> 20);
    text_source_locate(walk->source, line, err);
    return false;
}

static bool gather_responses(Walk *walk, SheetList responses, SheetList weights, Error *err) {
    size_t first = walk->branch_count;
    for (uint32_t i = 0; i < responses.count; i++) {
        SheetText item = walk->sheet->items[responses.first + i];
        const char *text = sheet_text(walk->sheet, item);
        Branch branch = {.weight = weights.count ? weight_at(walk, weights, i) : 1,
                         .line = item.line};
        bool legal = read_move(walk, text, &branch.move);
        Branch *twin = legal ? find_branch(walk, first, branch.move) : NULL;
        if (!legal) {
            findings_add(walk->findings, FINDING_ILLEGAL_RESPONSE, item.line,
                         walk_variation(walk, text), "%s", walk->fault.text);
        } else if (twin) {
            twin->weight += branch.weight;
            note_duplicate(walk, branch.move, item.line, "is a response twice; list it once");
        } else {
            add_branch(walk, branch);
        }
        if (!check_findings(walk, item.line, err)) return false;
    }
    return true;
}

/* `first` is where the responses' branches start. */
static bool gather_children(Walk *walk, const SheetNode *node, size_t first, SheetList weights,
                            Error *err) {
    bool are_responses = walk->in_defense || !node->responses.count;
    uint32_t index = 0;
    for (uint32_t i = node->first_child; i; i = walk->sheet->nodes[i].next_sibling, index++) {
        const SheetNode *child = &walk->sheet->nodes[i];
        Branch branch = {.line = child->line, .child = child};
        if (!check_findings(walk, child->line, err)) return false;
        if (!read_child(walk, child, &branch.move)) continue;
        if (are_responses) branch.weight = weights.count ? weight_at(walk, weights, index) : 1;
        Branch *twin = find_branch(walk, first, branch.move);
        if (twin && !twin->child) {
            twin->child = child;
            continue;
        }
        if (twin) note_duplicate(walk, branch.move, child->move.line, "has two nodes; merge them");
        add_branch(walk, branch);
    }
    return true;
}

static bool add_move(Walk *walk, const Branch *branch, Place from, Place *to, Error *err) {
    NewMove move = {.move = branch->move, .weight = branch->weight};
    if (branch->child) {
        move.commentary = sheet_text(walk->sheet, branch->child->commentary);
        move.hint = sheet_text(walk->sheet, branch->child->hint);
    }
    if (walk->ply_count > TREE_PLIES_MAX)
        error_set(err, ERROR_INPUT, "the line is nested too deeply; keep it to %d plies",
                  TREE_PLIES_MAX);
    else if (tree_builder_add_move(walk->builder, from, &move, here(walk), to, err))
        return check_findings(walk, branch->line, err);
    text_source_locate(walk->source, branch->line, err);
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than TREE_PLIES_MAX. */
static bool follow(Walk *walk, Branch branch, Place from, Error *err) {
    Place to = PLACE_NONE;
    walk_play(walk, branch.move);
    if (!add_move(walk, &branch, from, &to, err)) return false;
    if (branch.child) {
        check_position(walk, branch.child);
        if (!walk_node(walk, branch.child, to, err)) return false;
    } else {
        findings_add(walk->findings, FINDING_RESPONSE_WITHOUT_CHILD, branch.line,
                     walk_variation(walk, NULL),
                     "this response has no child, so the line ends with it; add a node to go on");
        if (walk->visit) walk->visit(walk->context, walk);
    }
    take_back(walk);
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than TREE_PLIES_MAX. */
static bool follow_all(Walk *walk, const SheetNode *node, Place place, Error *err) {
    size_t first = walk->branch_count;
    SheetList weights = check_weights(walk, node);
    if (!walk->in_defense && !gather_responses(walk, node->responses, weights, err)) return false;
    if (!gather_children(walk, node, first, weights, err)) return false;
    for (size_t i = first; i < walk->branch_count; i++)
        if (!follow(walk, walk->branches[i], place, err)) return false;
    walk->branch_count = first;
    return true;
}

/* Goes by the first move that is written after the node. */
static bool leaves_out_pass(const Walk *walk, const SheetNode *node, Move *pass) {
    const Sheet *sheet = walk->sheet;
    bool has_responses = !walk->in_defense && node->responses.count;
    if (!has_responses && !node->first_child) return false;
    const char *text = sheet_text(sheet, has_responses ? sheet->items[node->responses.first]
                                                       : sheet->nodes[node->first_child].move);
    return rules_pass_is_left_out(walk->rules, here(walk), text, strlen(text), pass);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than TREE_PLIES_MAX. */
bool walk_node(Walk *walk, const SheetNode *node, Place place, Error *err) {
    if (walk->visit) walk->visit(walk->context, walk);
    if (node->opening_name.at || node->opening_eco.at)
        tree_builder_label(walk->builder, place, sheet_text(walk->sheet, node->opening_name),
                           sheet_text(walk->sheet, node->opening_eco));
    if (node->mistyped && !node->is_root)
        findings_add(walk->findings, FINDING_MISSING_FIELD, node->line, walk_variation(walk, NULL),
                     "%s", node->mistyped);
    Branch pass = {.weight = 1, .line = node->line};
    if (!leaves_out_pass(walk, node, &pass.move)) return follow_all(walk, node, place, err);
    walk_play(walk, pass.move);
    if (!add_move(walk, &pass, place, &place, err)) return false;
    if (walk->visit) walk->visit(walk->context, walk);
    if (!follow_all(walk, node, place, err)) return false;
    take_back(walk);
    return true;
}
