#include "base/memory.h"
#include "base/text.h"
#include "engine/chess/formats/books.h"
#include "engine/chess/formats/epd.h"
#include "engine/chess/formats/pgn_reader.h"
#include "engine/chess/formats/pgn_tree_extras.h"
#include "engine/chess/formats/pgn_tree_write.h"
#include "engine/chess/formats/trees.h"
#include "engine/trees/line_merger.h"

#include <ctype.h>

/* The main line, or a variation that is open. */
typedef struct {
    LinePoint before, after; /* Its last move, which a variation replaces. */
    bool has_move;
    Move replaced; /* By this variation, in the line above. */
} Branch;

typedef struct {
    TextSource *source;
    LineMerger merger;
    Branch branches[PGN_DEPTH_MAX + 1];
    Buffer comment; /* Not yet given to a move. */
    Buffer name;
    PgnCommands commands;
    PgnParts parts;
} PgnTree;

/* Adds the words alone: [%cal Gg1f3] and its like are orders to a viewer. */
static void add_comment(Buffer *out, const char *text) {
    bool gap = true;
    while (*text) {
        if (text[0] == '[' && text[1] == '%') {
            text += strcspn(text, "]");
            text += *text == ']';
            gap = true;
        } else if (isspace((unsigned char)*text)) {
            text++;
            gap = true;
        } else {
            if (gap && out->length) buffer_add_char(out, ' ');
            buffer_add_char(out, *text++);
            gap = false;
        }
    }
}

/* A comment that comes before a line's first move waits for that move. */
static void attach_comment(PgnTree *tree, const Branch *branch) {
    if (!branch->has_move || !tree->comment.length) return;
    line_merger_comment(&tree->merger, &branch->before, &branch->after,
                        buffer_text(&tree->comment));
    tree->comment.length = 0;
}

static double read_weight(PgnTree *tree, const PgnToken *token) {
    Buffer *text = &tree->commands.weight;
    double weight = 1;
    if (!text->length || (text_to_real(buffer_text(text), &weight) && weight >= 0)) return weight;
    findings_add(tree->merger.findings, FINDING_BAD_WEIGHTS, (long)token->line_number, token->text,
                 "the weight is \"%.40s\"; use a number, 0 or more", buffer_text(text));
    return 1;
}

static bool add_move(PgnTree *tree, const PgnGame *game, size_t index, LinePoint *point,
                     Error *err) {
    const PgnToken *token = &game->tokens[index];
    PgnCommands *commands = &tree->commands;
    pgn_commands_read(commands, game, index + 1);
    NewMove move = {.weight = read_weight(tree, token), .hint = buffer_text(&commands->hint)};
    if (!line_merger_play_weighed(&tree->merger, point, token->text, token->length, move,
                                  token->line_number, err))
        return false;
    if (commands->opening.length || commands->eco.length)
        line_merger_end(&tree->merger, point, buffer_text(&commands->opening),
                        buffer_text(&commands->eco));
    return true;
}

static bool add_token(PgnTree *tree, const PgnGame *game, size_t index, Error *err) {
    const PgnToken *token = &game->tokens[index];
    Branch *branch = &tree->branches[token->depth];
    switch (token->kind) {
    case PGN_MOVE:
        attach_comment(tree, branch);
        branch->before = branch->after;
        branch->has_move = true;
        return add_move(tree, game, index, &branch->after, err);
    case PGN_VARIATION_START:
        attach_comment(tree, branch - 1);
        *branch = (Branch){.after = branch[-1].before,
                           .replaced = tree->merger.moves[branch[-1].before.ply_count]};
        break;
    case PGN_VARIATION_END:
        attach_comment(tree, branch);
        tree->comment.length = 0;
        if (branch->has_move) line_merger_end(&tree->merger, &branch->after, NULL, NULL);
        tree->merger.moves[branch[-1].before.ply_count] = branch->replaced;
        break;
    case PGN_COMMENT: add_comment(&tree->comment, token->text); break;
    case PGN_NAG:
    case PGN_RESULT: break;
    }
    return true;
}

/* A faulty FEN costs only its own game, unlike a file for another variant. */
static bool report_bad_fen(PgnTree *tree, const PgnGame *game) {
    const Rules *rules = tree->merger.rules;
    const PgnTag *fen = pgn_game_tag(game, "FEN");
    Position start;
    Error cause;
    if (!fen || strcmp(pgn_game_variant(game), rules->name) != 0 ||
        epd_parse(fen->value, rules, &start, NULL, &cause))
        return false;
    findings_add(tree->merger.findings, FINDING_WRONG_FEN, (long)fen->line_number, "",
                 "FEN tag: %s", cause.text);
    return true;
}

static void end_main_line(PgnTree *tree, const PgnGame *game) {
    const PgnTag *eco = pgn_game_tag(game, "ECO"), *study = pgn_game_tag(game, "StudyName");
    tree->name.length = 0;
    pgn_game_add_opening_name(game, &tree->name);
    line_merger_end(&tree->merger, &tree->branches[0].after, buffer_text(&tree->name),
                    eco ? eco->value : NULL);
    if (study && game->number == 1)
        tree_builder_describe(tree->merger.builder, NULL, study->value, NULL, NULL);
}

static void label_start(PgnTree *tree, const PgnGame *game, const Position *start) {
    PgnCommands *commands = &tree->commands;
    pgn_commands_read(commands, game, 0);
    if (commands->opening.length || commands->eco.length)
        tree_builder_label(tree->merger.builder, tree_builder_add_root(tree->merger.builder, start),
                           buffer_text(&commands->opening), buffer_text(&commands->eco));
}

static bool add_game(PgnTree *tree, const PgnGame *game, Error *err) {
    Position start;
    if (!pgn_game_start(game, tree->source, tree->merger.rules, &start, err))
        return report_bad_fen(tree, game);
    tree->branches[0] = (Branch){.after = line_merger_begin(&tree->merger, &start)};
    tree->comment.length = 0;
    size_t i = 0;
    for (; i < game->token_count && game->tokens[i].kind == PGN_COMMENT; i++)
        add_comment(&tree->comment, game->tokens[i].text);
    if (!pgn_parts_begin_game(&tree->parts, game, &start, &tree->comment, &tree->merger))
        return true;
    label_start(tree, game, &start);
    for (; i < game->token_count; i++) {
        if (add_token(tree, game, i, err)) continue;
        text_source_locate(tree->source, game->tokens[i].line_number, err);
        return false;
    }
    attach_comment(tree, &tree->branches[0]);
    end_main_line(tree, game);
    return true;
}

static bool read_pgn_tree(TextSource *source, const Rules *rules, TreeBuilder *builder,
                          Findings *findings, Error *err) {
    PgnTree *tree = memory_new(1, sizeof *tree);
    tree->source = source;
    tree->parts.main = builder;
    tree->parts.findings = findings;
    tree->merger = (LineMerger){.rules = rules, .builder = builder, .findings = findings};
    PgnReader *reader = pgn_reader_new(source);
    PgnGame game;
    ReadStatus status = READ_OK;
    do status = pgn_reader_next(reader, &game, err);
    while (status == READ_OK && add_game(tree, &game, err));
    pgn_reader_free(reader);
    pgn_parts_finish(&tree->parts);
    pgn_commands_clear(&tree->commands);
    buffer_free(&tree->name);
    buffer_free(&tree->comment);
    free(tree);
    return status == READ_END;
}

const TreeFormat TREE_PGN = {
    .name = "pgn", .recognises = pgn_recognises, .read = read_pgn_tree, .write = pgn_tree_write};
