#include "engine/othello/formats/ggf_reader.h"

#include "base/memory.h"
#include "engine/letters.h"

#include <inttypes.h>
#include <string.h>

struct GgfReader {
    TextSource *source;
    TextPiece piece;
    size_t at;         /* In the piece, whose NUL stands for the line's end. */
    ReadStatus status; /* Of the source. */
    Error failure;
    bool is_open; /* The `(;` of the next game has been taken. */
    bool is_lost; /* What comes before the next game is the rest of a faulty one. */
    int64_t game_count;
    size_t size;
    GgfProperty properties[GGF_PROPERTIES_MAX];
    char values[GGF_GAME_SIZE_MAX];
};

bool ggf_starts_line(const char *line) {
    line += strspn(line, " \t\"0123456789");
    return line[0] == '(' && line[1] == ';';
}

GgfReader *ggf_reader_new(TextSource *source) {
    GgfReader *reader = memory_new(1, sizeof *reader);
    reader->source = source;
    return reader;
}

void ggf_reader_free(GgfReader *reader) { free(reader); }

/* The next character, or 0 when the source has no more. */
static char peek(GgfReader *reader) {
    while (reader->status == READ_OK) {
        if (reader->at < reader->piece.length) return reader->piece.text[reader->at];
        if (reader->at == reader->piece.length && reader->piece.ends_line) return '\n';
        reader->status = text_source_read_piece(reader->source, &reader->piece, &reader->failure);
        reader->at = 0;
    }
    return 0;
}

static bool take(GgfReader *reader, char wanted) {
    if (peek(reader) != wanted) return false;
    reader->at++;
    return true;
}

static void skip_spaces(GgfReader *reader) {
    while (letters_is_space(peek(reader))) reader->at++;
}

static bool take_opening(GgfReader *reader) {
    while (take(reader, '('))
        if (take(reader, ';')) return reader->is_open = true;
    return false;
}

/* Passes over counts and titles. Returns the line of a property among them, which must have been
 * part of a game; or 0. */
static int64_t find_game(GgfReader *reader) {
    int64_t stray_line = 0;
    for (char c = 0, before = 0; !reader->is_open && !take_opening(reader) && (c = peek(reader));
         before = c) {
        if (c == '[' && before >= 'A' && before <= 'Z' && !stray_line && !reader->is_lost)
            stray_line = text_source_line_number(reader->source);
        reader->at++;
    }
    return stray_line;
}

static bool fail_as_cut_short(Error *err) {
    return error_input(err, "it is cut short; add the rest, and \";)\" after it");
}

static bool starts_another_game(GgfReader *reader) {
    return peek(reader) && !reader->at && reader->piece.starts_line &&
           ggf_starts_line(reader->piece.text);
}

static bool read_value(GgfReader *reader, Error *err) {
    for (char c = 1; c;) {
        if (starts_another_game(reader) || !(c = peek(reader))) return fail_as_cut_short(err);
        reader->at++;
        if (c == ']')
            c = 0;
        else if (c == '\n')
            c = ' ';
        else if (c == '\\' && !take(reader, '\\') && take(reader, ']'))
            c = ']';
        if (reader->size == GGF_GAME_SIZE_MAX)
            return error_input(err, "it is longer than %d MiB; shorten it",
                               GGF_GAME_SIZE_MAX >> 20);
        reader->values[reader->size++] = c;
    }
    return true;
}

static bool is_in_name(char c, size_t place) {
    return (c >= 'A' && c <= 'Z') || (place && ((c >= '0' && c <= '9') || c == '_'));
}

static bool read_property(GgfReader *reader, GgfProperty *property, Error *err) {
    *property = (GgfProperty){.value = reader->values + reader->size,
                              .line_number = text_source_line_number(reader->source)};
    size_t length = 0;
    for (; length < GGF_NAME_MAX && is_in_name(letters_upper(peek(reader)), length); reader->at++)
        property->name[length++] = letters_upper(peek(reader));
    skip_spaces(reader);
    if (length && take(reader, '[')) return read_value(reader, err);
    const char c = peek(reader);
    if (!c || starts_another_game(reader) || take_opening(reader)) return fail_as_cut_short(err);
    return error_input(err, "\"%s\" is not a property; write NAME[value], with \\] for a ] in it",
                       length ? property->name : letters_quote(&c, 1).text);
}

static bool read_properties(GgfReader *reader, GgfGame *game, Error *err) {
    reader->size = 0;
    for (;;) {
        if (starts_another_game(reader)) return fail_as_cut_short(err);
        if (letters_is_space(peek(reader))) {
            reader->at++;
            continue;
        }
        if (take(reader, ')')) return true;
        if (take(reader, ';')) continue;
        if (game->property_count == GGF_PROPERTIES_MAX)
            return error_input(err, "it has more than %d properties; shorten it",
                               GGF_PROPERTIES_MAX);
        if (!read_property(reader, &reader->properties[game->property_count++], err)) return false;
    }
}

static ReadStatus blame(GgfReader *reader, const GgfGame *game, Error *err) {
    if (reader->status == READ_FAILED) {
        *err = reader->failure;
        return READ_FAILED;
    }
    error_add_context(err, "game %" PRId64, game->number);
    text_source_locate(reader->source, game->line_number, err);
    reader->is_lost = true;
    return READ_BAD_RECORD;
}

ReadStatus ggf_reader_next(GgfReader *reader, GgfGame *game, Error *err) {
    int64_t stray_line = find_game(reader);
    *game = (GgfGame){++reader->game_count, stray_line, reader->properties, 0};
    if (stray_line || reader->status == READ_FAILED) {
        error_set(err, ERROR_INPUT, "its start is missing; put \"(;\" before its properties");
        return blame(reader, game, err);
    }
    if (!reader->is_open) return READ_END;
    reader->is_open = reader->is_lost = false;
    game->line_number = text_source_line_number(reader->source);
    return read_properties(reader, game, err) ? READ_OK : blame(reader, game, err);
}

const char *ggf_value(const GgfGame *game, const char *name, const char *otherwise) {
    for (size_t i = 0; i < game->property_count; i++)
        if (strcmp(game->properties[i].name, name) == 0) return game->properties[i].value;
    return otherwise;
}

const char *ggf_as_remark(const GgfProperty *property, const char *name) {
    size_t length = strlen(name);
    if (strcmp(property->name, "CO") != 0 || strncmp(property->value, name, length) != 0)
        return NULL;
    return property->value[length] == '=' ? property->value + length + 1 : NULL;
}

const char *ggf_remark(const GgfGame *game, const char *name, const char *otherwise) {
    for (size_t i = 0; i < game->property_count; i++) {
        const char *value = ggf_as_remark(&game->properties[i], name);
        if (value) return value;
    }
    return otherwise;
}
