/* Strings end in NUL; numbers take seven bits a byte, lowest first.
 *
 *   tree:    version, lines, defense count, defenses
 *   defense: id, name, moves, profile, lead plies, lines
 *   lines:   id, name, eco, description, colour (0 for none, else 1 + Color), place count,
 *            origin count, origins (place, position), root count, roots,
 *            and each place in the order of tree_walk_places
 *   place:   name, eco, move count, moves
 *   move:    text, the weight's bits with their bytes reversed, 2 * place + (1 if it is the first
 *            move to reach it)
 */
#include "engine/trees/tree_pack.h"

#include "base/memory.h"
#include "engine/trees/tree_layout.h"
#include "engine/trees/tree_walk.h"

#include <float.h>

enum { PACK_VERSION = 1 };

static void put_text(Buffer *out, const char *text) { buffer_add(out, text, strlen(text) + 1); }

static void put_number(Buffer *out, uint64_t number) {
    for (; number >= 0x80; number >>= 7) buffer_add_char(out, (char)(number | 0x80));
    buffer_add_char(out, (char)number);
}

typedef struct {
    const Tree *tree;
    Buffer *out;
} Packing;

static bool pack_place(void *context, Place place, const Position *position) {
    const Tree *tree = ((Packing *)context)->tree;
    Buffer *out = ((Packing *)context)->out;
    const TreeLabel label = tree_label(tree, place);
    const TreeMoves known = tree_moves(tree, place);
    put_text(out, label.name);
    put_text(out, label.eco);
    put_number(out, (uint64_t)known.count);
    for (int i = 0; i < known.count; i++) {
        const TreeMove *move = &known.moves[i];
        char text[MOVE_TEXT_SIZE];
        tree->facts.rules->format_move(position, move->move, text);
        put_text(out, text);
        /* Most weights are small whole numbers, whose low bytes are zero. */
        uint64_t bits = 0;
        memcpy(&bits, &move->weight, sizeof bits);
        put_number(out, __builtin_bswap64(bits));
        put_number(out, 2 * (uint64_t)move->to + tree_move_is_first(tree, place, move));
    }
    return true;
}

static void pack_lines(const Tree *tree, Buffer *out) {
    const TreeFacts *facts = &tree->facts;
    put_text(out, facts->id);
    put_text(out, facts->name);
    put_text(out, facts->eco);
    put_text(out, facts->description);
    put_number(out, facts->has_color ? 1 + (uint64_t)facts->color : 0);
    put_number(out, (uint64_t)facts->place_count);
    put_number(out, tree->origin_count);
    for (size_t i = 0; i < tree->origin_count; i++) {
        char text[POSITION_TEXT_SIZE];
        facts->rules->format_position(&tree->origins[i].position, text);
        put_number(out, (uint64_t)tree->origins[i].place);
        put_text(out, text);
    }
    put_number(out, (uint64_t)facts->root_count);
    for (int i = 0; i < facts->root_count; i++) put_number(out, (uint64_t)facts->roots[i]);
    tree_walk_places(tree, pack_place, &(Packing){tree, out});
}

void tree_pack(const Tree *tree, Buffer *out) {
    put_number(out, PACK_VERSION);
    pack_lines(tree, out);
    put_number(out, (uint64_t)tree->facts.defense_count);
    for (int i = 0; i < tree->facts.defense_count; i++) {
        const Defense *defense = &tree->defenses[i];
        put_text(out, defense->id);
        put_text(out, defense->name);
        put_text(out, defense->moves);
        put_text(out, defense->profile);
        put_number(out, (uint64_t)defense->lead_plies);
        pack_lines(defense->lines, out);
    }
}

/* Once it has failed it gives only zeros and empty strings, so checks can wait. */
typedef struct {
    const char *at, *end;
    bool failed;
} Cursor;

static bool expect(Cursor *cursor, bool condition) {
    if (!condition) cursor->failed = true;
    return !cursor->failed;
}

static const char *take_text(Cursor *cursor) {
    const char *text = cursor->at;
    if (!expect(cursor, text < cursor->end)) return "";
    const char *nul = memchr(text, 0, (size_t)(cursor->end - text));
    if (!expect(cursor, nul)) return "";
    cursor->at = nul + 1;
    return text;
}

static uint64_t take_number(Cursor *cursor, uint64_t max) {
    uint64_t number = 0;
    for (int shift = 0; expect(cursor, shift < 64 && cursor->at < cursor->end); shift += 7) {
        unsigned char byte = (unsigned char)*cursor->at++;
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) return expect(cursor, number <= max) ? number : 0;
    }
    return 0;
}

/* Of things that each take a byte or more, so that a false count cannot claim much memory. */
static int take_count(Cursor *cursor) {
    size_t left = (size_t)(cursor->end - cursor->at);
    return (int)take_number(cursor, left < INT32_MAX ? left : INT32_MAX);
}

typedef enum { UNSEEN, KEY_KNOWN, REACHED } Progress;

typedef struct {
    Cursor *cursor;
    Tree *tree;
    uint8_t *progress; /* By place. */
    size_t move_count, move_capacity;
} Unpacking;

static bool is_place(const Unpacking *unpacking, uint64_t number) {
    return expect(unpacking->cursor, number < (uint64_t)unpacking->tree->facts.place_count);
}

/* Every way to a place must give the same position, and only one may be the first. */
static bool arrive(Unpacking *unpacking, Place place, const Position *position, Progress progress) {
    PlaceRecord *record = &unpacking->tree->places[place];
    uint64_t key = unpacking->tree->facts.rules->key(position);
    uint8_t *known = &unpacking->progress[place];
    expect(unpacking->cursor, *known == UNSEEN || record->key == key);
    expect(unpacking->cursor, *known != REACHED || progress != REACHED);
    record->key = key;
    if (*known < progress) *known = (uint8_t)progress;
    return !unpacking->cursor->failed;
}

static bool unpack_move(Unpacking *unpacking, Place from, Position position) {
    Cursor *cursor = unpacking->cursor;
    Tree *tree = unpacking->tree;
    TreeMove move = {.commentary = "", .hint = ""};
    const char *text = take_text(cursor);
    uint64_t bits = __builtin_bswap64(take_number(cursor, UINT64_MAX));
    memcpy(&move.weight, &bits, sizeof bits);
    uint64_t link = take_number(cursor, UINT64_MAX);
    Error ignored;
    if (!is_place(unpacking, link / 2) ||
        !expect(cursor, move.weight >= 0 && move.weight <= DBL_MAX / MOVES_MAX) ||
        !expect(cursor, tree->facts.rules->parse_move(&position, text, strlen(text), &move.move,
                                                      &ignored)) ||
        !expect(cursor, !tree_find_move(tree, from, move.move)))
        return false;
    move.to = (Place)(link / 2);
    tree->facts.rules->play(&position, move.move);
    if (!arrive(unpacking, move.to, &position, link % 2 ? REACHED : KEY_KNOWN)) return false;
    if (link % 2) {
        PlaceRecord *to = &tree->places[move.to];
        to->parent = from;
        to->arrival = move.move;
        to->depth = (uint16_t)(tree->places[from].depth + 1);
        expect(cursor, move.to > from && to->depth <= TREE_PLIES_MAX);
    }
    tree->moves = memory_reserve(tree->moves, &unpacking->move_capacity, unpacking->move_count + 1,
                                 sizeof move);
    tree->moves[unpacking->move_count++] = move;
    tree->places[from].move_count++;
    return expect(cursor, unpacking->move_count <= TREE_MOVES_MAX);
}

static bool unpack_place(void *context, Place place, const Position *position) {
    Unpacking *unpacking = context;
    const char *name = take_text(unpacking->cursor);
    tree_set_label(unpacking->tree, place, name, take_text(unpacking->cursor));
    unpacking->tree->places[place].first_move = (uint32_t)unpacking->move_count;
    for (uint64_t left = take_number(unpacking->cursor, MOVES_MAX); left > 0; left--)
        if (!unpack_move(unpacking, place, *position)) return false;
    return !unpacking->cursor->failed;
}

static void unpack_origins(Unpacking *unpacking) {
    Cursor *cursor = unpacking->cursor;
    Tree *tree = unpacking->tree;
    uint64_t lowest = 0;
    for (int left = take_count(cursor); left > 0; left--) {
        uint64_t place = take_number(cursor, UINT64_MAX);
        const char *text = take_text(cursor);
        Position position;
        Error ignored;
        if (!is_place(unpacking, place) || !expect(cursor, place >= lowest) ||
            !expect(cursor,
                    tree->facts.rules->parse_position(text, strlen(text), &position, &ignored)))
            return;
        arrive(unpacking, (Place)place, &position, REACHED);
        tree->places[place].parent = PLACE_NONE;
        tree_append_origin(tree, (Place)place, &position);
        lowest = place + 1;
    }
}

static void unpack_roots(Unpacking *unpacking) {
    for (int left = take_count(unpacking->cursor); left > 0; left--) {
        uint64_t place = take_number(unpacking->cursor, UINT64_MAX);
        if (!is_place(unpacking, place) ||
            !expect(unpacking->cursor, !unpacking->tree->places[place].is_root))
            return;
        tree_append_root(unpacking->tree, (Place)place);
    }
}

static void index_places(Unpacking *unpacking) {
    Tree *tree = unpacking->tree;
    for (Place place = 0; place < tree->facts.place_count; place++) {
        if (!expect(unpacking->cursor, unpacking->progress[place] == REACHED &&
                                           tree_find(tree, tree->places[place].key) == PLACE_NONE))
            return;
        tree_index_place(tree, place);
    }
}

/* Gives a tree to free even if the cursor fails. */
static Tree *unpack_lines(Cursor *cursor, const Rules *rules) {
    Tree *tree = tree_new(rules);
    TreeFacts *facts = &tree->facts;
    facts->id = tree_keep_text(tree, take_text(cursor));
    facts->name = tree_keep_text(tree, take_text(cursor));
    facts->eco = tree_keep_text(tree, take_text(cursor));
    facts->description = tree_keep_text(tree, take_text(cursor));
    expect(cursor, *facts->id && *facts->name);
    uint64_t color = take_number(cursor, 2);
    facts->has_color = color > 0;
    if (color) facts->color = (Color)(color - 1);
    facts->place_count = take_count(cursor);
    size_t room = (size_t)facts->place_count + 1;
    tree->places = memory_new(room, sizeof *tree->places);
    Unpacking unpacking = {.cursor = cursor, .tree = tree, .progress = memory_new(room, 1)};
    unpack_origins(&unpacking);
    unpack_roots(&unpacking);
    if (!cursor->failed && tree_walk_places(tree, unpack_place, &unpacking))
        index_places(&unpacking);
    free(unpacking.progress);
    return tree;
}

static void unpack_defense(Cursor *cursor, Tree *tree) {
    Defense defense = {.id = take_text(cursor)};
    defense.name = take_text(cursor);
    defense.moves = take_text(cursor);
    defense.profile = take_text(cursor);
    defense.lead_plies = (int)take_number(cursor, GAME_PLIES_MAX);
    defense.lines = unpack_lines(cursor, tree->facts.rules);
    expect(cursor, defense.lines->facts.place_count > 0);
    tree_append_defense(tree, &defense);
}

Tree *tree_unpack(const char **bytes, const char *end, const Rules *rules, Error *err) {
    Cursor cursor = {*bytes, end, false};
    expect(&cursor, take_number(&cursor, PACK_VERSION) == PACK_VERSION);
    Tree *tree = unpack_lines(&cursor, rules);
    for (int left = take_count(&cursor); left > 0 && !cursor.failed; left--)
        unpack_defense(&cursor, tree);
    if (cursor.failed) {
        error_set(err, ERROR_FAILED, "a stored tree is damaged, or is from a later version");
        tree_free(tree);
        return NULL;
    }
    *bytes = cursor.at;
    return tree;
}
