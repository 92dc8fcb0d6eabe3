#include "engine/chess/formats/books.h"
#include "engine/chess/formats/epd.h"

/* Spreadsheets put quotes round a line. */
static const char *record_start(const char *line) {
    line += strspn(line, " \t");
    return line + (*line == '"');
}

static bool is_comment(const char *line) {
    return *line == '#' || *line == ';' || *line == '%' || strncmp(line, "//", 2) == 0;
}

static bool read_line(const char *line, int64_t line_number, const Rules *rules,
                      BookBuilder *builder, Error *err) {
    Position start;
    const char *moves = NULL;
    if (!epd_parse(line, rules, &start, &moves, err)) return false;
    book_builder_begin(builder, &start, line_number);
    for (size_t length = 0;; moves += length) {
        moves += strspn(moves, " \t");
        length = strcspn(moves, " \t;,\"");
        if (!length) return book_builder_end(builder, "", "", err);
        if (!book_builder_play(builder, moves, length, err)) return false;
    }
}

static bool read_epd(TextSource *source, const Rules *rules, BookBuilder *builder, Error *err) {
    const char *line = NULL;
    ReadStatus status = READ_OK;
    while ((status = text_source_read(source, &line, err)) == READ_OK) {
        line = record_start(line);
        if (!line[strspn(line, " \t\f,\"")] || is_comment(line)) continue;
        int64_t line_number = text_source_line_number(source);
        if (read_line(line, line_number, rules, builder, err)) continue;
        text_source_locate(source, line_number, err);
        break;
    }
    return status == READ_END;
}

static bool recognises_epd(const Rules *rules, const char *line) {
    (void)rules;
    return epd_starts_with_board(record_start(line));
}

const BookFormat EPD_BOOK = {"EPD", recognises_epd, read_epd};
