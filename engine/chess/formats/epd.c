#include "engine/chess/formats/epd.h"

#include "base/buffer.h"
#include "engine/files/typography.h"
#include "engine/word.h"

#include <ctype.h>

enum { EPD_FIELD_COUNT = 4, PLACEMENT_SLASHES_MIN = 4 };

typedef struct {
    Word halfmove_clock, move_number;
    const char *moves;
} Operations;

static const char *skip_spaces(const char *at) {
    while (*at == ' ' || *at == '\t') at++;
    return at;
}

/* Empty at the end of an operation or of the line. */
static Word next_word(const char **at) {
    const char *start = skip_spaces(*at);
    size_t length = strcspn(start, " \t;,\"");
    *at = start + length;
    return (Word){start, length};
}

bool epd_starts_with_board(const char *text) {
    int slashes = 0;
    for (size_t i = strspn(text, "pnbrqkPNBRQK0123456789/"); i > 0; i--)
        slashes += text[i - 1] == '/';
    return slashes >= PLACEMENT_SLASHES_MIN && *text != '/';
}

static void read_counter(const char **at, Word *counter) {
    const char *start = skip_spaces(*at);
    if (isdigit((unsigned char)start[*start == '-'])) *counter = next_word(at);
}

static bool is_quote(const char *at) { return *at == '"' || typography_double_quote(at); }

static void add_with_plain_dashes(Buffer *out, const char *text, size_t length) {
    size_t added = 0;
    for (size_t i = 0; i < length; i++) {
        size_t dash = (unsigned char)text[i] < 0x80 ? 0 : typography_dash(text + i);
        if (!dash) continue;
        buffer_add(out, text + added, i - added);
        buffer_add_char(out, '-');
        added = i + dash;
    }
    buffer_add(out, text + added, length - added);
}

static const char *skip_operands(const char *at) {
    for (bool quoted = false; *at && (quoted || *at != ';'); at++) {
        if (quoted && *at == '\\' && at[1])
            at++;
        else if (is_quote(at))
            quoted = !quoted;
    }
    return at + (*at == ';');
}

static bool read_operations(const char *at, Operations *operations, Error *err) {
    for (; *at; at = skip_operands(at)) {
        Word opcode = next_word(&at);
        if (epd_starts_with_board(opcode.text))
            return error_input(err, "the line holds a second position; give each its own line");
        if (word_is(opcode, "moves")) operations->moves = at;
        bool is_clock = word_is(opcode, "hmvc");
        if (!is_clock && !word_is(opcode, "fmvn")) continue;
        Word *counter = is_clock ? &operations->halfmove_clock : &operations->move_number;
        *counter = next_word(&at);
        if (!counter->length)
            return error_input(err, "%.4s has no number; write it as `%.4s 1;`", opcode.text,
                               opcode.text);
    }
    return true;
}

bool epd_parse(const char *text, const Rules *rules, Position *position, const char **moves,
               Error *err) {
    Operations operations = {.halfmove_clock = {"0", 1}, .move_number = {"1", 1}, .moves = ""};
    const char *at = text;
    bool whole = true;
    for (int i = 0; i < EPD_FIELD_COUNT; i++) whole = next_word(&at).length > 0;
    if (!whole && (*at == ',' || *at == ';') && isalpha((unsigned char)at[1]))
        return error_input(
            err, "a %c cuts the FEN short; keep it in one cell, with spaces between its fields",
            *at);
    size_t fields_length = (size_t)(at - text);
    read_counter(&at, &operations.halfmove_clock);
    read_counter(&at, &operations.move_number);
    if (!read_operations(at, &operations, err)) return false;
    if (moves) *moves = operations.moves;

    Buffer fen = {0};
    add_with_plain_dashes(&fen, text, fields_length);
    const Word counters[] = {operations.halfmove_clock, operations.move_number};
    for (size_t i = 0; whole && i < COUNT_OF(counters); i++) {
        buffer_add_char(&fen, ' ');
        buffer_add(&fen, counters[i].text, counters[i].length);
    }
    bool parsed = rules->parse_position(fen.data, fen.length, position, err);
    buffer_free(&fen);
    return parsed;
}
