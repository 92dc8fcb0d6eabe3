#include "engine/chess/formats/books.h"
#include "engine/chess/formats/pgn_reader.h"
#include "engine/chess/formats/pgn_syntax.h"

#include <inttypes.h>

/* `name` is scratch space. */
static bool add_main_line(const PgnGame *game, const TextSource *source, const Rules *rules,
                          BookBuilder *builder, Buffer *name, Error *err) {
    Position start;
    if (!pgn_game_start(game, source, rules, &start, err)) return false;
    book_builder_begin(builder, &start, game->line_number);
    bool has_moves = false;
    for (size_t i = 0; i < game->token_count; i++) {
        const PgnToken *token = &game->tokens[i];
        if (token->kind != PGN_MOVE || token->depth) continue;
        has_moves = true;
        if (book_builder_play(builder, token->text, token->length, err)) continue;
        error_add_context(err, "game %" PRId64, game->number);
        text_source_locate(source, token->line_number, err);
        return false;
    }
    if (!has_moves && !pgn_game_tag(game, "FEN")) {
        book_builder_skip_empty(builder, game->line_number);
        return true;
    }
    name->length = 0;
    pgn_game_add_opening_name(game, name);
    const PgnTag *eco = pgn_game_tag(game, "ECO");
    if (book_builder_end(builder, buffer_text(name), eco ? eco->value : "", err)) return true;
    text_source_locate(source, game->line_number, err);
    return false;
}

static bool read_pgn(TextSource *source, const Rules *rules, BookBuilder *builder, Error *err) {
    PgnReader *reader = pgn_reader_new(source);
    Buffer name = {0};
    PgnGame game;
    ReadStatus status = READ_OK;
    do status = pgn_reader_next(reader, &game, err);
    while (status == READ_OK && add_main_line(&game, source, rules, builder, &name, err));
    buffer_free(&name);
    pgn_reader_free(reader);
    return status == READ_END;
}

/* A tag, or a legal first move: the number alone could be a list in some notes. */
bool pgn_recognises(const Rules *rules, const char *line) {
    const char *comment_end = *line == '{' ? strchr(line, '}') : NULL;
    if (comment_end) line = pgn_skip_spaces(comment_end + 1);
    PgnTagText tag;
    if (pgn_scan_tag(line, &tag)) return true;
    line = pgn_skip_spaces(line + pgn_scan_move_number(line));
    Position start;
    rules->start(&start);
    Move move = 0;
    Error ignored;
    size_t length = pgn_scan_word(line);
    return length && rules->parse_move(&start, line, length, &move, &ignored);
}

const BookFormat PGN_BOOK = {"PGN", pgn_recognises, read_pgn};
