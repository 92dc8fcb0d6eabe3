#include "engine/chess/formats/books.h"
#include "engine/chess/formats/epd.h"
#include "engine/openings/book_lanes.h"

#include <strings.h>

/* Spreadsheets put quotes round a line. */
static const char *record_start(const char *line) {
    line += strspn(line, " \t");
    return line + (*line == '"');
}

static bool is_comment(const char *line) {
    return *line == '#' || *line == ';' || *line == '%' || strncmp(line, "//", 2) == 0;
}

static bool is_header(const char *line) {
    return (strncasecmp(line, "fen", 3) == 0 || strncasecmp(line, "epd", 3) == 0) &&
           strchr("\t,;\"", line[3]);
}

/* A record is a line's number and its text. */
static bool play_line(const char **record, const Rules *rules, BookBuilder *builder,
                      int64_t *line_number, Error *err) {
    *line_number = book_lanes_take_number(record);
    const char *line = book_lanes_take_text(record);
    Position start;
    const char *moves = NULL;
    if (!epd_parse(line, rules, &start, &moves, err)) return false;
    book_builder_begin(builder, &start, *line_number);
    for (size_t length = 0;; moves += length) {
        moves += strspn(moves, " \t");
        length = strcspn(moves, " \t;,\"");
        if (!length) return book_builder_end(builder, "", "", err);
        if (!book_builder_play(builder, moves, length, err)) return false;
    }
}

static bool read_epd(TextSource *source, const Rules *rules, BookBuilder *builder, Error *err) {
    BookLanes *lanes = book_lanes_new(source, rules, builder, play_line);
    const char *line = NULL;
    ReadStatus status = READ_OK;
    while ((status = text_source_read(source, &line, err)) == READ_OK) {
        line = record_start(line);
        if (!line[strspn(line, " \t\f,\"")] || is_comment(line) || is_header(line)) continue;
        Buffer *record = book_lanes_next(lanes);
        if (!record) break;
        book_lanes_add_number(record, text_source_line_number(source));
        buffer_add(record, line, strlen(line) + 1);
    }
    return book_lanes_finish(lanes, err) && status == READ_END;
}

static bool recognises_epd(const Rules *rules, const char *line) {
    (void)rules;
    return epd_starts_with_board(record_start(line));
}

const BookFormat EPD_BOOK = {"EPD", recognises_epd, read_epd};
