#include "engine/trees/json/anchors.h"

#include "base/memory.h"
#include "engine/trees/json/stated_position.h"

typedef enum { BY_NOTHING, BY_FROM, BY_POSITION, BY_FIT } Method;

enum { FIT_WRONG_COUNTERS = 1, FIT_EXACT = 2, FILTER_SIZE = 1 << 16 };

typedef struct {
    Method method;
    const SheetNode *first;
    uint64_t wanted_key; /* After the first move. */

    /* The best start so far. */
    int fit; /* 0 for none. */
    uint64_t key;
    bool has_rival;
    Move *lead;
    int lead_count;
} Anchor;

struct Anchors {
    const Sheet *sheet;
    const Rules *rules;
    Anchor *list;                    /* One for each part. */
    int wanted_count;                /* By position, and without an exact fit so far. */
    bool may_be_wanted[FILTER_SIZE]; /* By a key's low bits. */
    size_t by_fit_count;
    int64_t try_count;
    Buffer scratch;
};

static void choose_method(Anchors *anchors, const SheetPart *part, Anchor *anchor) {
    const Sheet *sheet = anchors->sheet;
    anchor->first = &sheet->nodes[sheet->nodes[part->root].first_child];
    const char *claim = sheet_text(sheet, anchor->first->position);
    bool has_from = part->from.count && *sheet_text(sheet, sheet->items[part->from.first]);
    Error ignored;
    if (has_from || (part->from.count && !*claim)) {
        anchor->method = BY_FROM;
    } else if (!*claim) {
        anchor->method = BY_FIT;
        anchors->by_fit_count++;
    } else if (stated_position_key(anchors->rules, claim, &anchor->wanted_key, &ignored)) {
        anchor->method = BY_POSITION;
        anchors->may_be_wanted[anchor->wanted_key % FILTER_SIZE] = true;
        anchors->wanted_count++;
    }
}

Anchors *anchors_new(const Sheet *sheet, const Rules *rules) {
    Anchors *anchors = memory_new(1, sizeof *anchors);
    anchors->sheet = sheet;
    anchors->rules = rules;
    anchors->list = memory_new(sheet->part_count, sizeof *anchors->list);
    for (size_t i = 1; i < sheet->part_count; i++)
        choose_method(anchors, &sheet->parts[i], &anchors->list[i]);
    return anchors;
}

void anchors_free(Anchors *anchors) {
    for (size_t i = 0; i < anchors->sheet->part_count; i++) free(anchors->list[i].lead);
    free(anchors->list);
    buffer_free(&anchors->scratch);
    free(anchors);
}

static void offer(Anchor *anchor, const Walk *walk, int fit) {
    uint64_t key = walk->rules->key(&walk->positions[walk->ply_count]);
    if (fit && fit == anchor->fit && key != anchor->key) anchor->has_rival = true;
    if (fit <= anchor->fit) return;
    anchor->fit = fit;
    anchor->key = key;
    anchor->has_rival = false;
    anchor->lead_count = walk->ply_count;
    anchor->lead = memory_resize(anchor->lead, (size_t)walk->ply_count + 1, sizeof(Move));
    memcpy(anchor->lead, walk->moves, (size_t)walk->ply_count * sizeof(Move));
}

/* Plays the node's move; false if that is illegal or does not give the node's position. */
static bool play_node(Anchors *anchors, const SheetNode *node, Position *position,
                      StatedVerdict *verdict) {
    const char *text = sheet_text(anchors->sheet, node->move);
    const char *claim = sheet_text(anchors->sheet, node->position);
    Move move = 0;
    Error ignored;
    if (!anchors->rules->parse_move(position, text, strlen(text), &move, &ignored)) return false;
    anchors->rules->play(position, move);
    *verdict = *claim ? stated_position_judge(anchors->rules, claim, position, &anchors->scratch)
                      : STATED_RIGHT;
    return *verdict != STATED_WRONG;
}

/* Of several ways to the same position, the one that gives the defense's counters is meant. */
static void offer_by_position(Anchors *anchors, const Walk *walk, uint64_t key_after) {
    for (size_t i = 1; i < anchors->sheet->part_count; i++) {
        Anchor *anchor = &anchors->list[i];
        if (anchor->method != BY_POSITION || anchor->wanted_key != key_after ||
            anchor->fit == FIT_EXACT)
            continue;
        Position position = walk->positions[walk->ply_count];
        StatedVerdict verdict = STATED_WRONG;
        if (!play_node(anchors, anchor->first, &position, &verdict)) continue;
        offer(anchor, walk, verdict == STATED_RIGHT ? FIT_EXACT : FIT_WRONG_COUNTERS);
        anchors->wanted_count -= verdict == STATED_RIGHT;
    }
}

/* Trying every move costs the same for a thousand defenses as for one. */
static void look_for_positions(Anchors *anchors, const Walk *walk) {
    const Position *position = &walk->positions[walk->ply_count];
    Move moves[MOVES_MAX];
    int count = anchors->rules->legal_moves(position, moves);
    for (int i = 0; i < count; i++) {
        Position after = *position;
        anchors->rules->play(&after, moves[i]);
        uint64_t key = anchors->rules->key(&after);
        if (anchors->may_be_wanted[key % FILTER_SIZE]) offer_by_position(anchors, walk, key);
    }
}

/* How many plies of the defense's first line can be played from there. */
static int measure_fit(Anchors *anchors, const SheetNode *node, Position position) {
    int fit = 0;
    StatedVerdict verdict = STATED_WRONG;
    for (; node != anchors->sheet->nodes; node = &anchors->sheet->nodes[node->first_child], fit++) {
        const char *text = sheet_text(anchors->sheet, node->move);
        Move pass = 0;
        if (fit && rules_pass_is_left_out(anchors->rules, &position, text, strlen(text), &pass))
            anchors->rules->play(&position, pass);
        if (!play_node(anchors, node, &position, &verdict)) break;
    }
    anchors->try_count += fit + 1;
    return fit;
}

void anchors_visit(void *context, const Walk *walk) {
    Anchors *anchors = context;
    if (anchors->wanted_count) look_for_positions(anchors, walk);
    if (!anchors->by_fit_count || anchors->try_count > ANCHORS_TRIES_MAX) return;
    for (size_t i = 1; i < anchors->sheet->part_count; i++) {
        Anchor *anchor = &anchors->list[i];
        if (anchor->method != BY_FIT) continue;
        offer(anchor, walk, measure_fit(anchors, anchor->first, walk->positions[walk->ply_count]));
    }
}

/* Passes over spaces, commas and move numbers. */
static const char *next_move(const char *text) {
    for (;;) {
        text += strspn(text, " ,.");
        size_t digits = strspn(text, "0123456789");
        if (!digits || text[digits] != '.') return text;
        text += digits;
    }
}

static size_t next_word(const Rules *rules, const char **text, const char **word) {
    if (rules->next_word) return rules->next_word(text, word);
    *word = next_move(*text);
    *text = *word + strcspn(*word, " ,");
    return (size_t)(*text - *word);
}

/* Plays `from`, starting at `position`. Moves before the walk's root is reached are not kept. */
static bool play_from(SheetList from, Position position, Walk *walk, Error *reason) {
    const Rules *rules = walk->rules;
    uint64_t root_key = rules->key(&walk->positions[0]);
    bool rooted = rules->key(&position) == root_key;
    for (uint32_t i = 0; i < from.count; i++) {
        const char *text = sheet_text(walk->sheet, walk->sheet->items[from.first + i]);
        const char *word = NULL;
        for (size_t length; (length = next_word(rules, &text, &word));) {
            Move move = 0;
            if (walk->ply_count == TREE_PLIES_MAX)
                return error_input(reason, "more than %d plies; shorten it", TREE_PLIES_MAX);
            if (rules_pass_is_left_out(rules, &position, word, length, &move))
                text = word; /* It is read again after the pass. */
            else if (!rules->parse_move(&position, word, length, &move, reason))
                return false;
            rules->play(&position, move);
            if (rooted) walk_play(walk, move);
            rooted |= rules->key(&position) == root_key;
        }
    }
    return rooted;
}

/* In a tree with a root of its own, authors write `from` with the moves to that root, or without.
 */
static bool follow_from(SheetList from, const TreeBuilder *main_tree, Walk *walk, Error *reason) {
    Position root = walk->positions[0];
    if (!play_from(from, root, walk, reason)) {
        Position start;
        Error ignored;
        walk->rules->start(&start);
        walk_begin(walk, &root);
        if (!play_from(from, start, walk, &ignored)) return error_context(reason, "in \"from\"");
    }
    uint64_t key = walk->rules->key(&walk->positions[walk->ply_count]);
    return tree_builder_find(main_tree, key) != PLACE_NONE ||
           error_input(reason, "\"from\" ends outside the main tree; add its moves to the tree, or "
                               "start the defense earlier");
}

bool anchors_lead_in(const Anchors *anchors, size_t part, const TreeBuilder *main_tree, Walk *walk,
                     Error *reason) {
    const Anchor *anchor = &anchors->list[part];
    if (anchor->method == BY_FROM)
        return follow_from(anchors->sheet->parts[part].from, main_tree, walk, reason);
    uint64_t key = 0;
    const char *claim = sheet_text(anchors->sheet, anchor->first->position);
    if (*claim && !stated_position_key(anchors->rules, claim, &key, reason))
        return error_context(reason, "in its first fen");
    const char *fault = NULL;
    if (anchor->method == BY_POSITION) {
        if (!anchor->fit) fault = "its first move gives its first fen nowhere in the main tree";
    } else if (anchors->try_count > ANCHORS_TRIES_MAX) {
        fault = "the tree is too large to search for where it starts";
    } else if (!anchor->fit) {
        fault = "its first move can be played nowhere in the main tree";
    } else if (anchor->has_rival) {
        fault = "it could start at several positions of the main tree";
    }
    if (fault) return error_input(reason, "%s; give the moves that lead to it as \"from\"", fault);
    for (int i = 0; i < anchor->lead_count; i++) walk_play(walk, anchor->lead[i]);
    return true;
}
