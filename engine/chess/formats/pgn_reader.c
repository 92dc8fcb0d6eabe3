#include "engine/chess/formats/pgn_reader.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/chess/formats/pgn_syntax.h"

#include <stdarg.h>
#include <stdio.h>

enum { QUOTE_MAX = 40 };

/* How far the game in hand has come. */
typedef struct {
    int64_t line_number; /* 0 until it has a tag or a move. */
    size_t tag_count, token_count;
    bool has_tags, has_numbers, has_moves, ended;
    bool after_move; /* The present line of play has a move for a variation to replace. */
    int64_t depth;
    int64_t variation_line; /* Where the outermost open variation starts. */
} Progress;

struct PgnReader {
    TextSource *source;
    ReadStatus status;   /* Of the source. */
    Error *err;          /* The present call's. */
    const char *at;      /* What is left of the line. */
    int64_t line_number; /* The source's, which every token asks for. */
    bool at_line_start, after_blank_line;
    int64_t game_count;

    Progress game;
    bool faulty;
    /* The strings lie end to end, and are pointed at only when they have stopped moving. */
    Buffer tag_text, token_text;
    PgnTag tags[PGN_TAGS_MAX];
    PgnToken *tokens;
    size_t token_capacity;
};

PgnReader *pgn_reader_new(TextSource *source) {
    PgnReader *reader = memory_new(1, sizeof *reader);
    reader->source = source;
    reader->at = "";
    return reader;
}

void pgn_reader_free(PgnReader *reader) {
    if (!reader) return;
    buffer_free(&reader->tag_text);
    buffer_free(&reader->token_text);
    free(reader->tokens);
    free(reader);
}

static int64_t this_line(const PgnReader *reader) { return reader->line_number; }

/* Keeps a game's first fault. Reading goes on, storing nothing, to find where the game ends. */
PRINTF_LIKE(3, 4) static void fault(PgnReader *reader, int64_t line, const char *format, ...) {
    if (reader->faulty || reader->status == READ_FAILED) return;
    reader->faulty = true;
    reader->err->kind = ERROR_INPUT;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reader->err->text, sizeof reader->err->text, format, arguments);
    va_end(arguments);
    text_source_locate(reader->source, line, reader->err);
}

static bool next_line(PgnReader *reader) {
    bool was_blank = reader->at_line_start && !*pgn_skip_spaces(reader->at);
    reader->at = "";
    if (reader->status == READ_OK)
        reader->status = text_source_read(reader->source, &reader->at, reader->err);
    reader->line_number = text_source_line_number(reader->source);
    reader->after_blank_line = was_blank;
    reader->at_line_start = true;
    return reader->status == READ_OK;
}

static void advance(PgnReader *reader, size_t length) {
    reader->at += length;
    reader->at_line_start = false;
}

static void mark_start(PgnReader *reader) {
    if (!reader->game.line_number) reader->game.line_number = this_line(reader);
}

/* Adds to the last token's text. */
static inline void extend_token(PgnReader *reader, const char *text, size_t length) {
    if (reader->faulty) return;
    PgnToken *token = &reader->tokens[reader->game.token_count - 1];
    if (reader->tag_text.length + reader->token_text.length + length > PGN_GAME_SIZE_MAX) {
        fault(reader, token->line_number, "the game is larger than %d MiB; split it",
              PGN_GAME_SIZE_MAX >> 20);
        return;
    }
    char *end = buffer_reserve(&reader->token_text, length) - 1; /* At its NUL. */
    memcpy(end, text, length);
    end[length] = '\0';
    reader->token_text.length += length;
    token->length += length;
}

static inline void add_token(PgnReader *reader, PgnTokenKind kind, const char *text,
                             size_t length) {
    Progress *game = &reader->game;
    if (game->token_count == PGN_TOKENS_MAX)
        fault(reader, this_line(reader), "the game has more than %d moves and comments; split it",
              PGN_TOKENS_MAX);
    if (reader->faulty) return;
    if (game->token_count == reader->token_capacity)
        reader->tokens = memory_reserve(reader->tokens, &reader->token_capacity,
                                        game->token_count + 1, sizeof *reader->tokens);
    reader->tokens[game->token_count++] =
        (PgnToken){.kind = kind, .depth = (int)game->depth, .line_number = this_line(reader)};
    buffer_add_char(&reader->token_text, '\0');
    extend_token(reader, text, length);
}

static void take_token(PgnReader *reader, PgnTokenKind kind, size_t length) {
    add_token(reader, kind, reader->at, length);
    advance(reader, length);
}

static const char *next_string(const char *text) { return text + strlen(text) + 1; }

static bool tag_is_named(const PgnTagText *tag, const char *name) {
    return text_spells(tag->name, tag->name_length, name);
}

/* A game may be tags alone, and then only a repeated tag shows where the next begins. */
static bool tag_starts_next_game(const PgnReader *reader, const PgnTagText *tag) {
    if (!reader->after_blank_line && !tag_is_named(tag, "FEN")) return false;
    const char *name = reader->tag_text.data;
    for (size_t i = 0; i < reader->game.tag_count; i++, name = next_string(next_string(name)))
        if (tag_is_named(tag, name)) return true;
    return false;
}

static void add_tag(PgnReader *reader, const PgnTagText *tag) {
    if (reader->game.tag_count == PGN_TAGS_MAX) {
        fault(reader, this_line(reader), "the game has more than %d tags; remove some",
              PGN_TAGS_MAX);
    } else if (tag->name_length + tag->value_length > PGN_TAG_SIZE_MAX) {
        fault(reader, this_line(reader), "the tag is longer than %d bytes; shorten it",
              PGN_TAG_SIZE_MAX);
    } else {
        reader->tags[reader->game.tag_count++].line_number = this_line(reader);
        buffer_add(&reader->tag_text, tag->name, tag->name_length);
        buffer_add_char(&reader->tag_text, '\0');
        pgn_add_tag_value(&reader->tag_text, tag);
        buffer_add_char(&reader->tag_text, '\0');
    }
}

static void read_tag(PgnReader *reader) {
    Progress *game = &reader->game;
    PgnTagText tag;
    bool whole = pgn_scan_tag(reader->at, &tag);
    if (game->has_moves ? whole || (reader->after_blank_line && reader->at_line_start)
                        : whole && tag_starts_next_game(reader, &tag)) {
        game->ended = true;
        return;
    }
    if (!game->has_tags && !game->has_moves) game->token_count = reader->token_text.length = 0;
    mark_start(reader);
    game->has_tags = true;
    if (whole)
        add_tag(reader, &tag);
    else
        fault(reader, this_line(reader), "%.*s is not a tag; write [Name \"value\"] on one line",
              (int)text_fitting_length(reader->at, QUOTE_MAX), reader->at);
    advance(reader, whole ? (size_t)(tag.end - reader->at) : strlen(reader->at));
}

static bool starts_next_untagged_game(const PgnReader *reader) {
    const Progress *game = &reader->game;
    return game->has_moves && !game->has_tags && reader->at_line_start &&
           pgn_is_first_move_number(reader->at);
}

/* Otherwise a forgotten brace would swallow games in silence, up to the end of a later comment. */
static bool comment_reached_next_game(const PgnReader *reader) {
    PgnTagText tag;
    if (pgn_scan_tag(reader->at, &tag))
        return reader->after_blank_line || tag_is_named(&tag, "Event");
    return reader->after_blank_line && starts_next_untagged_game(reader);
}

static void read_brace_comment(PgnReader *reader) {
    int64_t first_line = this_line(reader);
    advance(reader, 1);
    add_token(reader, PGN_COMMENT, "", 0);
    do {
        size_t length = strcspn(reader->at, "}");
        extend_token(reader, reader->at, length);
        if (reader->at[length]) {
            advance(reader, length + 1);
            return;
        }
        extend_token(reader, "\n", 1);
    } while (next_line(reader) && !comment_reached_next_game(reader));
    fault(reader, first_line, "the comment opened here is never closed; add its }");
    reader->game.ended = true;
}

static void open_variation(PgnReader *reader) {
    Progress *game = &reader->game;
    if (!game->after_move)
        fault(reader, this_line(reader),
              "the variation follows no move; put it after the move that it replaces");
    if (game->depth == PGN_DEPTH_MAX)
        fault(reader, this_line(reader), "variations are nested more than %d deep; split the game",
              PGN_DEPTH_MAX);
    if (game->depth++ == 0) game->variation_line = this_line(reader);
    game->after_move = false;
    take_token(reader, PGN_VARIATION_START, 1);
}

static void close_variation(PgnReader *reader) {
    Progress *game = &reader->game;
    if (!game->depth) fault(reader, this_line(reader), "this ) closes no variation; remove it");
    take_token(reader, PGN_VARIATION_END, 1);
    game->depth -= game->depth > 0;
    game->after_move = true;
}

static void read_result(PgnReader *reader, const char *result, size_t length) {
    advance(reader, length);
    /* A variation may end in a verdict of its own. */
    if (reader->game.depth) return;
    add_token(reader, PGN_RESULT, result, strlen(result));
    reader->game.ended = true;
}

static void read_move_number(PgnReader *reader, size_t length) {
    Progress *game = &reader->game;
    if (!game->depth && starts_next_untagged_game(reader)) {
        game->ended = true;
        return;
    }
    if (!game->has_tags && !game->has_moves && !pgn_is_first_move_number(reader->at))
        fault(reader, this_line(reader),
              "these moves belong to no game; start at move 1, or give a FEN tag");
    game->has_numbers = true;
    advance(reader, length);
}

static void read_move(PgnReader *reader, size_t length) {
    if (length == 4 && memcmp(reader->at, "e.p.", length) == 0) {
        advance(reader, length);
        return;
    }
    mark_start(reader);
    reader->game.has_moves = reader->game.after_move = true;
    take_token(reader, PGN_MOVE, length);
}

static void read_word(PgnReader *reader) {
    const char *at = reader->at, *result = NULL;
    size_t length = pgn_scan_lettered_word(at);
    if (length) {
        read_move(reader, length);
        return;
    }
    if ((length = pgn_scan_result(at, &result))) {
        read_result(reader, result, length);
    } else if ((length = pgn_scan_move_number(at))) {
        read_move_number(reader, length);
    } else if ((length = pgn_scan_nag(at))) {
        take_token(reader, PGN_NAG, length);
    } else if (!(length = pgn_scan_word(at))) {
        fault(reader, this_line(reader), "this %c is out of place; remove it", *at);
        advance(reader, 1);
    } else {
        read_move(reader, length);
    }
}

static void read_line_end(PgnReader *reader) {
    Progress *game = &reader->game;
    bool bare_line = game->has_moves && !game->has_tags && !game->has_numbers && !game->depth;
    if (bare_line || !next_line(reader)) game->ended = true;
}

static void read_element(PgnReader *reader) {
    reader->at = pgn_skip_spaces(reader->at);
    if (reader->at_line_start && (*reader->at == '%' || *reader->at == '#'))
        advance(reader, strlen(reader->at));
    switch (*reader->at) {
    case '\0': read_line_end(reader); break;
    case '[': read_tag(reader); break;
    case '{': read_brace_comment(reader); break;
    case '(': open_variation(reader); break;
    case ')': close_variation(reader); break;
    case ',': advance(reader, 1); break;
    case ';':
        advance(reader, 1);
        take_token(reader, PGN_COMMENT, strlen(reader->at));
        break;
    default: read_word(reader);
    }
}

static void read_game(PgnReader *reader) {
    reader->game = (Progress){0};
    reader->faulty = false;
    reader->tag_text.length = reader->token_text.length = 0;
    while (!reader->game.ended) read_element(reader);
    if (reader->game.depth)
        fault(reader, reader->game.variation_line,
              "the variation opened here is never closed; add its )");
}

static void point_at_strings(PgnReader *reader) {
    const char *text = reader->tag_text.data;
    for (size_t i = 0; i < reader->game.tag_count; i++) {
        reader->tags[i].name = text;
        reader->tags[i].value = next_string(text);
        text = next_string(reader->tags[i].value);
    }
    text = reader->token_text.data;
    for (size_t i = 0; i < reader->game.token_count; i++) {
        reader->tokens[i].text = text;
        text += reader->tokens[i].length + 1;
    }
}

ReadStatus pgn_reader_next(PgnReader *reader, PgnGame *game, Error *err) {
    reader->err = err;
    bool found = false;
    while (!found && reader->status == READ_OK) {
        read_game(reader);
        found = reader->faulty || reader->game.line_number;
    }
    if (!found || reader->status == READ_FAILED) return reader->status;
    reader->game_count++;
    if (reader->faulty) return READ_BAD_RECORD;
    point_at_strings(reader);
    *game = (PgnGame){.number = reader->game_count,
                      .line_number = reader->game.line_number,
                      .tags = reader->tags,
                      .tag_count = reader->game.tag_count,
                      .tokens = reader->tokens,
                      .token_count = reader->game.token_count};
    return READ_OK;
}
