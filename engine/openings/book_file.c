#include "engine/openings/book_file.h"

#include "engine/openings/book_format.h"
#include "engine/openings/file_search.h"

#include <stdlib.h>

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

typedef struct {
    const Rules *rules;
    const BookFormat *format;
    BookBuilder *builder;
    WeightedBook *weighted;
} Reading;

static bool claims(void *context, const char *line) {
    Reading *reading = context;
    const BookFormat *const *format = reading->rules->book_formats;
    while (*format && !(*format)->recognises(reading->rules, line)) format++;
    reading->format = *format;
    return *format != NULL;
}

static Recogniser *recogniser(const Rules *rules, size_t index) {
    return rules->book_formats[index] ? rules->book_formats[index]->recognises : NULL;
}

static bool read_text(void *context, TextSource *source, Error *err) {
    Reading *reading = context;
    return reading->format->read(source, reading->rules, reading->builder, err);
}

static bool read_weighted(void *context, Buffer *bytes, Error *err) {
    Reading *reading = context;
    reading->weighted = weighted_book_take(reading->rules, bytes, err);
    return reading->weighted != NULL;
}

Book *book_read(const char *path, const Rules *rules, int plies_max, Error *err) {
    Unpacker *unpacker = unpacker_open(path, BOOK_FILE_SIZE_MAX, err);
    if (!unpacker) return NULL;
    Reading reading = {.rules = rules, .builder = book_builder_new(rules, plies_max)};
    FileSearch search = {.rules = rules,
                         .noun = "book",
                         .record = "an opening",
                         .context = &reading,
                         .claims = claims,
                         .recogniser = recogniser,
                         .read_text = read_text,
                         .read_weighted = read_weighted};
    bool sound = file_search_run(&search, unpacker, err);

    Book *book = NULL;
    if (sound && reading.weighted) {
        book = book_take_weighted(reading.weighted);
        reading.weighted = NULL;
    } else if (sound && search.member_name) {
        book = book_builder_finish(reading.builder, search.member_name, err);
    } else if (sound) {
        *err = search.why_not;
        if (!err->kind) error_set(err, ERROR_INPUT, "%s: no openings", path);
        add_formats(rules, err);
    }
    if (!book) file_search_add_hint(&search, err);
    free(search.member_name);
    weighted_book_free(reading.weighted);
    book_builder_free(reading.builder);
    unpacker_close(unpacker);
    return book;
}
