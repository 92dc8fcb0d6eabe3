#include "engine/chess/formats/pgn_tree_write.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/chess/board.h"
#include "engine/chess/formats/pgn_reader.h"
#include "engine/trees/tree_walk.h"

enum {
    LINE_WIDTH = 79,
    /* A game is kept well within what a reader takes. The rest goes in further games. */
    GAME_MOVES_MAX = PGN_TOKENS_MAX / 8,
    GAME_SIZE_MAX = PGN_GAME_SIZE_MAX / 4,
    GAME_DEPTH_MAX = PGN_DEPTH_MAX / 4,
    TAG_VALUE_MAX = PGN_TAG_SIZE_MAX / 2,
};

typedef struct {
    TreeWriter *writer;
    const Defense *defense; /* NULL in the main tree. */
    Buffer word, comment;
    size_t column, game_size;
    int game_moves, depth;
    bool needs_number, opens_variation;
    Place *postponed;
    size_t postponed_count, postponed_capacity;
} Pgn;

static void add_word(Pgn *pgn, const char *word, size_t length) {
    Buffer *out = &pgn->writer->text;
    /* At the start of a line, % hides the line and [ passes for a tag, even in a comment. */
    bool wraps = pgn->column && pgn->column + 1 + length > LINE_WIDTH && !strchr("%[", *word);
    if (pgn->column) buffer_add_char(out, wraps ? '\n' : ' ');
    pgn->column = wraps || !pgn->column ? length : pgn->column + 1 + length;
    pgn->game_size += length + 1;
    buffer_add(out, word, length);
}

/* `barred` would end the comment or the command early. */
static void add_comment_text(Buffer *comment, const char *text, const char *barred) {
    for (; *text; text++) {
        if (strchr(barred, *text))
            buffer_add_char(comment, *text == '{' || *text == '[' ? '(' : ')');
        else
            buffer_add_char(comment, *text);
        if (text[0] == '[' && text[1] == '%') buffer_add_char(comment, ' ');
    }
}

static void add_command(Buffer *comment, const char *name, const char *value) {
    if (!*value) return;
    buffer_add_format(comment, "%s[%%%s ", comment->length ? " " : "", name);
    add_comment_text(comment, value, "{}[]");
    buffer_add_char(comment, ']');
}

static void add_label(Buffer *comment, const Tree *tree, Place place) {
    TreeLabel label = tree_label(tree, place);
    add_command(comment, "eco", label.eco);
    add_command(comment, "opening", label.name);
}

/* Writes the commands gathered in `pgn->comment`, and then the text. */
static void add_comment(Pgn *pgn, const char *text) {
    Buffer *comment = &pgn->comment, *whole = &pgn->word;
    if (*text && comment->length) buffer_add_char(comment, ' ');
    add_comment_text(comment, text, "{}");
    if (!comment->length) return;
    whole->length = 0;
    buffer_add_format(whole, "{%s}", buffer_text(comment));
    for (const char *word = buffer_text(whole); *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        add_word(pgn, word, length);
        word += length;
    }
    comment->length = 0;
    pgn->needs_number = true;
}

static TreeSpot add_bare_move(Pgn *pgn, const TreeSpot *spot, const TreeMove *move) {
    char text[MOVE_TEXT_SIZE];
    TreeSpot after = tree_spot_after(spot, move, text);
    Buffer *word = &pgn->word;
    word->length = 0;
    if (pgn->opens_variation) buffer_add_char(word, '(');
    if (pgn->needs_number || pgn->opens_variation ||
        board_mover(board_view(&spot->position)) == COLOR_WHITE) {
        tree_spot_add_number(spot, word);
        buffer_add_char(word, ' ');
    }
    buffer_add_text(word, text);
    add_word(pgn, word->data, word->length);
    pgn->needs_number = pgn->opens_variation = false;
    pgn->game_moves++;
    return after;
}

/* Without weights, the moves of a position are equally likely. */
static bool needs_weights(TreeMoves known) {
    for (int i = 0; i < known.count; i++)
        if (known.moves[i].weight <= 0 || known.moves[i].weight != known.moves[0].weight)
            return true;
    return false;
}

static TreeSpot add_move(Pgn *pgn, const TreeSpot *spot, const TreeMove *move, bool is_weighed) {
    TreeSpot after = add_bare_move(pgn, spot, move);
    char weight[WEIGHT_TEXT_SIZE] = "";
    if (is_weighed) tree_weight_format(move->weight, weight);
    add_command(&pgn->comment, "weight", weight);
    if (tree_move_is_first(spot->tree, spot->place, move))
        add_label(&pgn->comment, spot->tree, move->to);
    add_command(&pgn->comment, "hint", move->hint);
    add_comment(pgn, move->commentary);
    tree_writer_drain(pgn->writer);
    return after;
}

static bool game_is_full(const Pgn *pgn) {
    return pgn->game_moves > GAME_MOVES_MAX || pgn->game_size > GAME_SIZE_MAX ||
           pgn->depth > GAME_DEPTH_MAX;
}

static void postpone(Pgn *pgn, Place place) {
    pgn->postponed = memory_reserve(pgn->postponed, &pgn->postponed_capacity,
                                    pgn->postponed_count + 1, sizeof place);
    pgn->postponed[pgn->postponed_count++] = place;
}

static void add_line(Pgn *pgn, TreeSpot spot) {
    for (bool goes_on = true; goes_on && !pgn->writer->has_failed;) {
        TreeMoves known = tree_moves(spot.tree, spot.place);
        if (!known.count) return;
        if (game_is_full(pgn)) {
            postpone(pgn, spot.place);
            return;
        }
        bool is_weighed = needs_weights(known);
        TreeSpot next = add_move(pgn, &spot, known.moves, is_weighed);
        for (const TreeMove *move = known.moves + 1; move < known.moves + known.count; move++) {
            pgn->opens_variation = true;
            pgn->depth++;
            TreeSpot after = add_move(pgn, &spot, move, is_weighed);
            if (tree_move_is_first(spot.tree, spot.place, move)) add_line(pgn, after);
            pgn->depth--;
            buffer_add_char(&pgn->writer->text, ')');
            pgn->column++;
            pgn->needs_number = true;
        }
        goes_on = tree_move_is_first(spot.tree, spot.place, known.moves);
        spot = next;
    }
}

static void add_tag(Pgn *pgn, const char *name, const char *value) {
    Buffer *out = &pgn->writer->text;
    size_t length = text_fitting_length(value, TAG_VALUE_MAX);
    if (!length) return;
    buffer_add_format(out, "[%s \"", name);
    for (size_t i = 0; i < length; i++) {
        if (value[i] == '"' || value[i] == '\\') buffer_add_char(out, '\\');
        buffer_add_char(out, value[i]);
    }
    buffer_add_text(out, "\"]\n");
}

static void add_start_tags(Pgn *pgn, const Position *start) {
    const Rules *rules = pgn->writer->facts.rules;
    Position usual;
    char fen[POSITION_TEXT_SIZE], usual_fen[POSITION_TEXT_SIZE];
    rules->start(&usual);
    rules->format_position(&usual, usual_fen);
    rules->format_position(start, fen);
    bool is_chess960 = board_view(start)->variant == VARIANT_CHESS960;
    if (is_chess960) add_tag(pgn, "Variant", "Chess960");
    if (!is_chess960 && strcmp(fen, usual_fen) == 0) return;
    add_tag(pgn, "SetUp", "1");
    add_tag(pgn, "FEN", fen);
}

static void add_own_tags(Pgn *pgn) {
    const TreeFacts *facts = &pgn->writer->facts;
    add_tag(pgn, "TreeId", facts->id);
    add_tag(pgn, "TreeName", facts->name);
    add_tag(pgn, "TreeECO", facts->eco);
    if (facts->has_color) add_tag(pgn, "Learner", COLOR_NAMES[facts->color]);
    if (!pgn->defense) return;
    add_tag(pgn, "DefenseId", pgn->defense->id);
    add_tag(pgn, "DefenseName", pgn->defense->name);
    add_tag(pgn, "DefenseMoves", pgn->defense->moves);
    char *plies = memory_format("%d", pgn->defense->lead_plies);
    add_tag(pgn, "DefenseAfter", plies);
    free(plies);
}

static void begin_game(Pgn *pgn, const Position *start) {
    const char *name = pgn->writer->facts.name;
    char *event =
        pgn->defense ? memory_format("%s: %s", name, pgn->defense->name) : memory_text(name);
    add_tag(pgn, "Event", event);
    free(event);
    buffer_add_text(&pgn->writer->text, "[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                                        "[White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n");
    add_start_tags(pgn, start);
    add_own_tags(pgn);
    buffer_add_char(&pgn->writer->text, '\n');
    pgn->column = pgn->game_size = 0;
    pgn->game_moves = 0;
    pgn->needs_number = true;
}

static void end_game(Pgn *pgn) {
    add_word(pgn, "*", 1);
    buffer_add_text(&pgn->writer->text, "\n\n");
}

/* A move that another game has given already: it adds nothing to the weight. */
static TreeSpot add_repeated_move(Pgn *pgn, const TreeSpot *spot, const TreeMove *move) {
    TreeSpot after = add_bare_move(pgn, spot, move);
    add_command(&pgn->comment, "weight", "0");
    add_comment(pgn, "");
    return after;
}

/* Begins a game, and repeats the line by which the place was first reached. */
static TreeSpot begin_game_towards(Pgn *pgn, const Tree *tree, Place place) {
    Place parent = tree_parent(tree, place);
    if (parent == PLACE_NONE) {
        TreeSpot origin = tree_spot_at(tree, place);
        begin_game(pgn, &origin.position);
        return origin;
    }
    TreeSpot spot = begin_game_towards(pgn, tree, parent);
    const TreeMove *move = tree_moves(tree, parent).moves;
    while (move->to != place) move++;
    return add_repeated_move(pgn, &spot, move);
}

static void add_root(Pgn *pgn, const Tree *tree, Place root, const char *preface) {
    TreeSpot spot = tree_spot_at(tree, root);
    begin_game(pgn, &spot.position);
    add_label(&pgn->comment, tree, root);
    add_comment(pgn, preface);
    /* A root that lies on another's line has its moves there. */
    if (tree_parent(tree, root) == PLACE_NONE)
        add_line(pgn, spot);
    else
        add_repeated_move(pgn, &spot, tree_moves(tree, root).moves);
    end_game(pgn);
    while (pgn->postponed_count && !pgn->writer->has_failed) {
        add_line(pgn, begin_game_towards(pgn, tree, pgn->postponed[--pgn->postponed_count]));
        end_game(pgn);
    }
}

bool pgn_tree_write(TreeWriter *writer) {
    const TreeFacts *facts = &writer->facts;
    Pgn pgn = {.writer = writer};
    for (int i = 0; i < facts->root_count; i++)
        add_root(&pgn, writer->tree, facts->roots[i], i ? "" : facts->description);
    for (int i = 0; i < facts->defense_count; i++) {
        pgn.defense = &facts->defenses[i];
        add_root(&pgn, pgn.defense->lines, 0, pgn.defense->profile);
    }
    buffer_free(&pgn.word);
    buffer_free(&pgn.comment);
    free(pgn.postponed);
    return true;
}
