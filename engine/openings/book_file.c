#include "engine/openings/book_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/openings/book_format.h"

enum { QUOTE_MAX = 40 };

/* Adds "; a book for chess is EPD or PGN" to what `err` says. */
static void add_formats(const Rules *rules, Error *err) {
    const BookFormat *const *formats = rules->book_formats;
    Buffer names = {0};
    for (size_t i = 0; formats[i]; i++) {
        if (i) buffer_add_text(&names, formats[i + 1] ? ", " : " or ");
        buffer_add_text(&names, formats[i]->name);
    }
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
    char *book_name; /* Of the member that was read; NULL until one is. */
    Error why_not;   /* About the first member that is no book. */
} Search;

static bool try_member(Search *search, Unpacker *unpacker, Error *err) {
    const char *name = unpacker_member_name(unpacker);
    TextSource *source = text_source_new(unpacker);
    Error why_not = {0};
    const BookFormat *format = recognise(source, search->rules, &why_not);
    bool sound = true;
    if (!format) {
        if (!search->why_not.kind) search->why_not = why_not;
    } else if (search->book_name) {
        sound = error_input(err, "%s: the archive holds another book, %s; unpack the one you want",
                            search->book_name, name);
    } else {
        search->book_name = memory_text(name);
        sound = format->read(source, search->rules, search->builder, err);
    }
    text_source_free(source);
    return sound;
}

Book *book_read(const char *path, const Rules *rules, int plies_max, Error *err) {
    Unpacker *unpacker = unpacker_open(path, BOOK_FILE_SIZE_MAX, err);
    if (!unpacker) return NULL;
    Search search = {.rules = rules, .builder = book_builder_new(rules, plies_max)};
    ReadStatus status = READ_OK;
    do status = unpacker_next_member(unpacker, err);
    while (status == READ_OK && try_member(&search, unpacker, err));

    Book *book = NULL;
    if (status == READ_END && search.book_name) {
        book = book_builder_finish(search.builder, search.book_name, err);
    } else if (status == READ_END) {
        *err = search.why_not;
        if (!err->kind) error_set(err, ERROR_INPUT, "%s: no openings", path);
        add_formats(rules, err);
    }
    free(search.book_name);
    book_builder_free(search.builder);
    unpacker_close(unpacker);
    return book;
}
