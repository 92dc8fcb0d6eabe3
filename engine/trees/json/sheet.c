#include "engine/trees/json/sheet.h"

#include "base/memory.h"
#include "engine/trees/json/tokens.h"
#include "engine/trees/tree.h"

#include <strings.h>

/* A ply is an object in a list; the rest is for defenses and for fields that are not ours. */
enum { DEPTH_MAX = 2 * TREE_PLIES_MAX + 32, ITEMS_MAX = 4 * TREE_POSITIONS_MAX };

typedef enum {
    IN_UNKNOWN,
    IN_FILE,
    IN_TREE,
    IN_DEFENSE,
    IN_NODE,
    IN_ROOT,
    IN_ROOTS,
    IN_DEFENSES,
    IN_CHILDREN,
    IN_ITEMS
} Scope;

typedef enum { AS_TEXT, AS_POSITION, AS_ITEMS, AS_LINE, AS_CHILDREN, AS_DEFENSES, AS_ROOTS } Shape;

typedef struct {
    const char *key;
    Shape shape;
    bool of_node; /* Else of the part. */
    size_t offset;
    const char *mistyped; /* NULL for a field that the tree can do without. */
} Field;

#define OF_NODE(member) true, offsetof(SheetNode, member)
#define OF_PART(member) false, offsetof(SheetPart, member)

static const Field NODE_FIELDS[] = {
    {"san", AS_TEXT, OF_NODE(move), NULL},
    {"fen", AS_POSITION, OF_NODE(position), "\"fen\" is not a string; write one, or remove it"},
    {"commentary", AS_TEXT, OF_NODE(commentary), NULL},
    {"children", AS_CHILDREN, OF_NODE(first_child),
     "\"children\" is not a list of nodes; write [{\"san\": ...}]"},
    {"engineResponses", AS_ITEMS, OF_NODE(responses),
     "\"engineResponses\" is not a list; put the moves between [ and ]"},
    {"responseWeights", AS_ITEMS, OF_NODE(weights),
     "\"responseWeights\" is not a list; put the numbers between [ and ]"},
    {"playerResponseHint", AS_TEXT, OF_NODE(hint), NULL},
    {"openingName", AS_TEXT, OF_NODE(opening_name), NULL},
    {"openingEco", AS_TEXT, OF_NODE(opening_eco), NULL},
    {0}};

static const Field TREE_FIELDS[] = {
    {"id", AS_TEXT, OF_PART(id), NULL},
    {"name", AS_TEXT, OF_PART(name), NULL},
    {"color", AS_TEXT, OF_PART(color), NULL},
    {"eco", AS_TEXT, OF_PART(eco), NULL},
    {"description", AS_TEXT, OF_PART(description), NULL},
    {"defenses", AS_DEFENSES, OF_NODE(line),
     "\"defenses\" is not a list of defenses; write [{\"id\": ...}]"},
    {"moreRoots", AS_ROOTS, OF_NODE(next_sibling),
     "\"moreRoots\" is not a list of roots; write [{\"rootFen\": ...}]"},
    {0}};

/* Of the tree itself, and of each entry of its "moreRoots". */
static const Field ROOT_FIELDS[] = {
    {"rootFen", AS_POSITION, OF_NODE(position),
     "\"rootFen\" is not a string; write one, or remove it"},
    {"rootResponses", AS_ITEMS, OF_NODE(responses),
     "\"rootResponses\" is not a list; put the moves between [ and ]"},
    {"rootWeights", AS_ITEMS, OF_NODE(weights),
     "\"rootWeights\" is not a list; put the numbers between [ and ]"},
    {"moves", AS_CHILDREN, OF_NODE(first_child),
     "\"moves\" is not a list of nodes; write [{\"san\": ...}]"},
    {"openingName", AS_TEXT, OF_NODE(opening_name), NULL},
    {"openingEco", AS_TEXT, OF_NODE(opening_eco), NULL},
    {0}};

static const Field DEFENSE_FIELDS[] = {
    {"id", AS_TEXT, OF_PART(id), NULL},
    {"name", AS_TEXT, OF_PART(name), NULL},
    {"moves", AS_TEXT, OF_PART(moves), NULL},
    {"profile", AS_TEXT, OF_PART(profile), NULL},
    {"from", AS_LINE, OF_PART(from), "\"from\" is not a line; write the moves in a string"},
    {"tree", AS_CHILDREN, OF_NODE(first_child),
     "\"tree\" is not a list of nodes; write [{\"san\": ...}]"},
    {0}};

/* An object or a list that has not ended yet. A list has the node and field that it belongs to. */
typedef struct {
    Scope scope;
    const Field *field; /* NULL after an unknown key. */
    uint32_t part;
    uint32_t node;
    uint32_t last_child;
} Frame;

typedef struct {
    Sheet *sheet;
    int depth;
    Frame frames[DEPTH_MAX + 1];
} Parser;

static const Field *find_field(Scope scope, const JsonToken *key) {
    const Field *field = scope == IN_NODE      ? NODE_FIELDS
                         : scope == IN_ROOT    ? ROOT_FIELDS
                         : scope == IN_TREE    ? TREE_FIELDS
                         : scope == IN_DEFENSE ? DEFENSE_FIELDS
                                               : NULL;
    for (; field && field->key; field++)
        if (strlen(field->key) == key->length &&
            strncasecmp(field->key, key->text, key->length) == 0)
            return field;
    return scope == IN_TREE ? find_field(IN_ROOT, key) : NULL;
}

/* It moves when a node or a part is added. */
static void *member_of(const Sheet *sheet, const Frame *frame) {
    char *record = frame->field->of_node ? (char *)&sheet->nodes[frame->node]
                                         : (char *)&sheet->parts[frame->part];
    return record + frame->field->offset;
}

static bool is_blank(char c) { return (unsigned char)c <= ' '; }

static SheetText add_text(Sheet *sheet, const JsonToken *token) {
    const char *text = token->text;
    size_t length = token->length;
    while (length && is_blank(text[length - 1])) length--;
    while (length && is_blank(*text)) text++, length--;
    SheetText added = {(uint32_t)sheet->text.length, token->line};
    char *out = buffer_reserve(&sheet->text, length + 1);
    for (size_t i = 0; i < length; i++) out[i] = (char)(is_blank(text[i]) ? ' ' : text[i]);
    out[length] = '\0';
    sheet->text.length += length + 1;
    return added;
}

static void add_item(Sheet *sheet, SheetList *list, const JsonToken *token) {
    sheet->items = memory_reserve(sheet->items, &sheet->item_capacity, sheet->item_count + 1,
                                  sizeof *sheet->items);
    if (!list->count++) list->first = (uint32_t)sheet->item_count;
    sheet->items[sheet->item_count++] = add_text(sheet, token);
}

static uint32_t add_node(Sheet *sheet, uint32_t line) {
    sheet->nodes = memory_reserve(sheet->nodes, &sheet->node_capacity, sheet->node_count + 1,
                                  sizeof *sheet->nodes);
    sheet->nodes[sheet->node_count] = (SheetNode){.line = line};
    return (uint32_t)sheet->node_count++;
}

static Frame open_part(Sheet *sheet, Scope scope, uint32_t line) {
    sheet->parts = memory_reserve(sheet->parts, &sheet->part_capacity, sheet->part_count + 1,
                                  sizeof *sheet->parts);
    uint32_t root = add_node(sheet, line);
    sheet->nodes[root].is_root = true;
    sheet->parts[sheet->part_count] = (SheetPart){.root = root};
    return (Frame){.scope = scope, .part = (uint32_t)sheet->part_count++, .node = root};
}

static Frame open_child(Sheet *sheet, Frame *list, uint32_t line) {
    uint32_t child = add_node(sheet, line);
    if (list->last_child)
        sheet->nodes[list->last_child].next_sibling = child;
    else
        sheet->nodes[list->node].first_child = child;
    list->last_child = child;
    return (Frame){.scope = list->scope == IN_ROOTS ? IN_ROOT : IN_NODE, .node = child};
}

static Frame pass_over(Sheet *sheet, const Frame *frame, const JsonToken *token) {
    SheetNode *node = &sheet->nodes[frame->node];
    if (token->kind != JSON_TOKEN_NULL && !node->mistyped) node->mistyped = frame->field->mistyped;
    return (Frame){.scope = IN_UNKNOWN};
}

static Frame take_field(Sheet *sheet, const Frame *frame, const JsonToken *token) {
    Shape shape = frame->field->shape;
    void *member = member_of(sheet, frame);
    bool is_string = token->kind == JSON_TOKEN_STRING;
    Frame list = *frame;
    list.scope = shape == AS_CHILDREN ? IN_CHILDREN : shape == AS_DEFENSES ? IN_DEFENSES : IN_ITEMS;
    if (shape == AS_ROOTS) {
        list.scope = IN_ROOTS;
        list.last_child = frame->node;
    }
    if (shape == AS_ITEMS || shape == AS_LINE) *(SheetList *)member = (SheetList){0};
    if (token->kind == JSON_TOKEN_LIST && shape != AS_TEXT && shape != AS_POSITION) return list;

    if (shape == AS_TEXT && (is_string || token->kind == JSON_TOKEN_NUMBER)) {
        *(SheetText *)member = add_text(sheet, token);
    } else if (shape == AS_POSITION && is_string) {
        *(SheetText *)member = add_text(sheet, token);
        sheet->nodes[frame->node].position_string_number = token->string_number;
    } else if (shape == AS_LINE && is_string) {
        add_item(sheet, member, token);
    } else {
        return pass_over(sheet, frame, token);
    }
    return (Frame){.scope = IN_UNKNOWN};
}

/* Returns the frame for what is inside the value, should it be an object or a list. */
static Frame take_value(Sheet *sheet, Frame *frame, const JsonToken *token) {
    bool is_object = token->kind == JSON_TOKEN_OBJECT;
    switch (frame->scope) {
    case IN_FILE:
        if (is_object) return open_part(sheet, IN_TREE, token->line);
        break;
    case IN_DEFENSES:
        return is_object ? open_part(sheet, IN_DEFENSE, token->line)
                         : pass_over(sheet, frame, token);
    case IN_ROOTS:
    case IN_CHILDREN:
        return is_object ? open_child(sheet, frame, token->line) : pass_over(sheet, frame, token);
    case IN_ITEMS: add_item(sheet, member_of(sheet, frame), token); break;
    default:
        if (frame->field) return take_field(sheet, frame, token);
    }
    return (Frame){.scope = IN_UNKNOWN};
}

static bool check_size(const Sheet *sheet, Error *err) {
    if (sheet->part_count > TREE_DEFENSES_MAX + 1)
        return error_input(err, "more than %d defenses; split the tree", TREE_DEFENSES_MAX);
    if (sheet->node_count > TREE_POSITIONS_MAX)
        return error_input(err, "more than %d moves; split the tree", TREE_POSITIONS_MAX);
    if (sheet->item_count > ITEMS_MAX)
        return error_input(err, "more than %d responses and weights; split the tree", ITEMS_MAX);
    if (sheet->text.length > SHEET_TEXT_MAX)
        return error_input(err, "more than %d MiB of text; split the tree", SHEET_TEXT_MAX >> 20);
    return true;
}

static bool take_token(void *context, const JsonToken *token, Error *err) {
    Parser *parser = context;
    Frame *frame = &parser->frames[parser->depth];
    if (token->kind == JSON_TOKEN_KEY) {
        frame->field = find_field(frame->scope, token);
        return true;
    }
    if (token->kind == JSON_TOKEN_END) {
        parser->depth--;
        return true;
    }
    Frame inside = take_value(parser->sheet, frame, token);
    if (token->kind == JSON_TOKEN_OBJECT || token->kind == JSON_TOKEN_LIST) {
        if (parser->depth == DEPTH_MAX)
            return error_input(err, "the JSON is nested too deeply; keep a line to %d plies",
                               TREE_PLIES_MAX);
        parser->frames[++parser->depth] = inside;
    }
    return check_size(parser->sheet, err);
}

bool sheet_read(Sheet *sheet, TextSource *source, Error *err) {
    buffer_add_char(&sheet->text, '\0');
    add_node(sheet, 0);
    Parser *parser = memory_new(1, sizeof *parser);
    parser->sheet = sheet;
    parser->frames[0].scope = IN_FILE;
    bool read = json_tokens_read(source, take_token, parser, err);
    free(parser);
    if (!read || sheet->part_count) return read;
    error_set(err, ERROR_INPUT,
              "the JSON is not an object; write one tree, with id, name, color and moves");
    text_source_locate(source, 1, err);
    return false;
}

void sheet_clear(Sheet *sheet) {
    buffer_free(&sheet->text);
    free(sheet->items);
    free(sheet->nodes);
    free(sheet->parts);
    *sheet = (Sheet){0};
}
