#include "engine/trees/json/tokens.h"

#include "engine/files/typography.h"

#include <string.h>
#include <yajl/yajl_parse.h>

typedef struct {
    yajl_handle yajl;
    JsonTokenHandler *handler;
    void *context;
    Error *err;
    uint32_t line;
    size_t column; /* Characters of the line that came before this piece. */
    uint32_t string_count;
    size_t bytes_since_token;
    size_t token_end; /* Of the last sound one in this piece. */
} Reader;

static int emit(void *context, JsonTokenKind kind, const void *text, size_t length) {
    Reader *reader = context;
    reader->string_count += kind == JSON_TOKEN_STRING || kind == JSON_TOKEN_KEY;
    reader->bytes_since_token = 0;
    reader->token_end = yajl_get_bytes_consumed(reader->yajl);
    JsonToken token = {kind, text, length, reader->line, reader->string_count};
    return reader->handler(reader->context, &token, reader->err);
}

static int on_null(void *reader) { return emit(reader, JSON_TOKEN_NULL, "", 0); }
static int on_boolean(void *reader, int value) {
    (void)value;
    return emit(reader, JSON_TOKEN_BOOLEAN, "", 0);
}
static int on_number(void *reader, const char *text, size_t length) {
    return emit(reader, JSON_TOKEN_NUMBER, text, length);
}
static int on_string(void *reader, const unsigned char *text, size_t length) {
    return emit(reader, JSON_TOKEN_STRING, text, length);
}
static int on_key(void *reader, const unsigned char *text, size_t length) {
    return emit(reader, JSON_TOKEN_KEY, text, length);
}
static int on_object(void *reader) { return emit(reader, JSON_TOKEN_OBJECT, "", 0); }
static int on_list(void *reader) { return emit(reader, JSON_TOKEN_LIST, "", 0); }
static int on_end(void *reader) { return emit(reader, JSON_TOKEN_END, "", 0); }

static const yajl_callbacks CALLBACKS = {
    .yajl_null = on_null,
    .yajl_boolean = on_boolean,
    .yajl_number = on_number,
    .yajl_string = on_string,
    .yajl_start_map = on_object,
    .yajl_map_key = on_key,
    .yajl_end_map = on_end,
    .yajl_start_array = on_list,
    .yajl_end_array = on_end,
};

static size_t count_characters(const char *text, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++) count += (text[i] & 0xC0) != 0x80;
    return count;
}

/* Where the token that ends at `end` starts. */
static size_t token_start(const char *text, size_t end) {
    size_t at = end ? end - 1 : 0;
    if (text[at] == '"') {
        while (at && (text[--at] != '"' || (at && text[at - 1] == '\\'))) continue;
    } else if (!strchr("{}[],:", text[at])) {
        while (at && !strchr("{}[],:\" \t", text[at - 1])) at--;
    }
    return at;
}

typedef enum { AT_NEXT_BYTE, AT_LAST_BYTE, AT_LAST_TOKEN, AFTER_SOUND_TOKEN } Fault;

/* yajl's complaints, in words that say what to change. The last fits any. */
static const struct {
    const char *phrase;
    Fault fault;
    const char *advice;
} COMPLAINTS[] = {
    {"invalid character inside", AT_NEXT_BYTE,
     "a line break or a tab inside a string; close the string, or write \\n or \\t"},
    {"'\\' occurs", AT_LAST_BYTE, "an unknown escape; write a backslash as \\\\"},
    {"non-hex", AT_LAST_BYTE, "a bad escape; write four hexadecimal digits after \\u"},
    {"comment", AT_NEXT_BYTE, "a comment, which JSON does not have; remove it"},
    {"malformed number", AT_LAST_TOKEN, "a bad number; write it as 0.25 or 25"},
    {"lexical error", AT_LAST_TOKEN, "unexpected text; put keys and strings in double quotes"},
    {"trailing garbage", AT_LAST_TOKEN, "more text after the end; keep one tree in a file"},
    {"invalid object key", AT_LAST_TOKEN,
     "a key is due; write one in double quotes, or remove the comma before this"},
    {"colon", AT_LAST_TOKEN, "a colon is due; put one after the key"},
    {"inside map", AFTER_SOUND_TOKEN, "a comma or } is due; add the one that is missing"},
    {"after array element", AT_LAST_TOKEN, "a comma or ] is due; add the one that is missing"},
    {"", AT_LAST_TOKEN, "a value is due; write one, or remove the comma before this"},
};

/* Returns the place of the fault in `text`, the piece that yajl refused. */
static size_t explain(const Reader *reader, const char *text) {
    unsigned char *complaint = yajl_get_error(reader->yajl, 0, NULL, 0);
    size_t i = 0;
    while (!strstr(complaint ? (const char *)complaint : "", COMPLAINTS[i].phrase)) i++;
    yajl_free_error(reader->yajl, complaint);
    error_set(reader->err, ERROR_INPUT, "broken JSON: %s", COMPLAINTS[i].advice);
    if (COMPLAINTS[i].fault == AFTER_SOUND_TOKEN)
        return reader->token_end + strspn(text + reader->token_end, " \t");
    size_t end = yajl_get_bytes_consumed(reader->yajl);
    if (COMPLAINTS[i].fault != AT_LAST_TOKEN)
        return end - (end && COMPLAINTS[i].fault == AT_LAST_BYTE);
    size_t start = token_start(text, end);
    if (typography_quote(text + start))
        error_set(reader->err, ERROR_INPUT, "broken JSON: a curly quote; retype it as \"");
    else if (text[start] == '`')
        error_set(reader->err, ERROR_INPUT, "broken JSON: Markdown; remove the ``` lines");
    return start;
}

/* On failure `column` is that of the fault, from 0. */
static bool feed(Reader *reader, const char *text, size_t length) {
    reader->token_end = 0;
    yajl_status status = yajl_parse(reader->yajl, (const unsigned char *)text, length);
    if (status == yajl_status_ok) return true;
    size_t at = status == yajl_status_error
                    ? explain(reader, text)
                    : token_start(text, yajl_get_bytes_consumed(reader->yajl));
    reader->column += count_characters(text, at);
    return false;
}

static bool feed_piece(Reader *reader, const TextPiece *piece) {
    if (piece->starts_line) reader->column = reader->bytes_since_token = 0;
    /* yajl scans an unfinished value again with every piece. */
    if (reader->bytes_since_token > JSON_VALUE_MAX)
        return error_input(reader->err, "a value is longer than %d MiB; shorten it",
                           JSON_VALUE_MAX >> 20);
    reader->bytes_since_token += piece->length;
    if (!feed(reader, piece->text, piece->length)) return false;
    reader->column += count_characters(piece->text, piece->length);
    return !piece->ends_line || feed(reader, "\n", 1);
}

static bool finish(const Reader *reader) {
    yajl_status status = yajl_complete_parse(reader->yajl);
    if (status != yajl_status_error) return status == yajl_status_ok;
    return error_input(reader->err, "broken JSON: the file ends too soon; close every { and [");
}

/* Makes `name:line: text` into `name:line:column: text`. */
static void locate(const Reader *reader, const TextSource *source) {
    Error place = {0};
    text_source_locate(source, reader->line, &place);
    int length = (int)(strrchr(place.text, ':') - place.text);
    error_add_context(reader->err, "%.*s:%zu", length, place.text, reader->column + 1);
}

bool json_tokens_read(TextSource *source, JsonTokenHandler *handler, void *context, Error *err) {
    Reader reader = {.handler = handler, .context = context, .err = err};
    reader.yajl = yajl_alloc(&CALLBACKS, NULL, &reader);
    REQUIRE(reader.yajl);
    yajl_config(reader.yajl, yajl_dont_validate_strings, 1); /* The source gives only UTF-8. */
    TextPiece piece;
    ReadStatus status = READ_OK;
    bool sound = true;
    while (sound && (status = text_source_read_piece(source, &piece, err)) == READ_OK) {
        reader.line = (uint32_t)text_source_line_number(source);
        sound = feed_piece(&reader, &piece);
    }
    if (status == READ_END) sound = finish(&reader);
    if (!sound) locate(&reader, source);
    yajl_free(reader.yajl);
    return sound && status == READ_END;
}
