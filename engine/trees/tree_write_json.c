/* OpeningIQ's JSON, with a node on each line. */
#include "base/text.h"
#include "engine/trees/tree_walk.h"
#include "engine/trees/tree_writer.h"

/* Deeper nodes are indented no further, which keeps the text linear in the tree. */
enum { INDENT_MAX = 40 };

typedef struct {
    const char *responses, *weights; /* NULL in a defense, whose moves are equally likely. */
    const char *children;
} ListKeys;

static const ListKeys ROOT_KEYS = {"rootResponses", "rootWeights", "moves"};
static const ListKeys NODE_KEYS = {"engineResponses", "responseWeights", "children"};
static const ListKeys DEFENSE_KEYS = {NULL, NULL, "tree"};
static const ListKeys DEFENSE_NODE_KEYS = {NULL, NULL, "children"};

static void add_key(Buffer *out, const char *key) {
    buffer_add_text(out, ", \"");
    buffer_add_text(out, key);
    buffer_add_text(out, "\": ");
}

static void add_field(Buffer *out, const char *key, const char *value) {
    add_key(out, key);
    text_add_json(out, value);
}

static void add_optional(Buffer *out, const char *key, const char *value) {
    if (*value) add_field(out, key, value);
}

static void add_position(Buffer *out, const TreeSpot *spot) {
    char text[POSITION_TEXT_SIZE];
    tree_facts(spot->tree)->rules->format_position(&spot->position, text);
    text_add_json(out, text);
}

static void add_label(Buffer *out, const TreeSpot *spot) {
    TreeLabel label = tree_label(spot->tree, spot->place);
    add_optional(out, "openingName", label.name);
    add_optional(out, "openingEco", label.eco);
}

static void add_responses(Buffer *out, const TreeSpot *spot, TreeMoves known,
                          const ListKeys *keys) {
    const Rules *rules = tree_facts(spot->tree)->rules;
    Buffer weights = {0};
    add_key(out, keys->responses);
    buffer_add_char(out, '[');
    for (int i = 0; i < known.count; i++) {
        if (i) {
            buffer_add_text(out, ", ");
            buffer_add_text(&weights, ", ");
        }
        char move[MOVE_TEXT_SIZE], weight[WEIGHT_TEXT_SIZE];
        rules->format_move(&spot->position, known.moves[i].move, move);
        text_add_json(out, move);
        tree_weight_format(known.moves[i].weight, weight);
        buffer_add_text(&weights, weight);
    }
    buffer_add_char(out, ']');
    add_key(out, keys->weights);
    buffer_add_format(out, "[%s]", buffer_text(&weights));
    buffer_free(&weights);
}

static void refuse_weightless(TreeWriter *writer, const TreeSpot *spot) {
    char text[POSITION_TEXT_SIZE];
    writer->facts.rules->format_position(&spot->position, text);
    error_input(writer->err,
                "every move at %s has weight 0, which JSON cannot say; give one a weight", text);
    writer->has_failed = true;
}

/* `known` is empty where the spot's moves are given elsewhere. */
static void add_moves(TreeWriter *writer, const TreeSpot *spot, TreeMoves known,
                      const ListKeys *keys, int indent) {
    Buffer *out = &writer->text;
    if (keys->responses) add_responses(out, spot, known, keys);
    if (known.count && !tree_has_responses(spot->tree, spot->place))
        refuse_weightless(writer, spot);
    add_key(out, keys->children);
    buffer_add_char(out, '[');
    for (int i = 0; i < known.count && !writer->has_failed; i++) {
        const TreeMove *move = &known.moves[i];
        char text[MOVE_TEXT_SIZE];
        TreeSpot after = tree_spot_after(spot, move, text);
        buffer_add_format(out, "%s\n%*s{\"san\": ", i ? "," : "",
                          indent < INDENT_MAX ? indent : INDENT_MAX, "");
        text_add_json(out, text);
        add_key(out, "fen");
        add_position(out, &after);
        add_field(out, "commentary", move->commentary);
        add_optional(out, "playerResponseHint", move->hint);
        bool is_first = tree_move_is_first(spot->tree, spot->place, move);
        if (is_first) add_label(out, &after);
        add_moves(writer, &after, tree_moves(spot->tree, is_first ? after.place : PLACE_NONE),
                  keys->responses ? &NODE_KEYS : &DEFENSE_NODE_KEYS, indent + 1);
        buffer_add_char(out, '}');
        tree_writer_drain(writer);
    }
    buffer_add_char(out, ']');
}

static void add_root(TreeWriter *writer, Place root, int indent) {
    TreeSpot spot = tree_spot_at(writer->tree, root);
    buffer_add_text(&writer->text, "\"rootFen\": ");
    add_position(&writer->text, &spot);
    add_label(&writer->text, &spot);
    /* A root that lies on another's line has its moves there. */
    bool is_first = tree_parent(writer->tree, root) == PLACE_NONE;
    add_moves(writer, &spot, tree_moves(writer->tree, is_first ? root : PLACE_NONE), &ROOT_KEYS,
              indent);
}

static void add_defense(TreeWriter *writer, const Defense *defense) {
    Buffer *out = &writer->text, lead = {0};
    TreeSpot spot = tree_spot_of_defense(defense, &lead);
    buffer_add_text(out, "{\"id\": ");
    text_add_json(out, defense->id);
    add_field(out, "name", defense->name);
    add_field(out, "moves", defense->moves);
    add_field(out, "profile", defense->profile);
    add_optional(out, "from", buffer_text(&lead));
    add_moves(writer, &spot, tree_moves(spot.tree, spot.place), &DEFENSE_KEYS, 3);
    buffer_add_char(out, '}');
    buffer_free(&lead);
}

bool tree_write_json(TreeWriter *writer) {
    const TreeFacts *facts = &writer->facts;
    Buffer *out = &writer->text;
    if (!facts->has_color)
        return error_input(writer->err, "JSON names the learner's side, and this tree does not; "
                                        "add --color white or --color black");
    buffer_add_text(out, "{\"id\": ");
    text_add_json(out, facts->id);
    add_field(out, "name", facts->name);
    add_optional(out, "eco", facts->eco);
    add_field(out, "color", COLOR_NAMES[facts->color]);
    add_field(out, "description", facts->description);
    buffer_add_text(out, ",\n ");
    add_root(writer, facts->root_count ? facts->roots[0] : 0, 2);
    for (int i = 1; i < facts->root_count; i++) {
        buffer_add_text(out, i == 1 ? ",\n \"moreRoots\": [\n  {" : ",\n  {");
        add_root(writer, facts->roots[i], 3);
        buffer_add_text(out, i == facts->root_count - 1 ? "}]" : "}");
    }
    for (int i = 0; i < facts->defense_count; i++) {
        buffer_add_text(out, i == 0 ? ",\n \"defenses\": [\n  " : ",\n  ");
        add_defense(writer, &facts->defenses[i]);
    }
    buffer_add_text(out, facts->defense_count ? "]}\n" : "}\n");
    return !writer->has_failed;
}
