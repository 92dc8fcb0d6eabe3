#include "base/memory.h"
#include "engine/chess/formats/books.h"
#include "engine/chess/formats/epd.h"
#include "engine/chess/formats/pgn_reader.h"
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

static bool add_token(PgnTree *tree, const PgnToken *token, Error *err) {
    Branch *branch = &tree->branches[token->depth];
    switch (token->kind) {
    case PGN_MOVE:
        attach_comment(tree, branch);
        branch->before = branch->after;
        branch->has_move = true;
        return line_merger_play(&tree->merger, &branch->after, token->text, token->length,
                                token->line_number, err);
    case PGN_VARIATION_START:
        attach_comment(tree, branch - 1);
        *branch = (Branch){.after = branch[-1].before,
                           .replaced = tree->merger.moves[branch[-1].before.ply_count]};
        break;
    case PGN_VARIATION_END:
        attach_comment(tree, branch);
        tree->comment.length = 0;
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

static void add_names(PgnTree *tree, const PgnGame *game) {
    const PgnTag *eco = pgn_game_tag(game, "ECO"), *study = pgn_game_tag(game, "StudyName");
    tree->name.length = 0;
    pgn_game_add_opening_name(game, &tree->name);
    line_merger_label(&tree->merger, &tree->branches[0].after, buffer_text(&tree->name),
                      eco ? eco->value : NULL);
    if (study && game->number == 1)
        tree_builder_describe(tree->merger.builder, NULL, study->value, NULL, NULL);
}

static bool add_game(PgnTree *tree, const PgnGame *game, Error *err) {
    Position start;
    if (!pgn_game_start(game, tree->source, tree->merger.rules, &start, err))
        return report_bad_fen(tree, game);
    tree->branches[0] = (Branch){.after = line_merger_begin(&tree->merger, &start)};
    tree->comment.length = 0;
    for (size_t i = 0; i < game->token_count; i++) {
        if (add_token(tree, &game->tokens[i], err)) continue;
        text_source_locate(tree->source, game->tokens[i].line_number, err);
        return false;
    }
    attach_comment(tree, &tree->branches[0]);
    add_names(tree, game);
    return true;
}

static bool read_pgn_tree(TextSource *source, const Rules *rules, TreeBuilder *builder,
                          Findings *findings, Error *err) {
    PgnTree *tree = memory_new(1, sizeof *tree);
    tree->source = source;
    tree->merger = (LineMerger){.rules = rules, .builder = builder, .findings = findings};
    PgnReader *reader = pgn_reader_new(source);
    PgnGame game;
    ReadStatus status = READ_OK;
    do status = pgn_reader_next(reader, &game, err);
    while (status == READ_OK && add_game(tree, &game, err));
    pgn_reader_free(reader);
    buffer_free(&tree->name);
    buffer_free(&tree->comment);
    free(tree);
    return status == READ_END;
}

const TreeFormat TREE_PGN = {"pgn", pgn_recognises, read_pgn_tree};
