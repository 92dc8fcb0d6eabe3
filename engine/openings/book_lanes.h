/* Checks a large book on several cores. A format's reader gathers records in a form of its own;
 * they are played in batches, and reach the book in their order with the first error's message. */
#pragma once

#include "engine/files/text_source.h"
#include "engine/openings/book_builder.h"

/* Hands the record at `*record` to `builder` and moves past it. If it fails, `*line_number` says
 * where. It is called from several threads at once, and may be called twice for a record. */
typedef bool RecordPlayer(const char **record, const Rules *rules, BookBuilder *builder,
                          int64_t *line_number, Error *err);

typedef struct BookLanes BookLanes;

BookLanes *book_lanes_new(const TextSource *source, const Rules *rules, BookBuilder *builder,
                          RecordPlayer *play);
/* Where to add the next record; NULL once an earlier one is known to be bad. */
Buffer *book_lanes_next(BookLanes *lanes);
/* Plays what is left and frees `lanes`. A bad record's error replaces any that `err` holds, for it
 * comes earlier in the file. */
bool book_lanes_finish(BookLanes *lanes, Error *err);

/* For the numbers in a record. */
static inline void book_lanes_add_number(Buffer *record, int64_t number) {
    buffer_add(record, &number, sizeof number);
}

static inline int64_t book_lanes_take_number(const char **record) {
    int64_t number = 0;
    memcpy(&number, *record, sizeof number);
    *record += sizeof number;
    return number;
}

static inline const char *book_lanes_take_text(const char **record) {
    const char *text = *record;
    *record += strlen(text) + 1;
    return text;
}
