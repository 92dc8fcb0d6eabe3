#include "engine/openings/book_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/openings/book_format.h"

enum { QUOTE_MAX = 40, HEAD_SIZE = 64 << 10, CHUNK_SIZE = 1 << 20 };

/* Adds "; a book for chess is EPD, PGN or Polyglot" to what `err` says. */
static void add_formats(const Rules *rules, Error *err) {
    const BookFormat *const *formats = rules->book_formats;
    Buffer names = {0};
    for (size_t i = 0; formats[i]; i++) {
        if (i) buffer_add_text(&names, formats[i + 1] || rules->weighted_format ? ", " : " or ");
        buffer_add_text(&names, formats[i]->name);
    }
    if (rules->weighted_format) buffer_add_format(&names, " or %s", rules->weighted_format->name);
    error_set(err, ERROR_INPUT, "%s; a book for %s is %s", err->text, rules->name,
              buffer_text(&names));
    buffer_free(&names);
}

/* The member's format, with the source rewound. Or NULL and, unless the member is blank, the
 * reason why it is no book. */
static const BookFormat *recognise(TextSource *source, const Rules *rules, Error *why_not) {
    const char *line = NULL;
    while (text_source_in_head(source) && text_source_read(source, &line, why_not) == READ_OK) {
        line += strspn(line, " \t");
        for (const BookFormat *const *format = rules->book_formats; *format; format++) {
            if (!(*format)->recognises(rules, line)) continue;
            text_source_rewind(source);
            return *format;
        }
        if (!*line || why_not->kind) continue;
        /* A page about a book may well quote it, so its other lines must not count. */
        bool web_page = *line == '<';
        if (web_page)
            error_set(why_not, ERROR_INPUT,
                      "this is an HTML page, not a book; download the raw file");
        else
            error_set(why_not, ERROR_INPUT, "\"%.*s\" is not the start of an opening",
                      (int)text_valid_length(line, strnlen(line, QUOTE_MAX)), line);
        text_source_locate(source, text_source_line_number(source), why_not);
        if (web_page) break;
    }
    return NULL;
}

typedef struct {
    const Rules *rules;
    BookBuilder *builder;
    WeightedBook *weighted;
    char *book_name; /* Of the member that was read; NULL until one is. */
    Error why_not;   /* About the first member that is no book. */
} Search;

static bool claim_member(Search *search, const Unpacker *unpacker, Error *err) {
    const char *name = unpacker_member_name(unpacker);
    if (search->book_name)
        return error_input(err, "%s: the archive holds another book, %s; unpack the one you want",
                           search->book_name, name);
    search->book_name = memory_text(name);
    return true;
}

static bool try_text(Search *search, Unpacker *unpacker, Error *err) {
    TextSource *source = text_source_new(unpacker);
    Error why_not = {0};
    const BookFormat *format = recognise(source, search->rules, &why_not);
    if (!format && !search->why_not.kind) search->why_not = why_not;
    bool sound = !format || (claim_member(search, unpacker, err) &&
                             format->read(source, search->rules, search->builder, err));
    text_source_free(source);
    return sound;
}

static bool read_whole(Unpacker *unpacker, Buffer *bytes, Error *err) {
    for (size_t length = 1; length; bytes->length += length) {
        if (bytes->length > WEIGHTED_BOOK_SIZE_MAX)
            return error_input(err, "%s: the book is larger than %d MiB; make it with fewer plies",
                               unpacker_member_name(unpacker), WEIGHTED_BOOK_SIZE_MAX >> 20);
        if (!unpacker_read(unpacker, buffer_reserve(bytes, CHUNK_SIZE), CHUNK_SIZE, &length, err))
            return false;
    }
    return true;
}

static bool read_weighted(Search *search, Unpacker *unpacker, Error *err) {
    Buffer bytes = {0};
    if (read_whole(unpacker, &bytes, err)) {
        search->weighted = weighted_book_take(search->rules, &bytes, err);
        if (!search->weighted) error_add_context(err, "%s", search->book_name);
    }
    buffer_free(&bytes);
    return search->weighted != NULL;
}

static bool try_member(Search *search, Unpacker *unpacker, Error *err) {
    const WeightedFormat *format = search->rules->weighted_format;
    const char *head = NULL;
    size_t length = 0;
    if (!unpacker_peek(unpacker, HEAD_SIZE, &head, &length, err)) return false;
    if (!format || !format->recognises(head, length)) return try_text(search, unpacker, err);
    return claim_member(search, unpacker, err) && read_weighted(search, unpacker, err);
}

Book *book_read(const char *path, const Rules *rules, int plies_max, Error *err) {
    Unpacker *unpacker = unpacker_open(path, BOOK_FILE_SIZE_MAX, err);
    if (!unpacker) return NULL;
    Search search = {.rules = rules, .builder = book_builder_new(rules, plies_max)};
    ReadStatus status = READ_OK;
    do status = unpacker_next_member(unpacker, err);
    while (status == READ_OK && try_member(&search, unpacker, err));

    Book *book = NULL;
    if (status == READ_END && search.weighted) {
        book = book_take_weighted(search.weighted);
        search.weighted = NULL;
    } else if (status == READ_END && search.book_name) {
        book = book_builder_finish(search.builder, search.book_name, err);
    } else if (status == READ_END) {
        *err = search.why_not;
        if (!err->kind) error_set(err, ERROR_INPUT, "%s: no openings", path);
        add_formats(rules, err);
    }
    free(search.book_name);
    weighted_book_free(search.weighted);
    book_builder_free(search.builder);
    unpacker_close(unpacker);
    return book;
}
