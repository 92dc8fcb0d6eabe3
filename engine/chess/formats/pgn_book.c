#include "engine/chess/formats/books.h"
#include "engine/chess/formats/pgn_reader.h"
#include "engine/chess/formats/pgn_syntax.h"
#include "engine/openings/book_lanes.h"

#include <inttypes.h>

/* A record is this, the opening's name, its ECO code, and then each move of the main line: its line
 * number, its length and its text. */
typedef struct {
    Position start;
    int64_t game_number, line_number, move_count;
    bool has_position;
} RecordHead;

static bool is_main_move(const PgnToken *token) { return token->kind == PGN_MOVE && !token->depth; }

static bool add_record(const PgnGame *game, const TextSource *source, const Rules *rules,
                       Buffer *record, Error *err) {
    if (!record) return false;
    RecordHead head = {.game_number = game->number,
                       .line_number = game->line_number,
                       .has_position = pgn_game_tag(game, "FEN")};
    if (!pgn_game_start(game, source, rules, &head.start, err)) return false;
    for (size_t i = 0; i < game->token_count; i++)
        head.move_count += is_main_move(&game->tokens[i]);
    buffer_add(record, &head, sizeof head);
    pgn_game_add_opening_name(game, record);
    buffer_add_char(record, '\0');
    const PgnTag *eco = pgn_game_tag(game, "ECO");
    if (eco) buffer_add_text(record, eco->value);
    buffer_add_char(record, '\0');
    for (size_t i = 0; i < game->token_count; i++) {
        const PgnToken *token = &game->tokens[i];
        if (!is_main_move(token)) continue;
        book_lanes_add_number(record, token->line_number);
        book_lanes_add_number(record, (int64_t)token->length);
        buffer_add(record, token->text, token->length);
    }
    return true;
}

static bool play_record(const char **record, const Rules *rules, BookBuilder *builder,
                        int64_t *line_number, Error *err) {
    (void)rules;
    RecordHead head;
    memcpy(&head, *record, sizeof head);
    *record += sizeof head;
    const char *name = book_lanes_take_text(record);
    const char *eco = book_lanes_take_text(record);
    if (!head.move_count && !head.has_position) {
        book_builder_skip_empty(builder, head.line_number);
        return true;
    }
    book_builder_begin(builder, &head.start, head.line_number);
    for (int64_t i = 0; i < head.move_count; i++) {
        *line_number = book_lanes_take_number(record);
        size_t length = (size_t)book_lanes_take_number(record);
        if (!book_builder_play(builder, *record, length, err))
            return error_context(err, "game %" PRId64, head.game_number);
        *record += length;
    }
    *line_number = head.line_number;
    return book_builder_end(builder, name, eco, err);
}

static bool read_pgn(TextSource *source, const Rules *rules, BookBuilder *builder, Error *err) {
    PgnReader *reader = pgn_reader_new(source);
    BookLanes *lanes = book_lanes_new(source, rules, builder, play_record);
    PgnGame game;
    ReadStatus status = READ_OK;
    do status = pgn_reader_next(reader, &game, err);
    while (status == READ_OK && add_record(&game, source, rules, book_lanes_next(lanes), err));
    pgn_reader_free(reader);
    return book_lanes_finish(lanes, err) && status == READ_END;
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
