#include "analytics/export/format.h"
#include "analytics/import/format.h"
#include "analytics/import/pgn_ending.h"
#include "analytics/import/pgn_note.h"
#include "analytics/import/pgn_tags.h"
#include "base/memory.h"
#include "engine/chess/formats/books.h"
#include "engine/chess/formats/pgn_reader.h"
#include "engine/game.h"

#include <inttypes.h>

/* What two games must share to be a pair, when nothing else shows that they had an opening. */
enum { SHARED_PLIES = 4 };

/* The game in hand. It is not a Game, because real ones go on where a referee would end them. */
typedef struct {
    Position position;
    size_t shared_length; /* Of the text of its first SHARED_PLIES. */
    bool has_notes;
    bool by_engines;
    bool has_doubtful_score;
} Line;

struct ImportReader {
    TextSource *source;
    PgnReader *pgn;
    Line line;
    Buffer moves, opening_name, tags, pair_key;
    char start_position[POSITION_TEXT_SIZE];
    char final_position[POSITION_TEXT_SIZE];
    uint64_t keys[GAME_PLIES_MAX + 1];
    PlyNote notes[GAME_PLIES_MAX];
};

static bool recognises(const char *line) {
    const Rules *chess = rules_find(CHESS_GAMES[0], &(Error){0});
    return PGN_BOOK.recognises(chess, line);
}

static ImportReader *open_reader(const ImportInput *input) {
    ImportReader *reader = memory_new(1, sizeof *reader);
    reader->source = input->source;
    reader->pgn = pgn_reader_new(input->source);
    return reader;
}

static void close_reader(ImportReader *reader) {
    pgn_reader_free(reader->pgn);
    buffer_free(&reader->moves);
    buffer_free(&reader->opening_name);
    buffer_free(&reader->tags);
    buffer_free(&reader->pair_key);
    free(reader);
}

static bool play_move(ImportReader *reader, const Rules *rules, const PgnToken *token, GameRow *row,
                      Error *err) {
    Line *line = &reader->line;
    Move move = 0;
    if (row->ply_count == GAME_PLIES_MAX)
        return error_input(err, "it has more than %d plies; shorten it", GAME_PLIES_MAX);
    if (!rules->parse_move(&line->position, token->text, token->length, &move, err)) return false;
    if (row->ply_count) buffer_add_char(&reader->moves, ' ');
    char *text = buffer_reserve(&reader->moves, MOVE_TEXT_SIZE);
    reader->moves.length += rules->replay(&line->position, move, text);
    reader->notes[row->ply_count++] = NOTE_EMPTY;
    reader->keys[row->ply_count] = rules->key(&line->position);
    if (row->ply_count == SHARED_PLIES) line->shared_length = reader->moves.length;
    return true;
}

static void read_comment(ImportReader *reader, const char *comment, GameRow *row) {
    int ply = row->ply_count - 1;
    CommentKind kind = pgn_note_read(comment, import_mover_of(row, ply), &reader->notes[ply]);
    if (kind == COMMENT_BOOK && row->book_plies == ply) {
        row->book_plies++;
        row->opening_length = reader->moves.length;
    }
    reader->line.has_doubtful_score |= kind == COMMENT_COMMANDS && pgn_note_is_doubtful(comment);
    reader->line.by_engines |= kind == COMMENT_ENGINE;
    reader->line.has_notes |= kind == COMMENT_ENGINE || kind == COMMENT_COMMANDS;
}

static bool blame(const ImportReader *reader, const PgnGame *pgn, int64_t line_number, Error *err) {
    error_add_context(err, "game %" PRId64, pgn->number);
    text_source_locate(reader->source, line_number, err);
    return false;
}

static bool play_main_line(ImportReader *reader, const PgnGame *pgn, const Rules *rules,
                           GameRow *row, Error *err) {
    Line *line = &reader->line;
    *line = (Line){0};
    if (!pgn_game_start(pgn, reader->source, rules, &line->position, err)) return false;
    rules->format_position(&line->position, reader->start_position);
    row->first_mover = rules->mover(&line->position);
    reader->keys[0] = rules->key(&line->position);
    reader->moves.length = 0;
    for (size_t i = 0; i < pgn->token_count; i++) {
        const PgnToken *token = &pgn->tokens[i];
        if (token->depth) continue;
        if (token->kind == PGN_MOVE && !play_move(reader, rules, token, row, err))
            return blame(reader, pgn, token->line_number, err);
        if (token->kind == PGN_COMMENT && row->ply_count) read_comment(reader, token->text, row);
    }
    rules->format_position(&line->position, reader->final_position);
    row->start_position = reader->start_position;
    row->final_position = reader->final_position;
    row->moves = buffer_text(&reader->moves);
    row->notes = line->has_notes ? reader->notes : NULL;
    return true;
}

static void read_tags(ImportReader *reader, const PgnGame *pgn, ImportedGame *game) {
    GameRow *row = &game->row;
    game->players[COLOR_WHITE] = pgn_tags_value(pgn, "White", "?");
    game->players[COLOR_BLACK] = pgn_tags_value(pgn, "Black", "?");
    reader->opening_name.length = reader->tags.length = 0;
    pgn_game_add_opening_name(pgn, &reader->opening_name);
    pgn_tags_add_json(pgn, &reader->tags);
    row->opening_name = buffer_text(&reader->opening_name);
    row->eco = pgn_tags_value(pgn, "ECO", "");
    row->tags = buffer_text(&reader->tags);
    row->finished_unix_us = pgn_tags_date_unix_us(pgn);
    game->date = pgn_tags_value(pgn, "Date", pgn_tags_value(pgn, "UTCDate", NULL));
    row->duration_us = pgn_tags_duration_us(pgn);
}

static const char *pair_key(ImportReader *reader, const PgnGame *pgn, const GameRow *row) {
    const char *round = pgn_tags_value(pgn, "Round", "-");
    if (strcmp(round, "-") == 0) return NULL;
    size_t opening_length = row->opening_length;
    if (!opening_length && !reader->line.by_engines && !pgn_game_tag(pgn, "FEN")) {
        opening_length = reader->line.shared_length;
        if (!opening_length) return NULL;
    }
    const char *parts[] = {pgn_tags_value(pgn, "Event", ""), round, row->start_position};
    Buffer *key = &reader->pair_key;
    key->length = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_add_text(key, parts[i]);
        buffer_add_char(key, '\n');
    }
    buffer_add(key, row->moves, opening_length);
    return buffer_text(key);
}

static bool read_game(ImportReader *reader, const PgnGame *pgn, const Rules *rules,
                      ImportedGame *game, Error *err) {
    if (!rules && !(rules = rules_find(pgn_game_variant(pgn), err))) return false;
    *game = (ImportedGame){.rules = rules, .line_number = pgn->line_number};
    GameRow *row = &game->row;
    if (!play_main_line(reader, pgn, rules, row, err)) return false;
    Outcome by_rules = rules->outcome(&reader->line.position, reader->keys, row->ply_count);
    if (!pgn_ending_read(pgn, row->ply_count, by_rules, &row->outcome, err))
        return blame(reader, pgn, pgn->line_number, err);
    import_sum_times(row);
    read_tags(reader, pgn, game);
    game->has_doubtful_score = reader->line.has_doubtful_score;
    game->pair_key = pair_key(reader, pgn, row);
    return true;
}

static ReadStatus next(ImportReader *reader, const Rules *rules, ImportedGame *game, Error *err) {
    PgnGame pgn;
    ReadStatus status = pgn_reader_next(reader->pgn, &pgn, err);
    if (status != READ_OK) return status;
    return read_game(reader, &pgn, rules, game, err) ? READ_OK : READ_BAD_RECORD;
}

const ImportFormat IMPORT_PGN = {.name = "PGN",
                                 .games = CHESS_GAMES,
                                 .recognises = recognises,
                                 .open = open_reader,
                                 .next = next,
                                 .close = close_reader};
